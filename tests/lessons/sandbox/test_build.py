from concurrent.futures import ThreadPoolExecutor

import pytest

from lessons import sandbox
from lessons.sandbox import Job, build


@pytest.fixture
def builds(monkeypatch, tmp_path):
    """An empty cache, where building is a quick link to the sandbox that exists already."""
    real, made = build.artifact(), []
    monkeypatch.setattr(build, "artifact", lambda: tmp_path / "sandbox-new.cwasm")
    monkeypatch.setattr(build, "_build", lambda target, progress: made.append(target.symlink_to(real)))
    sandbox.stop()
    yield made
    sandbox.stop()


def test_it_is_built_once_however_many_ask(builds):
    assert not sandbox.is_built()

    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: sandbox.ensure_built(), range(4)))

    assert sandbox.is_built()
    assert len(builds) == 1


def test_a_damaged_sandbox_is_built_again(builds):
    build.artifact().write_bytes(b"half a file")

    assert sandbox.run(Job("print(1)")).stdout == "1\n"
    assert len(builds) == 1


def test_other_packages_get_a_sandbox_of_their_own():
    usual = build.artifact()
    try:
        sandbox.configure(packages=["tenacity"])
        assert build.artifact() != usual
    finally:
        sandbox.configure(packages=["tenacity", "boto3"])
    assert build.artifact() == usual
