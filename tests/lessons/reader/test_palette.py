from itertools import product

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from lessons.reader.colours import contrast
from lessons.reader.palette import SERIES, SYNTAX, TONES, derive_palette
from lessons.reader.schemes import SCHEMES

TEXTS = ["ink", "muted", "code-comment", *TONES, *SYNTAX]
BACKGROUNDS = ["paper", "surface", "sunken", *(f"{tone}-tint" for tone in TONES)]

colours = st.binary(min_size=3, max_size=3).map(lambda channels: "#" + channels.hex())


def weakest(palette, foregrounds):
    return min(contrast(palette[front], palette[back]) for front, back in product(foregrounds, BACKGROUNDS))


@pytest.mark.parametrize(("colour", "ratio"), [("#000000", 21), ("#767676", 4.54), ("#ff0000", 4.0), ("#0000ff", 8.59)])
def test_contrast_on_white_is_what_wcag_says(colour, ratio):
    assert contrast(colour, "#ffffff") == pytest.approx(ratio, abs=0.005)


@pytest.mark.parametrize("name", SCHEMES)
def test_all_text_has_seven_to_one_on_every_background_of_a_built_in_scheme(name):
    for level in ("soft", "normal", "strong"):
        palette = SCHEMES[name].palette(level)

        assert weakest(palette, TEXTS) >= 7
        assert weakest(palette, ["edge", *SERIES]) >= 3
        assert contrast(palette["on-accent"], palette["accent"]) >= 7


def test_each_contrast_setting_is_stronger_than_the_one_before():
    palettes = [SCHEMES["cream"].palette(level) for level in ("soft", "normal", "strong")]

    soft, normal, strong = (contrast(palette["ink"], palette["paper"]) for palette in palettes)

    assert soft + 2 < normal < strong - 2


@given(colours, st.data(), st.booleans())
def test_any_pair_that_is_accepted_gives_a_readable_palette(one, data, swapped):
    near_an_end = st.sampled_from([(0, 70), (185, 255)]).flatmap(lambda ends: st.tuples(*[st.integers(*ends)] * 3))
    other = "#" + bytes(data.draw(near_an_end)).hex()
    assume(contrast(one, other) >= 4.5)

    palette = derive_palette(other, one) if swapped else derive_palette(one, other)

    assert weakest(palette, TEXTS) >= min(7, contrast(one, other))
    assert weakest(palette, ["edge", *SERIES]) >= 3
