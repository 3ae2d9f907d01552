import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lessons.catalog.files import stored_files
from lessons.catalog.ids import with_ids
from lessons.format.sheet import compile_sheet

HEAD = "---\ntitle: T\n---\n"


def table(*rows):
    return "\n".join([f"{HEAD}:::{{table}} Größen", "| Was | Wert |", "|---|---|", *rows, ":::\n"])


def fields(source):
    return {block.id: list(block.fields) for block in compile_sheet(source, stored_files({})).blocks}


@pytest.mark.parametrize(
    ("row", "field"),
    [
        ("| Höhe | [[3]] |", "hoehe/wert"),
        ("Höhe | [[3]]", "hoehe/wert"),
        ("| `a | b` | [[`x | y`]] |", "a-b/wert"),
        ("| [[geheim]] | Eins |", "eins/was"),
    ],
)
def test_ids_come_from_what_students_can_see_anyway(row, field):
    assert fields(with_ids(table(row))) == {"groessen": [field]}


def test_an_indented_checklist_gets_its_ids():
    assert fields(with_ids(f"{HEAD}:::{{checklist}} Los\n  - Eins\n  - Eins\n:::\n")) == {"los": ["eins", "eins-2"]}


def test_a_new_row_never_inherits_the_work_on_a_removed_one():
    earlier = with_ids(table("| 1 + 2 | [[3]] |"))

    assert fields(with_ids(table("| 1 * 2 | [[2]] |"), [earlier])) == {"groessen": ["1-2-2/wert"]}


LINES = [":::{table}", ":::{checklist} A", ":::{lab}", "```{stage}", "```", ":::", "| a | b |", "|---|---|", "|", "- x"]


@given(st.lists(st.sampled_from([*LINES, "| c | [[d]] |"]) | st.text("|[]`a \\\r\x0c", max_size=12), max_size=12))
def test_any_text_gets_only_tags_added(lines):
    source = HEAD + "\n".join(lines)

    assert re.sub(r" \{#[\w-]+\}", "", with_ids(source)) == source
