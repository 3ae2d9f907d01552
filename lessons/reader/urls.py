from django.urls import path

from lessons.reader import views
from lessons.reader.middleware import STYLESHEET_PATH

urlpatterns = [
    path("preferences/", views.show_stylesheet, name="preferences"),
    path("preferences/keep/", views.show_stylesheet, name="keep-preferences"),
    path(STYLESHEET_PATH, views.show_stylesheet, name="preferences-css"),
]
