"""What a teacher sees of an activity: whether its marks and the member list get through."""

from collections import Counter

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from lernblatt.accounts.access import UserRequest
from lernblatt.accounts.ordering import by_name
from lernblatt.classroom.assignments.terms import terms_of
from lernblatt.lti.jobs import fill_group_soon, send_marks_soon
from lernblatt.lti.marks.delivery import retry_failed
from lernblatt.lti.models import Link, Score


def _find_link(request: UserRequest, assignment_id: int) -> Link:
    taught = Link.objects.filter(assignment__group__teachers=request.user)
    related = taught.select_related("context__platform", "assignment__group", "assignment__lesson")
    return get_object_or_404(related, assignment=assignment_id)


@login_required
def link(request: UserRequest, assignment_id: int) -> HttpResponse:
    link = _find_link(request, assignment_id)
    assignment = link.assignment
    unsent = link.scores.exclude(state=Score.State.SENT).select_related("student")
    context = {
        "group": assignment.group,
        "tab": "assignments",
        "assignment": assignment,
        "course": link.context,
        "students": assignment.group.memberships.count(),
        "shows_verdicts": terms_of(assignment).shows_verdicts,
        "counts": Counter(link.scores.values_list("state", flat=True)),
        "awaiting_review": link.scores.filter(awaits_review=True).count(),
        "unsent": [(score, score.get_problem_display()) for score in sorted(unsent, key=lambda s: by_name(s.student))],
    }
    return render(request, "lernblatt/lti/link.html", context)


@require_POST
@login_required
def retry(request: UserRequest, assignment_id: int) -> HttpResponse:
    link = _find_link(request, assignment_id)
    retry_failed(link)
    send_marks_soon(link.assignment.scope)
    return redirect("lti:link", assignment_id)


@require_POST
@login_required
def read_members(request: UserRequest, assignment_id: int) -> HttpResponse:
    fill_group_soon(_find_link(request, assignment_id).context, unless_fresh=False)
    messages.success(request, _("The member list is being fetched. Reload this page in a moment."))
    return redirect("lti:link", assignment_id)
