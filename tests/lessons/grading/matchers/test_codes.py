import pytest

from tests.lessons.grading.judging import cases, key


@pytest.mark.parametrize(
    ("answer", "verdict"),
    cases(
        right=["keyerror", "Code: `KeyError`", "Key Error", "The call ended (KeyError) while it read the ConfigFile"],
        wrong=["Overflow", "nicht KeyError"],
        unclear=["KeyErorr", "KeyError IndexError", "It was not a (KeyError) that ended the call"],
    ),
)
def test_a_code_is_found_behind_a_label_or_in_a_copied_message(answer, verdict):
    assert key("code", "KeyError").judge(answer).verdict == verdict


@pytest.mark.parametrize(
    ("answer", "verdict"),
    cases(right=["HTTP 404", "404 Not Found", "vierhundertvier"], wrong=["403", "440"], unclear=["404/403"]),
)
def test_a_numeric_code_has_no_near_miss(answer, verdict):
    assert key("code", "404", optional="HTTP; Not Found").judge(answer).verdict == verdict


@pytest.mark.parametrize(
    ("answer", "verdict"),
    cases(right=["print( ‚A‘ )", '`print("A")`'], wrong=['print["A"]', "print A"], unclear=['Print("A")']),
)
def test_every_sign_of_source_code_counts(answer, verdict):
    assert key("code", 'print("A")', case="exact").judge(answer).verdict == verdict


def test_waived_spelling_does_not_apply_to_codes():
    assert key("code", "KeyError").judge("KeyErorr", lenient_spelling=True).verdict == "unclear"
