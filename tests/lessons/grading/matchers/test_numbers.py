from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.lessons.grading.judging import cases, key


@pytest.mark.parametrize(
    ("answer", "verdict"),
    cases(
        right=[
            "0,5",
            ".5",
            "500 ms",
            "1/2",
            "½ s",
            "eine halbe Sekunde",
            "ca. 0.5",
            "2⁻¹",
            "1 · 0,5 = 0,5 s",
            "1/120 min",
        ],
        wrong=["5", "500", "0,5 min", "-0,5"],
        unclear=["0,5 oder 1", "0-1", "0,5 kg", "1.000", "1 + 1 = 0,5", "nicht 0,5", "NaN", "1/0", "9^9^9", "1e999999"],
    ),
)
def test_a_number_is_judged_by_its_value(answer, verdict):
    assert key("number", "0.5", "s").judge(answer).verdict == verdict


def test_a_raised_digit_is_a_power():
    assert key("number", "8").judge("2³").verdict == "right"
    assert key("number", "23").judge("2³").verdict == "wrong"


@pytest.mark.parametrize(("lang", "clear", "ambiguous"), [("de", "1.000,0", "1.000"), ("en", "1,000.0", "1,000")])
def test_a_thousands_separator_counts_only_where_it_cannot_be_a_decimal_mark(lang, clear, ambiguous):
    thousand = key("number", "1000", lang=lang)

    assert [thousand.judge(text).verdict for text in (clear, "1 000", ambiguous)] == ["right", "right", "unclear"]


@pytest.mark.parametrize(
    ("unit", "right", "other"), [("km/h", "3km/h", "3 m/s"), ("m²", "3 m²", "3 m"), ("mW", "3 mW", "3 MW")]
)
def test_a_unit_that_is_not_converted_must_be_the_columns_own(unit, right, other):
    three = key("number", "3", unit)

    assert [three.judge(text).verdict for text in (right, other)] == ["right", "unclear"]


@pytest.mark.parametrize(("unit", "answer"), [("Byte", "8 byte"), ("Byte", "ca. 2 · 4 BYTE"), ("Stück", "8 stueck")])
def test_a_unit_that_is_a_word_may_be_typed_in_any_letter_case(unit, answer):
    assert key("number", "8", unit).judge(answer).verdict == "right"


@pytest.mark.parametrize("answer", ["9,81 m/s^2", "a = 9.81m/s^2", "ca. 9,81 m/s^2."])
def test_a_sign_in_the_columns_unit_is_no_calculation(answer):
    assert key("number", "9.81", "m/s^2", arithmetic="false").judge(answer).verdict == "right"


@pytest.mark.parametrize("tolerance", ["0,1", "1%"])
def test_a_tolerance_includes_its_edge(tolerance):
    ten = key("number", "10", tolerance=tolerance)

    assert [ten.judge(text).verdict for text in ("9,9", "10,1", "10,11")] == ["right", "right", "wrong"]


def test_copying_the_sum_earns_nothing_where_arithmetic_is_the_task():
    product = key("number", "42", arithmetic="false")

    assert [product.judge(text).verdict for text in ("6 · 7", "84/2", "6 · 7 = 42")] == ["unclear", "unclear", "right"]


def test_a_key_that_a_program_worked_out_is_shown_and_matched_without_its_noise():
    computed = key("number", str(0.1 + 0.2), "s")

    assert (computed.solution, computed.judge("0,3").verdict) == ("0,3 s", "right")


@given(st.integers(1, 99_999), st.sampled_from(",."), st.sampled_from(["", " s", "s", "\u00a0Sekunden"]))
def test_any_value_is_right_in_each_notation_and_its_neighbour_is_wrong(hundredths, mark, unit):
    value = Decimal(hundredths).scaleb(-2)
    seconds = key("number", str(value), "s")

    assert seconds.judge(str(value).replace(".", mark) + unit).verdict == "right"
    assert seconds.judge(f"{hundredths * 10} ms").verdict == "right"
    assert seconds.judge(str(value + Decimal("0.01")).replace(".", mark) + unit).verdict == "wrong"
