from typing import Any

from django.contrib import messages
from django.core.signing import BadSignature
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from lernblatt.accounts.access import UserRequest, teacher_required
from lernblatt.classroom.groups.models import Group
from lernblatt.classroom.lookups import taught_group
from lernblatt.classroom.rosters.forms import ListForm
from lernblatt.classroom.rosters.importing import Preview, import_people
from lernblatt.classroom.rosters.matching import match_people
from lernblatt.classroom.rosters.reading.delimited import join_rows
from lernblatt.classroom.rosters.reading.questions import WhichColumns, WhichOrder, WhichSheet
from lernblatt.classroom.rosters.reading.results import Refusal, Roster


@teacher_required
def import_list(request: UserRequest, group_id: int) -> HttpResponse:
    group = taught_group(request, group_id)
    form = ListForm(request.POST, request.FILES)
    page, context = "list", {"group": group, "tab": "students", "form": form, "text": request.POST.get("text", "")}
    try:
        if request.method == "POST":
            page, context = "preview", context | _preview(group, form.read())
    except WhichSheet as question:
        page = "which_sheet"
        context["sheets"] = {name: join_rows(rows) for name, rows in question.sheets.items()}.items()
    except (WhichColumns, WhichOrder) as question:
        page = "which_columns" if isinstance(question, WhichColumns) else "which_order"
        context["question"] = question
        if request.FILES:
            context["text"] = join_rows(question.rows)
    except Refusal as refusal:
        context["refusal"] = refusal
    return render(request, f"lernblatt/rosters/{page}.html", context)


@require_POST
@teacher_required
def confirm_import(request: UserRequest, group_id: int) -> HttpResponse:
    group = taught_group(request, group_id)
    try:
        preview = Preview.unseal(request.POST.get("preview", ""), group)
    except BadSignature:
        messages.error(request, _("This preview has expired. Paste or choose the list again."))
        return redirect("rosters:import", group.pk)
    if slips := import_people(group, preview):
        return redirect(slips)
    messages.success(request, _("Everybody on the list is in the group. Nobody needs a new slip."))
    return redirect("groups:students", group.pk)


def _preview(group: Group, roster: Roster) -> dict[str, Any]:
    matches = match_people(group, roster.people)
    return {
        "new": [match for match in matches if not match.membership],
        "present": [match for match in matches if match.membership and not match.returns],
        "returning": [match for match in matches if match.returns],
        "skipped": roster.skipped,
        "has_ids": any(person.login or person.number for person in roster.people),
        "sealed": Preview(roster.people, timezone.now()).seal(group),
    }
