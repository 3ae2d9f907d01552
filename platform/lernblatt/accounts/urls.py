from django.contrib.auth.views import LogoutView
from django.urls import path

from lernblatt.accounts.views import account, administration, entrance

app_name = "accounts"
urlpatterns = [
    path("login/", entrance.login, name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("slip/", entrance.slip, name="slip"),
    path("invitation/", entrance.invitation, name="invitation"),
    path("welcome/", entrance.welcome, name="welcome"),
    path("account/", account.account, name="account"),
    path("administration/", administration.teachers, name="teachers"),
    path("administration/invite/", administration.invite, name="invite"),
    path("administration/invite/withdraw/", administration.withdraw_invitations, name="withdraw-invitations"),
    path("administration/teachers/<int:user_id>/role/", administration.role, name="role"),
    path("administration/log/", administration.log, name="log"),
]
