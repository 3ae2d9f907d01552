from django.urls import path

from lernblatt.operations.health import health

app_name = "operations"
urlpatterns = [path("healthz", health, name="health")]
