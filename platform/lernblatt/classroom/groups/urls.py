from django.urls import path

from lernblatt.classroom.groups.views import accounts, groups, joining, slips, students

app_name = "groups"
urlpatterns = [
    path("groups/", groups.index, name="list"),
    path("groups/new/", groups.create, name="create"),
    path("groups/<int:group_id>/settings/", groups.settings, name="settings"),
    path("groups/<int:group_id>/archive/", groups.archive, name="archive"),
    path("groups/<int:group_id>/teachers/", groups.add_teacher, name="add-teacher"),
    path("groups/<int:group_id>/teachers/<int:teacher_id>/remove/", groups.remove_teacher, name="remove-teacher"),
    path("groups/<int:group_id>/", students.index, name="students"),
    path("groups/<int:group_id>/log-out/", students.log_out, name="log-out"),
    path("groups/<int:group_id>/members/<int:student_id>/", students.member, name="member"),
    path("groups/<int:group_id>/members/<int:student_id>/remove/", students.remove, name="remove"),
    path("groups/<int:group_id>/members/<int:student_id>/take-back/", students.take_back, name="take-back"),
    path("groups/<int:group_id>/slips/", slips.sheet, name="slips"),
    path("groups/<int:group_id>/slips/new/", slips.reissue, name="reissue"),
    path("groups/<int:group_id>/join-code/", joining.projector, name="projector"),
    path("groups/<int:group_id>/join-code/close/", joining.close, name="close"),
    path("code/", joining.enter_code, name="code"),
    path("join/", joining.join, name="join"),
    path("accounts/<int:user_id>/reset/", slips.reset, name="reset"),
    path("accounts/<int:user_id>/slip/", slips.single, name="slip"),
    path("accounts/<int:user_id>/name/", accounts.rename, name="rename"),
    path("administration/accounts/", accounts.search, name="accounts"),
]
