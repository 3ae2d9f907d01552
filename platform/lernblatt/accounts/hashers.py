from django.contrib.auth.hashers import Argon2PasswordHasher


class ClassroomArgon2Hasher(Argon2PasswordHasher):
    """Argon2id with 19 MiB. Django's own 100 MiB would keep a class waiting when all log in at once."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
