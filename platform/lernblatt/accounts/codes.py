"""Codes that people read from paper or a wall and type."""

import hashlib
import secrets
import textwrap
import unicodedata

# Neither half of a pair that is easily confused: 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V.
ALPHABET = "ACDEFHJKMNPRTWXY3479"


def spell(number: int, length: int) -> str:
    return "".join(ALPHABET[number // len(ALPHABET) ** place % len(ALPHABET)] for place in range(length))


def random_code(length: int) -> str:
    return spell(secrets.randbits(256), length)


def in_blocks(code: str, size: int) -> str:
    return "-".join(textwrap.wrap(code, size))


def read_code(typed: str) -> str:
    """Letter case, spaces and dashes of any kind do not matter."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def digest(secret: str) -> str:
    # These secrets are random and long, so a fast hash protects them and can be looked up.
    return hashlib.sha256(secret.encode()).hexdigest()
