from django.urls import path

from lernblatt.classroom.assignments.views import allowances, assignment, giving, student

app_name = "assignments"
urlpatterns = [
    path("assignments/", student.due, name="due"),
    path("assignments/<int:assignment_id>/result/", student.result, name="result"),
    path("assignments/new/", giving.new, name="new"),
    path("assignments/<int:assignment_id>/", assignment.show, name="show"),
    path("assignments/<int:assignment_id>/roles/", assignment.set_roles, name="roles"),
    path("assignments/<int:assignment_id>/release/", assignment.release, name="release"),
    path("assignments/<int:assignment_id>/close/", assignment.close, name="close"),
    path("assignments/<int:assignment_id>/allowances/", allowances.allowances, name="allowances"),
    path("assignments/<int:assignment_id>/try/", assignment.try_out, name="try"),
    path("assignments/<int:assignment_id>/delete/", assignment.delete, name="delete"),
    path("groups/<int:group_id>/assignments/", giving.of_group, name="list"),
    path("groups/<int:group_id>/assignments/copy/", giving.copy, name="copy"),
]
