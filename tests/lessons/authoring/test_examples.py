import pytest

from lessons.authoring.examples import example, example_for, first_source, line_for_block
from lessons.authoring.forms import BLOCK_MENU
from lessons.catalog.files import stored_files
from lessons.catalog.ids import with_ids
from lessons.format.blocks.kinds import KINDS
from lessons.format.checks import check_source
from lessons.format.sheet import compile_sheet
from tests.lessons.authoring.steps import HEAD, TABLE


@pytest.mark.parametrize("lang", ["de", "en"])
def test_every_example_of_the_menu_passes_the_checks(lesson, lang):
    source = first_source("Titel: mit # Zeichen", lang)
    for name in BLOCK_MENU:
        source += f"\n{example_for(lesson, source, name)}"

    assert check_source(with_ids(source), stored_files({})) == []
    assert {block.kind for block in compile_sheet(with_ids(source), stored_files({})).blocks} >= set(KINDS)


def test_an_example_comes_in_the_lessons_language_and_not_the_courses(lesson):
    assert example_for(lesson, first_source("Title", "en"), "note") == example("note", "en") != example("note", "de")


@pytest.mark.parametrize(("caret", "line"), [(2, 3), (4, 11), (8, 11), (12, 12)])
def test_a_new_block_never_lands_inside_another_or_the_front_matter(caret, line):
    assert line_for_block(f"{HEAD}{TABLE}\nText", caret) == line
