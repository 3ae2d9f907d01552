from django.urls import path

from lernblatt.lti.views import choosing, launching, platforms, teaching

app_name = "lti"
urlpatterns = [
    path("jwks/", launching.key_set, name="jwks"),
    path("login/", launching.login, name="login"),
    path("launch/", launching.launch, name="launch"),
    path("groups/<int:group_id>/choose/", choosing.choose, name="choose"),
    path("assignments/<int:assignment_id>/", teaching.link, name="link"),
    path("assignments/<int:assignment_id>/retry/", teaching.retry, name="retry"),
    path("assignments/<int:assignment_id>/members/", teaching.read_members, name="members"),
    path("platforms/", platforms.platforms, name="platforms"),
    path("platforms/invite/", platforms.invite, name="invite"),
    path("platforms/new/", platforms.edit, name="new"),
    path("platforms/<int:platform_id>/", platforms.edit, name="edit"),
    path("platforms/<int:platform_id>/remove/", platforms.remove, name="remove"),
    path("register/<slug:secret>/", platforms.register, name="register"),
]
