"""Accounts, passwords and sessions."""

AUTH_USER_MODEL = "accounts.User"
LOGIN_URL = "/login/"
