"""Gathers the files that go into the sandbox in one folder."""

import re
import shutil
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path, PurePath

GUEST = Path(__file__).parent / "guest"
# Each service's description takes megabytes of every instance's memory.
BOTO3_SERVICES = ("dynamodb", "s3", "sqs")


def with_requirements(names: Iterable[str]) -> dict[str, Distribution]:
    found = {name: distribution(name) for name in names}
    for package in list(found.values()):
        for requirement in package.requires or ():
            if "extra ==" not in requirement:
                # One that is not installed is meant for another system or version of Python.
                with suppress(PackageNotFoundError):
                    found |= with_requirements(re.findall(r"^[\w.-]+", requirement))
    return found


def stage(packages: Iterable[str], folder: Path) -> None:
    shutil.copytree(GUEST, folder / "_guest", ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "_app.py").write_text("from _guest.app import WitWorld\n")
    modules = set()
    for name, package in with_requirements([*packages, "tzdata"]).items():
        for file in filter(_is_needed, package.files or ()):
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file.locate(), folder / file)
            if name in packages and file.suffix == ".py":
                modules.add(file.parts[0].removesuffix(".py"))
    (folder / "packages.txt").write_text("\n".join(sorted(modules)))


def _is_needed(file: PurePath) -> bool:
    match file.parts:
        case ("boto3" | "botocore", "data", service, _, *_):
            return service in BOTO3_SERVICES
    return file.parts[0] != ".." and file.suffix != ".pyc"
