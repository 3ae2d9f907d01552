import pytest

from tests.lessons.grading.judging import cases, key

TERM = key(
    "term",
    "Rückgabewert; return value",
    optional="Python",
    mistakes=[{"answers": "Parameter", "hint": "Der geht hinein."}],
)


@pytest.mark.parametrize(
    ("answer", "verdict"),
    cases(
        right=[
            "Ru\u0308ckgabe\u200bwert",
            "der\u00a0Rückgabe-Wert.",
            "„RUECKGABEWERTE“",
            "Python-Rückgabewert",
            "Rückgabewert (return value)",
            "Rückgabewert, weil er zurückkommt",
        ],
        wrong=["Schleife", "kein Rückgabewert", "Parameter"],
        unclear=["Rückgabewet", "Rückgabe", "Rückgabewert oder Schleife", "Rückgabewert (Schleife)", "?", " "],
    ),
)
def test_a_term_is_judged_by_what_it_says(answer, verdict):
    assert TERM.judge(answer).verdict == verdict


@pytest.mark.parametrize(
    ("term", "other"), [("Maße", "Masse"), ("C++", "C"), ("C#", "C++"), ("Reis", "Reise"), ("der See", "die See")]
)
def test_a_different_word_is_not_folded_into_the_key(term, other):
    assert key("term", term).judge(other).verdict != "right"


def test_two_alternatives_get_the_same_reply_whether_or_not_one_is_right():
    assert TERM.judge("Rückgabewert oder Schleife") == TERM.judge("Variable oder Schleife")


@pytest.mark.parametrize("answer", ["Rükgabewert", "Rückgabevert", "der Rückgabe wehrt", "retrun value"])
def test_waived_spelling_accepts_a_near_miss(answer):
    assert TERM.judge(answer).verdict == "unclear"
    assert TERM.judge(answer, lenient_spelling=True).verdict == "right"


def test_waived_spelling_accepts_no_other_term():
    protocol = key("term", "IPv4; Kathode", mistakes=[{"answers": "Methode", "hint": "Nein."}])

    for answer in ("IPv6", "Methode", "Metode", "Kathode oder Anode"):
        assert protocol.judge(answer, lenient_spelling=True).verdict != "right"


def test_a_term_that_the_teacher_accepted_is_read_as_fairly_as_the_keys_own():
    assert TERM.judge("das Ergebnis.", accepted=["Ergebnis"]).verdict == "right"
    assert TERM.judge("das Ergebnis.").verdict == "wrong"
