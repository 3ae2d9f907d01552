from django.urls import path

from lernblatt.classroom.gradebook import views

app_name = "gradebook"
urlpatterns = [
    path("groups/<int:group_id>/gradebook/", views.show, name="show"),
    path("groups/<int:group_id>/gradebook/scale/", views.scale, name="scale"),
    path("groups/<int:group_id>/gradebook/export/<slug:kind>/", views.export, name="export"),
]
