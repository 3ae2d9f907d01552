from django.urls import include, path

app_name = "lessons"
urlpatterns = [
    path("", include("lessons.pages.urls")),
    path("", include("lessons.reader.urls")),
    path("", include("lessons.authoring.urls")),
]
