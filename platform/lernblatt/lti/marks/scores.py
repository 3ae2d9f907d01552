"""Which marks the platform should have: exactly those that the students may see here."""

from collections import defaultdict
from collections.abc import Collection

from django.db import transaction
from django.utils import timezone

from lernblatt.classroom.assignments.given import Given, restricted
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.assignments.results import Result, Status, result_of
from lernblatt.classroom.assignments.scheme import scheme_of
from lernblatt.classroom.groups.models import Membership
from lernblatt.lti.models import Link, Score
from lessons.work.models import Work

MARK = ["points", "out_of", "awaits_review"]
DELIVERY = ["state", "attempts", "next_try", "problem"]


def update_scores(link: Link) -> bool:
    """Makes every changed mark pending. Returns whether another assignment of the lesson is holding one back."""
    results, held_back = _visible_results(link) if link.assignment.graded else ({}, False)
    known = {score.student_id: score for score in link.scores.all()}
    changed = []
    for student, result in results.items():
        marked = result.status in (Status.MARKED, Status.REVIEW)
        score = Score(link=link, student_id=student, out_of=result.out_of, awaits_review=result.status == Status.REVIEW)
        score.points = result.points if marked else None
        if old := known.get(student):
            if any(getattr(old, name) != getattr(score, name) for name in MARK):
                # A new mark takes the old one's place in the queue, so that eager students do not undo the backoff.
                if old.state == Score.State.PENDING:
                    score.attempts, score.next_try, score.problem = old.attempts, old.next_try, old.problem
                changed.append(score)
        elif marked:
            changed.append(score)
    unwanted = [old.pk for student, old in known.items() if student not in results and old.state != Score.State.SENT]
    if changed or unwanted:
        with transaction.atomic():
            Score.objects.filter(pk__in=unwanted).delete()
            Score.objects.bulk_create(
                changed, update_conflicts=True, unique_fields=["link", "student"], update_fields=[*MARK, *DELIVERY]
            )
    return held_back


def _visible_results(link: Link) -> tuple[dict[int, Result], bool]:
    assignment = link.assignment
    members = assignment.group.memberships.filter(student__identity__issuer=link.context.platform.issuer)
    given = _given_to(list(members.values_list("student", flat=True)), assignment)
    work: dict[int, dict[str, Work]] = defaultdict(dict)
    for row in assignment.work.only("user", "block", "points", "awaits_review"):
        work[row.user_id][row.block] = row
    scheme, results, held_back = scheme_of(assignment), {}, False
    for student, entries in given.items():
        own = entries.get(assignment.pk)
        if not (own and own.terms.shows_verdicts and scheme.required):
            continue
        if restricted(own.terms, list(entries.values())).shows_verdicts:
            results[student] = result_of(scheme, assignment.points, work[student], excused=own.excused)
        else:
            held_back = True
    return results, held_back


def _given_to(students: Collection[int], assignment: Assignment) -> dict[int, dict[int, Given]]:
    """Each student's assignments of the same lesson, in whatever group."""
    now, lesson = timezone.now(), assignment.lesson
    memberships = Membership.objects.filter(student__in=students, group__assignments__lesson=lesson)
    pairs = list(memberships.values_list("student", "group__assignments"))
    found = lesson.assignments.select_related("group").prefetch_related("allowances").in_bulk({pk for _, pk in pairs})
    allowances = {(own.student_id, pk): own for pk, other in found.items() for own in other.allowances.all()}
    given: dict[int, dict[int, Given]] = defaultdict(dict)
    for student, pk in pairs:
        given[student][pk] = Given.of(found[pk], now, allowances.get((student, pk)))
    return given
