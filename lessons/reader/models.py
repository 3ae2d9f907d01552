from django.conf import settings
from django.db import models


class ReadingPreferences(models.Model):
    """An account has a row once its owner has chosen something, or has declined the invitation to."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="reading_preferences"
    )
    choices = models.JSONField(default=dict)
