from typing import Any

from django.contrib.auth import get_user_model
from django.contrib.auth.backends import ModelBackend


class ReaderBackend(ModelBackend):
    """Django's own backend, except that a user arrives with their preferences, which so cost no query."""

    def get_user(self, user_id: Any) -> Any:
        users = get_user_model()._default_manager.select_related("reading_preferences")
        user = users.filter(pk=user_id).first()
        return user if user and self.user_can_authenticate(user) else None
