"""A link's column in the platform's gradebook."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from typing import Any, cast

from django.utils.translation import gettext as _
from pylti1p3.assignments_grades import AssignmentsGradesService
from pylti1p3.grade import Grade
from pylti1p3.lineitem import LineItem

from lernblatt.lti.models import Link, Problem, Score
from lernblatt.lti.protocol.calls import Connector
from lernblatt.lti.protocol.claims import LINE_ITEM_SCOPE, SCORE_SCOPE
from lernblatt.lti.protocol.failures import CallFailed, calling


def send_scores(connector: Connector, link: Link, scores: list[Score], stamp: datetime) -> list[CallFailed | None]:
    """Sends them side by side, and returns what became of each. Raises CallFailed if none could be tried."""
    line_item = link.endpoint.get("lineitem") or _make_column(connector, link, scores[0])
    service = AssignmentsGradesService(connector, cast(Any, {"scope": [SCORE_SCOPE], "lineitem": line_item}))
    connector.call(lambda: connector.get_access_token([SCORE_SCOPE]))

    def send(grade: Grade) -> CallFailed | None:
        try:
            with calling():
                service.put_grade(grade)
        except CallFailed as failure:
            return failure
        return None

    with ThreadPoolExecutor(len(scores)) as threads:
        return list(threads.map(send, [_grade(score, stamp) for score in scores]))


def _make_column(connector: Connector, link: Link, score: Score) -> str:
    """For an activity that began as practice, and so came without one."""
    container = link.endpoint.get("lineitems")
    if not container or LINE_ITEM_SCOPE not in link.endpoint.get("scope", []):
        raise CallFailed(Problem.NO_COLUMN)
    service = AssignmentsGradesService(connector, cast(Any, {"scope": [LINE_ITEM_SCOPE], "lineitems": container}))
    wanted = LineItem().set_resource_link_id(link.external_id).set_label(link.assignment.lesson.title)
    wanted.set_score_maximum(float(score.out_of))
    url = connector.call(lambda: service.find_or_create_lineitem(wanted, find_by="resource_link_id").get_id())
    if not isinstance(url, str):
        raise CallFailed(Problem.GARBLED)
    link.endpoint["lineitem"] = url
    link.save(update_fields=["endpoint"])
    return url


def _grade(score: Score, stamp: datetime) -> Grade:
    grade = Grade().set_user_id(score.student.identity.subject).set_timestamp(stamp.isoformat(timespec="milliseconds"))
    if score.points is None:
        return grade.set_activity_progress("Initialized").set_grading_progress("NotReady")
    grade.set_score_given(float(score.points)).set_score_maximum(float(score.out_of)).set_activity_progress("Submitted")
    if score.awaits_review:
        grade.set_comment(_("Provisional: some answers are still to be marked."))
    # Moodle and ILIAS keep only points that are called final, and Moodle even clears the earlier ones. That is
    # right only for a student who has none yet, and whom a zero would alarm.
    return grade.set_grading_progress("PendingManual" if score.awaits_review and not score.points else "FullyGraded")
