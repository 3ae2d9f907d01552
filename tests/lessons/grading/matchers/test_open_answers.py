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


@pytest.mark.parametrize(
    ("answer", "verdict"),
    cases(
        right=["Ich gieße meine Blume mit 2 l Regenwasser", "die Zimmerpflanze zweimal gießen"],
        review=["Blume aus Blei gießen", "Plastik über die Blume gießen"],
    ),
)
def test_a_word_that_the_key_does_not_know_sends_the_answer_to_the_teacher(answer, verdict):
    strict = key("open", "Ich gieße.", accept=[{"words": ["gieß*", "*pflanze; blume"]}], known=["*wasser; zweimal; l"])

    assert strict.judge(answer).verdict == verdict


def test_a_way_can_ask_for_its_words_in_one_clause_and_rule_out_others():
    way = {"words": ["gieß*", "blume*"], "together": True, "forbidden": "Blei"}
    close = key("open", "Ich gieße.", accept=[way])
    answers = "gieße zwischen 7 und 8 Uhr die Blumen", "Ich gieße Tee ein und male Blumen", "Blumen aus Blei gießen"

    assert [close.judge(answer).verdict for answer in answers] == ["right", "review", "review"]


def test_without_rules_everything_but_the_model_answer_goes_to_the_teacher():
    plain = key("open", "Weil es regnet.")

    assert [plain.judge(text).verdict for text in ("weil es regnet", "Es regnet")] == ["right", "review"]
