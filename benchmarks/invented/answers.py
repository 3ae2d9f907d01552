"""Answers as students type them: right, nearly right and wrong, with stray spaces, units and slips."""

from random import Random

from benchmarks.invented.drawn_lesson import NOUNS, sentence
from lessons.format.blocks.base import CodeTask
from lessons.format.blocks.table import Table


def _slip(chance: Random, text: str) -> str:
    at = chance.randrange(len(text))
    return text[:at] + chance.choice(["", text[at] * 2, "e"]) + text[at + 1 :]


def blank_answer(chance: Random, kind: str, right: str) -> str:
    number, noun = chance.randint(1, 4000), chance.choice(NOUNS)
    ways = {
        "term": [right.lower(), f"die {right}", _slip(chance, right), noun, f"{right} oder {noun}", "weiß nicht"],
        "code": [f'"{right}"', right.upper(), _slip(chance, right), f"{noun}Error", str(number)],
        "number": [right.replace(",", "."), f"ca. {right}", f"{number},5", f"{number} ms", f"{number}g", f"{number}/8"],
        "open": [sentence(chance), f"{sentence(chance)} {sentence(chance)}".lower(), "?"],
    }
    if kind == "choice":
        return chance.choice([right, "Ja", "Nein"])
    return chance.choice(["", "", " "]) + chance.choice([right, right, *ways[kind]]) + chance.choice(["", "", " ", "."])


def table_answers(chance: Random, table: Table) -> dict[str, str]:
    return {part: blank_answer(chance, blank.key.kind, blank.key.solution) for part, blank in table.blanks.items()}


def program_answer(chance: Random, task: CodeTask, *, right: bool) -> str:
    """With a comment that makes it new, except for lines to order, which allow no other line."""
    code = task.solution if right else task.starter
    return code if task.kind == "order" else f"{code}\n# {sentence(chance)}\n"
