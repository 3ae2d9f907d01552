from django.urls import include, path

urlpatterns = [
    path("", include("lessons.urls")),
    path("", include("lernblatt.accounts.urls")),
    path("", include("lernblatt.classroom.urls")),
    path("", include("lernblatt.privacy.urls")),
    path("lti/", include("lernblatt.lti.urls")),
    path("", include("lernblatt.operations.urls")),
]

handler400 = "lernblatt.errors.bad_request"
handler403 = "lernblatt.errors.forbidden"
handler404 = "lernblatt.errors.not_found"
handler500 = "lernblatt.errors.server_error"
