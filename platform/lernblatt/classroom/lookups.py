"""What a teacher's views begin with. The lookup is the permission check: another teacher's things are not found."""

from collections.abc import Iterable

from django.shortcuts import get_object_or_404

from lernblatt.accounts.access import UserRequest
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.groups.models import Group


def taught_group(request: UserRequest, group_id: int) -> Group:
    return get_object_or_404(Group.objects.taught_by(request.user), pk=group_id)


def taught_assignment(request: UserRequest, assignment_id: int) -> Assignment:
    taught = Assignment.objects.taught_by(request.user).select_related("group", "lesson")
    return get_object_or_404(taught, pk=assignment_id)


def chosen_assignment(request: UserRequest, assignments: Iterable[Assignment]) -> Assignment | None:
    """The one among them that the address names."""
    return next((one for one in assignments if str(one.pk) == request.GET.get("assignment")), None)
