import pytest

from lessons import sandbox


@pytest.fixture(scope="session", autouse=True)
def built():
    sandbox.ensure_built()


@pytest.fixture
def cell():
    return lambda code, **options: sandbox.run(sandbox.Job(code, **options))
