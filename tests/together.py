from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection


def at_once(action, arguments):
    """Calls `action` with each argument at the same moment, each on a database connection of its own."""
    start = Barrier(len(arguments))

    def call(argument):
        try:
            start.wait()
            return action(argument)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(arguments)) as pool:
        return list(pool.map(call, arguments))
