"""A teacher's groups and their settings."""

from urllib.parse import urlsplit

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Count
from django.http import HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from lernblatt.accounts.access import UserRequest, next_path, teacher_required
from lernblatt.accounts.models import LogEntry
from lernblatt.accounts.ordering import by_name
from lernblatt.classroom.groups import teaching
from lernblatt.classroom.groups.forms import CoTeacherForm, GroupForm
from lernblatt.classroom.groups.joining import close_joining
from lernblatt.classroom.groups.models import Group
from lernblatt.classroom.lookups import taught_group


@login_required
def index(request: UserRequest) -> HttpResponse:
    taught = Group.objects.taught_by(request.user)
    groups = taught.annotate(size=Count("memberships")).order_by("name")
    context = {
        "active": [group for group in groups if not group.archived],
        "archived": [group for group in groups if group.archived],
        "idle": taught.idle_for_a_year(),
        "form": GroupForm(),
    }
    return render(request, "lernblatt/groups/list.html", context)


@teacher_required
def create(request: UserRequest) -> HttpResponse:
    form = GroupForm(request.POST or None)
    if not form.is_valid():
        return render(request, "lernblatt/groups/create.html", {"form": form})
    group = teaching.create_group(form.cleaned_data["name"], by=request.user)
    if not (onward := next_path(request)):
        return redirect("groups:students", group.pk)
    address = urlsplit(onward)
    query = QueryDict(address.query, mutable=True)
    query["group"] = str(group.pk)
    return HttpResponseRedirect(address._replace(query=query.urlencode()).geturl())


@login_required
def settings(request: UserRequest, group_id: int) -> HttpResponse:
    group = taught_group(request, group_id)
    form = GroupForm(request.POST or None, initial={"name": group.name})
    if form.is_valid():
        group.name = form.cleaned_data["name"]
        group.save(update_fields=["name"])
        messages.success(request, _("The group is renamed."))
        return redirect("groups:settings", group.pk)
    context = {
        "group": group,
        "tab": "settings",
        "form": form,
        "teachers": sorted(group.teachers.all(), key=by_name),
        "teacher_form": CoTeacherForm(group=group),
        "entries": LogEntry.objects.filter(group_id=group.pk).select_related("actor", "subject")[:100],
    }
    return render(request, "lernblatt/groups/settings.html", context)


@require_POST
@login_required
def archive(request: UserRequest, group_id: int) -> HttpResponse:
    group = taught_group(request, group_id)
    group.archived = "restore" not in request.POST
    group.save(update_fields=["archived"])
    close_joining(group)
    messages.success(request, _("The group is archived.") if group.archived else _("The group is active again."))
    return redirect("groups:settings", group.pk)


@require_POST
@teacher_required
def add_teacher(request: UserRequest, group_id: int) -> HttpResponse:
    group = taught_group(request, group_id)
    form = CoTeacherForm(request.POST, group=group)
    if form.is_valid():
        teaching.add_teacher(group, form.cleaned_data["teacher"], by=request.user)
    else:
        messages.error(request, _("Choose a teacher who is not in this group yet."))
    return redirect("groups:settings", group.pk)


@require_POST
@teacher_required
def remove_teacher(request: UserRequest, group_id: int, teacher_id: int) -> HttpResponse:
    group = taught_group(request, group_id)
    teacher = get_object_or_404(group.teachers, pk=teacher_id)
    if not teaching.remove_teacher(group, teacher, by=request.user):
        messages.error(request, _("A group needs at least one teacher."))
    elif teacher == request.user:
        return redirect("groups:list")
    return redirect("groups:settings", group.pk)
