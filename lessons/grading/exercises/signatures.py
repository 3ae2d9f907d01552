"""The functions that a program defines, read from its text so that no untrusted code is parsed here."""

import re

_DEFINITION = re.compile(r"^def ++(\w++) *+\(([^\n]{0,500})\)[^\n():]{0,200}+:", re.MULTILINE)


def signatures(program: str) -> dict[str, str]:
    return {name: f"def {name}({parameters}):" for name, parameters in _DEFINITION.findall(program)}
