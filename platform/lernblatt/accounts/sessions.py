"""The session engine. It loads the session, its user and their reading preferences in one query."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends import db
from django.utils import timezone

from lernblatt.accounts.models import Login, User


class SessionStore(db.SessionStore):
    user: User | None = None

    @classmethod
    def get_model_class(cls) -> type[Login]:
        return Login

    def create_model_instance(self, data: dict[str, Any]) -> Login:
        login = super().create_model_instance(data)
        assert isinstance(login, Login)
        login.user_id = data.get(SESSION_KEY)
        return login

    def _get_session_from_db(self) -> Login | None:
        related = "user__reading_preferences" if hasattr(User, "reading_preferences") else "user"
        try:
            login = Login.objects.select_related(related).get(pk=self.session_key, expire_date__gt=timezone.now())
        except Login.DoesNotExist:
            self._session_key = None
            return None
        self.user = login.user
        return login
