from django.urls import path

from lernblatt.classroom.assignments import student_views, views

app_name = "assignments"
urlpatterns = [
    path("assignments/", student_views.due, name="due"),
    path("assignments/<int:assignment_id>/result/", student_views.result, name="result"),
    path("assignments/new/", views.new, name="new"),
    path("assignments/<int:assignment_id>/", views.show, name="show"),
    path("assignments/<int:assignment_id>/roles/", views.set_roles, name="roles"),
    path("assignments/<int:assignment_id>/release/", views.release, name="release"),
    path("assignments/<int:assignment_id>/allowances/", views.allowances, name="allowances"),
    path("assignments/<int:assignment_id>/try/", views.try_out, name="try"),
    path("assignments/<int:assignment_id>/delete/", views.delete, name="delete"),
    path("groups/<int:group_id>/assignments/", views.of_group, name="list"),
    path("groups/<int:group_id>/assignments/copy/", views.copy, name="copy"),
]
