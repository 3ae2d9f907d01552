"""Lessons for these tests, and what the compiler says about them."""

import pytest

from lessons.format.context import Files
from lessons.format.course import BUNDLED, CourseFiles
from lessons.format.problems import SourceError
from lessons.format.sheet import compile_sheet
from lessons.wording import in_english

HEAD = "---\ntitle: Animals\nlang: en\n---\n"
FILES = Files({"cat.png", "notes.txt"}, read=lambda name: b"text", url=lambda name: f"/images/{name}")
TUTORIAL = CourseFiles.from_folder(BUNDLED / "tutorial")

TABLE = """\
:::{table} Animals
:id: animals

| Animal | Name {#name term} | Code {#code code} |
|---|---|---|
| grey {#grey} | [[SECRET]] | [[x = 1]] |
| small {#small} | [[mouse]] | [[y = 2]] |

```{key} grey/name
also: jumbo
```
:::
"""
EXERCISE = """\
:::{exercise} Double
:id: double

Write `double`.

```{solution}
def double(n):
    return 2 * n  # SECRET
```

```{tests}
double(1)
double(4)
```
:::
"""
OWN_NUMBERS = """\
:::{table} Own
:id: own

```{values}
import random
n = random.randrange(1000)
CODE
```

| Number | Again {#again number} |
|---|---|
| {{ n }} {#n} | [[{{ n }}]] |
:::
"""
NOTE = ":::{note} Mind\nThe gap.\n:::\n"


def compiled(body):
    return compile_sheet(HEAD + body, FILES)


def problems_in(source):
    """Each problem as the text of its line and its sentence."""
    with pytest.raises(SourceError) as raised:
        compile_sheet(source, FILES)
    return located(raised.value.problems, source)


def located(problems, source):
    return [(source.splitlines()[problem.line - 1], in_english(problem.message)) for problem in problems]


def shown(sheet):
    """All that a student reads before answering."""
    pieces = []
    for block in sheet.blocks:
        pieces += [block.title, *(getattr(block, name, "") for name in ("html", "before", "after", "starter"))]
        if block.kind == "table":
            grid = block.grid
            pieces += [grid.before, grid.after, *(column.html for column in grid.columns)]
            pieces += [cell.html for row in grid.rows for cell in row]
        if block.kind == "checklist":
            pieces += [point.html for point in block.points]
    return "\n".join(pieces)
