"""The session engine. It loads the session, its user and their reading preferences in one query."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends import db
from django.db.models import CharField, DateTimeField
from django.utils import timezone

from lernblatt.accounts.models import Login, User
from lessons.prepared import Prepared, Slot

_current_login = Prepared(
    lambda: Login.objects.select_related("user__reading_preferences").filter(
        pk=Slot("key", CharField()), expire_date__gt=Slot("now", DateTimeField())
    )
)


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
        for login in _current_login(key=self.session_key, now=timezone.now()):
            self.user = login.user
            return login
        self._session_key = None
        return None
