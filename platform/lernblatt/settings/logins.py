"""Accounts, passwords and sessions."""

AUTH_USER_MODEL = "accounts.User"
LOGIN_URL = "/login/"
PASSWORD_HASHERS = ["lernblatt.accounts.hashers.ClassroomArgon2Hasher"]

# School computers are shared: a login ends with the browser, and in any case before the next school day.
SESSION_ENGINE = "lernblatt.accounts.sessions"
SESSION_EXPIRE_AT_BROWSER_CLOSE = True
SESSION_COOKIE_AGE = 12 * 60 * 60
