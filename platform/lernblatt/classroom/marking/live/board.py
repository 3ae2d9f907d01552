"""What the live view shows of one assignment: to its teacher, or on the projector to the whole room."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import islice

from lernblatt.accounts.models import User
from lernblatt.accounts.ordering import by_name
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.assignments.terms import terms_of
from lernblatt.classroom.marking.live.grid import Grid, named_grid, nameless_grid
from lernblatt.classroom.marking.live.progress import Survey, survey_of
from lernblatt.classroom.marking.live.wrong_answers import Blanks, wrong_answers_in
from lernblatt.classroom.marking.questions import shares_key
from lessons.format.blocks.table import Table
from lessons.grading.text import words
from lessons.grading.verdicts import Verdict

ANSWERS_PROJECTED = 3


@dataclass(frozen=True)
class Board:
    grid: Grid
    # How many students have a mistake in each table.
    tables: dict[Table, int] = field(default_factory=dict)
    # The wrong answers are those of one table at a time, so that a poll reads few attempts.
    table: Table | None = None
    blanks: Blanks = field(default_factory=list)
    withholds_answers: bool = False
    # Whether a wrong answer can be accepted from here.
    accepts: bool = False


def teachers_board(assignment: Assignment, table_id: str) -> Board:
    students = _students(assignment)
    survey = survey_of(assignment, students)
    excused = set(assignment.allowances.filter(excused=True).values_list("student", flat=True))
    return _board(assignment, named_grid(assignment, survey, students, excused), survey, table_id)


def projectors_board(assignment: Assignment, table_id: str) -> Board:
    """Nothing that the terms hide from anybody, and nothing that helps in a test that somebody is still sitting."""
    students = _students(assignment)
    terms = [terms_of(assignment, allowance) for allowance in (None, *assignment.allowances.all())]
    blind = not all(own.shows_verdicts for own in terms)
    survey = survey_of(assignment, students, blind=blind)
    grid = nameless_grid(assignment, survey)
    if blind or any(own.graded and own.open for own in terms):
        return Board(grid, withholds_answers=True)
    board = _board(assignment, grid, survey, table_id)
    return replace(board, blanks=_fit_to_project(board.blanks, students), accepts=False)


def _students(assignment: Assignment) -> list[User]:
    return sorted(assignment.group.students.only("given_name", "family_name"), key=by_name)


def _board(assignment: Assignment, grid: Grid, survey: Survey, table_id: str) -> Board:
    """Unless a table is asked for, it takes the one with the most mistakes."""
    tables = {task: survey.mistakes[task.id] for task in assignment.lesson.sheet.tasks if isinstance(task, Table)}
    table = max(tables, key=lambda table: (table.id == table_id, tables[table]), default=None)
    return Board(grid, tables, table, wrong_answers_in(assignment, table) if table else [], accepts=shares_key(table))


def _fit_to_project(blanks: Blanks, students: Iterable[User]) -> Blanks:
    """Without choices, where the wrong one tells the key, answers that may yet be right, and any with a name in it."""
    names = {word for word in words(" ".join(map(str, students))) if word.isalpha() and len(word) > 1}
    kept = []
    for question, answers in blanks:
        fit = (one for one in answers if one.verdict == Verdict.WRONG and names.isdisjoint(words(one.text)))
        if not question.task.is_choice(question.part) and (commonest := list(islice(fit, ANSWERS_PROJECTED))):
            kept.append((question, commonest))
    return kept
