"""Options that let CI run the suite a second time for the other database only, and refuse a skipped test."""

import pytest

DATABASE_FIXTURES = {"db", "transactional_db"}


def pytest_addoption(parser):
    parser.addoption("--database-only", action="store_true", help="only tests that use the database and no browser")
    parser.addoption("--no-skips", action="store_true", help="fail if a test was skipped")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--database-only"):
        config.hook.pytest_deselected(items=[item for item in items if not _depends_on_the_database(item)])
        items[:] = filter(_depends_on_the_database, items)


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def _depends_on_the_database(item):
    uses_it = item.get_closest_marker("django_db") or DATABASE_FIXTURES & set(item.fixturenames)
    return bool(uses_it) and "browser" not in item.fixturenames
