from django.urls import include, path

urlpatterns = [
    path("", include("lernblatt.classroom.groups.urls")),
    path("", include("lernblatt.classroom.rosters.urls")),
    path("", include("lernblatt.classroom.assignments.urls")),
    path("", include("lernblatt.classroom.marking.urls")),
    path("", include("lernblatt.classroom.gradebook.urls")),
]
