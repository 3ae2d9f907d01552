import json
from contextlib import suppress

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from lessons.grading.keys import MAX_ANSWER_LENGTH, Key
from lessons.grading.rules import COLUMN_KINDS, BadKey, read_rules
from lessons.grading.text import canonical
from lessons.wording import in_english
from tests.lessons.grading.judging import cases, key

KEYS = [
    key("term", "Schleife", optional="for"),
    key("code", "404"),
    key("code", "a[0]"),
    key("number", "8", "s"),
    key("number", "8", arithmetic="false"),
    key("choice", "Ja", "Ja; Nein"),
    key("open", "Beispiel", accept=[{"words": ["*a*"], "numbers": "scattered"}, {"numbers": "growing"}]),
]
PIECES = [
    *"0189 ,.;:()^*/=-+²½⁻e'\"\0\ud800",
    "min",
    " s",
    "ms",
    " oder ",
    "nicht ",
    "404",
    "ja",
    " weil ",
    "halb",
    "->",
]
TEXT = st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join)


@given(TEXT)
@example("9^" * 25 + "9")
@example("(" * MAX_ANSWER_LENGTH)
@example("9" * MAX_ANSWER_LENGTH)
@example("1," * (MAX_ANSWER_LENGTH // 2))
def test_any_text_gets_a_verdict_whose_feedback_can_be_stored(answer):
    for each in KEYS:
        outcome = each.judge(answer, lenient_spelling=True)

        assert outcome.verdict != "unclear" or in_english(json.loads(json.dumps(outcome.feedback)))


@given(TEXT.filter(canonical))
def test_whatever_a_teacher_accepts_is_right(answer):
    assert {each.judge(answer, accepted=[answer]).verdict for each in KEYS} == {"right"}


@given(TEXT)
def test_invisible_characters_and_outer_spaces_change_nothing(answer):
    padded = f"\ufeff {answer}\u200b\u00a0\n"

    assert canonical(padded) == canonical(answer)
    assert [each.judge(padded) for each in KEYS] == [each.judge(answer) for each in KEYS]


NAMES = st.sampled_from(
    ["mistakes", "answers", "hint", "also", "optional", "accept", "words", "forbidden", "tolerance"]
)
YAML = st.recursive(
    TEXT, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(NAMES, inner, max_size=2), max_leaves=4
)


@given(st.sampled_from(COLUMN_KINDS), st.lists(TEXT, max_size=2), TEXT, st.dictionaries(NAMES, YAML, max_size=1))
def test_any_key_works_or_is_refused_in_words(kind, answers, detail, rules):
    with suppress(BadKey):
        assert all(map(in_english, Key(kind, answers, detail, read_rules(kind, rules), "de").problems()))


@pytest.mark.parametrize(
    ("arguments", "rules", "cause"),
    [
        (("term", "a"), {"pattern": "a.*"}, "no rule `pattern`"),
        (("term", "a"), {"mistakes": [{"answers": "b"}]}, "lacks `mistakes / 1 / hint`"),
        (("term", "a"), {"also": ["b"] * 101}, "at most 100 entries"),
        (("term", " "), {}, "has no answer"),
        (("number", "viel"), {}, "`viel` is not a number"),
        (("number", "1.000"), {}, "two ways"),
        (("choice", "Blau", "Rot; Grün"), {}, "`Blau` is not among the options"),
        (("open", "a"), {"accept": [{"numbers": "big"}]}, "`accept / 1 / numbers` does not fit"),
    ],
)
def test_an_author_learns_what_is_wrong_with_a_key(arguments, rules, cause):
    with pytest.raises(BadKey) as refusal:
        key(*arguments, **rules)

    assert cause in in_english(refusal.value.messages[0])


def test_an_anticipated_mistake_gets_its_hint_in_any_notation():
    outcome = key("number", "8", "s", mistakes=[{"answers": ["16"], "hint": "Grenze?"}]).judge("16000 ms")

    assert (outcome.verdict, outcome.feedback) == ("wrong", {"text": "Grenze?"})


def test_the_checks_find_a_mistake_that_passes():
    sloppy = key("number", "8", tolerance="1", mistakes=[{"answers": "9", "hint": "Zu viel."}])

    assert list(map(in_english, sloppy.problems())) == ["The anticipated mistake `9` is not marked wrong."]


def test_a_too_long_answer_is_refused_with_the_limit():
    outcome = KEYS[0].judge("a" * (MAX_ANSWER_LENGTH + 1))

    assert (outcome.verdict, in_english(outcome.feedback)) == ("unclear", "An answer can have at most 2000 characters.")


@pytest.mark.parametrize(
    ("answer", "verdict"),
    cases(
        right=["nein", "N", "„Nein, erst anlegen“"],
        wrong=["Ja", "yes"],
        unclear=["ja/nein", "nicht sicher", "Nein, ja"],
    ),
)
def test_a_choice_may_be_typed(answer, verdict):
    assert key("choice", "Nein", "Ja; Nein").judge(answer).verdict == verdict


def test_answers_are_grouped_only_when_they_say_the_same():
    assert canonical(" „Gro\u0308ße“. ") == canonical("Größe")
    assert len({canonical(text) for text in ("2³", "23", "Maße", "Masse", ".5", "5")}) == 6
