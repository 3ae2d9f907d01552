import pytest
from hypothesis import given
from hypothesis import strategies as st

from lessons.pages.charts import Scale, draw_bars, draw_lines, table_rows


def chart(x, *series):
    return {"x": x, "series": [{"name": "", "values": values} for values in series]}


@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=1, max_size=5))
def test_any_numbers_fit_between_a_few_ticks(values):
    scale = Scale.around(values, 5)

    assert 2 <= len(scale.ticks) <= 7
    assert all(0 <= scale.place(value) <= 100 for value in values)


def test_ticks_are_round_and_in_the_readers_format():
    drawing = draw_lines(chart([0, 1], [0.1, 0.9]))

    assert drawing["y_ticks"] == ["1", "0,8", "0,6", "0,4", "0,2", "0"]
    assert drawing["lines"][0]["points"] == "0.00,90.00 100.00,10.00"


def test_lines_differ_in_more_than_colour():
    lines = draw_lines(chart([1], *[[1]] * 8))["lines"]

    assert len({line["marker"] for line in lines}) == len({line["dashes"] for line in lines}) == 8


def test_bars_start_at_zero_and_negative_ones_go_left():
    (_, [loss]), (_, [gain]) = draw_bars(chart(["a", "b"], [-25, 75]))["groups"]

    assert float(loss["x"]) + float(loss["width"]) == pytest.approx(float(gain["x"]))
    assert float(gain["width"]) == pytest.approx(3 * float(loss["width"]), abs=0.05)


def test_the_table_keeps_whole_numbers_exact():
    assert table_rows(chart(["a"], [123456789.0])) == [["a", "123456789"]]


def test_an_axis_that_counts_has_no_ticks_between_whole_numbers():
    assert draw_lines(chart([1, 2, 3], [5, 6, 7]))["x_ticks"] == ["1", "2", "3"]
    assert "1,5" in draw_lines(chart([1, 2.5, 3], [5, 6, 7]))["x_ticks"]
