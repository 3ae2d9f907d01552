import pytest

from tests.lessons.grading.judging import cases, key

OPEN = key(
    "open",
    "Ich gieße die Pflanze täglich.",
    accept=[{"words": ["gieß*; wässer*", "*pflanze*; blume*"]}, {"numbers": "growing"}],
    forbidden="Cola",
    mistakes=[{"answers": "2 cm, 2 cm, 2 cm", "numbers": "constant", "hint": "Da wächst nichts."}],
)


@pytest.mark.parametrize(
    ("answer", "verdict"),
    cases(
        right=["Zimmerpflanzen gießen", "Die Blume blüht nicht, ich wässere sie", "5 mm, 2 cm, 1 m", "1,2,4,8"],
        wrong=["7 cm, 70 mm, 7 cm"],
        review=[
            "Blumen nicht gießen",
            "Blumen mit Cola gießen",
            "gießen",
            "Dünger",
            "400, 404, 503",
            "1 m, 2 cm, 3 mm",
        ],
    ),
)
def test_rules_decide_only_what_they_are_sure_of(answer, verdict):
    assert OPEN.judge(answer).verdict == verdict


def test_without_rules_everything_but_the_model_answer_goes_to_the_teacher():
    plain = key("open", "Weil es regnet.")

    assert [plain.judge(text).verdict for text in ("weil es regnet", "Es regnet")] == ["right", "review"]
