from django.urls import path

from lernblatt.classroom.rosters import views

app_name = "rosters"
urlpatterns = [
    path("groups/<int:group_id>/import/", views.import_list, name="import"),
    path("groups/<int:group_id>/import/confirm/", views.confirm_import, name="confirm"),
]
