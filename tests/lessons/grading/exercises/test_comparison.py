import pytest

from lessons.grading.exercises.comparison import same_value
from lessons.sandbox import Opaque


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        (2, 2.0),
        (0.3, 0.1 + 0.2),
        (0, 1e-17),
        (("a", 1), ["a", 1.0]),
        ({"a": [0.3], "b": 1}, {"b": 1, "a": (0.1 + 0.2,)}),
        ({1, 2}, frozenset({2, 1})),
        (float("nan"), float("nan")),
        (float("inf"), float("inf")),
    ],
)
def test_the_same_result_in_another_form_is_right(expected, actual):
    assert same_value(expected, actual)


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        (True, 1),
        (0, False),
        (0, None),
        (404, "404"),
        (0.25, 0.2501),
        (10**12, 10**12 + 1.0),
        (1.5, 10**400),
        ([1, 2], [1, 2, 3]),
        ([1, 2], {1, 2}),
        ({1}, {True}),
        ({1: "a"}, {True: "a"}),
        ({"a": 1}, {"a": 1, "b": 2}),
        (1, float("nan")),
        (4, Opaque("int", "4")),
    ],
)
def test_a_different_result_is_wrong_however_python_would_compare_it(expected, actual):
    assert not same_value(expected, actual)
