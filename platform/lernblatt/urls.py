from django.urls import include, path

urlpatterns = [
    path("", include("lessons.urls")),
    path("", include("lernblatt.accounts.urls")),
    path("", include("lernblatt.classroom.urls")),
    path("", include("lernblatt.operations.urls")),
]
