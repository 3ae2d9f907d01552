from django.urls import path

from lessons.reader import views
from lessons.reader.middleware import STYLESHEET_PATH

urlpatterns = [
    path("preferences/", views.edit_preferences, name="preferences"),
    path("preferences/preset/<slug:name>/", views.apply_preset, name="preferences-preset"),
    path("preferences/language/<slug:language>/", views.choose_language, name="preferences-language"),
    path("preferences/reset/", views.reset_preferences, name="preferences-reset"),
    path("preferences/keep/", views.decline_invitation, name="preferences-keep"),
    path(STYLESHEET_PATH, views.show_stylesheet, name="preferences-css"),
]
