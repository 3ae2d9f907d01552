"""Accounts, passwords and sessions."""

AUTH_USER_MODEL = "accounts.User"
LOGIN_URL = "/login/"
LOGIN_REDIRECT_URL = "/"
LOGOUT_REDIRECT_URL = LOGIN_URL
PASSWORD_HASHERS = ["lernblatt.accounts.hashers.ClassroomArgon2Hasher"]

# School computers are shared: a login ends with the browser, and in any case before the next school day.
SESSION_ENGINE = "lernblatt.accounts.sessions"
SESSION_EXPIRE_AT_BROWSER_CLOSE = True
SESSION_COOKIE_AGE = 12 * 60 * 60

# Length and a list of common passwords. Rules about capitals and symbols only lead to "Passwort1!".
_rules = "django.contrib.auth.password_validation"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"{_rules}.MinimumLengthValidator", "OPTIONS": {"min_length": 8}},
    {"NAME": f"{_rules}.CommonPasswordValidator"},
    {"NAME": f"{_rules}.NumericPasswordValidator"},
    {
        "NAME": f"{_rules}.UserAttributeSimilarityValidator",
        "OPTIONS": {"user_attributes": ["username", "given_name", "family_name"]},
    },
]
