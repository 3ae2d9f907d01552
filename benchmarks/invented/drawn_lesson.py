"""Lessons drawn from a seed, so that nothing can have been tuned to them."""

from random import Random

VOCABULARY = """
Abfrage Bestellung Brücke Datei Eingabe Fläche Gehäuse Kabel Lager Leitung Messwert Netzteil Prüfsumme Rechnung Schalter
Schlüssel Speicher Spannung Tabelle Übergabe Verteiler Warteschlange Werkzeug Zähler
aber alle dann danach der die das ein für immer jede mit nach nicht noch ohne über und vor weil wenn zuerst
ändert braucht enthält fehlt gilt hält kommt liefert misst öffnet prüft schließt steigt trägt wächst zeigt
"""
NOUNS = [word for word in VOCABULARY.split() if word.istitle()]
WORDS = [word for word in VOCABULARY.split() if word.islower()]
COLUMNS = ["term", "code", "number kg", "number s", "number", "choice Ja; Nein; Manchmal", "open"]


def sentence(chance: Random) -> str:
    words = [chance.choice(NOUNS if chance.random() < 0.3 else WORDS) for _ in range(chance.randint(4, 14))]
    return f"{chance.choice(NOUNS)} {' '.join(words)}."


def prose(chance: Random) -> str:
    sentences = [sentence(chance) for _ in range(chance.randint(1, 5))]
    return " ".join(sentences) + chance.choice(["", f" **{chance.choice(NOUNS)}** ist `wert`.", " Es gilt $a^2 + b$."])


def key(chance: Random, kind: str) -> str:
    match kind.split()[0]:
        case "term":
            return "; ".join(chance.sample(NOUNS, chance.randint(1, 3)))
        case "code":
            return f"{chance.choice(['get', 'Put', 'MAX'])}_{chance.randint(100, 599)}"
        case "number":
            return f"{chance.randint(1, 999)}{chance.choice(['', ',5', ',25'])}"
        case "choice":
            return chance.choice(["Ja", "Nein", "Manchmal"])
    return sentence(chance)


def table(chance: Random) -> tuple[str, str]:
    kinds = chance.sample(COLUMNS, chance.randint(1, 4))
    lines = [
        ["Fall", *(f"{chance.choice(NOUNS)} {{#s{number} {kind}}}" for number, kind in enumerate(kinds))],
        ["---"] * (len(kinds) + 1),
        *(
            [f"{sentence(chance)} {{#r{row}}}", *(f"[[{key(chance, kind)}]]" for kind in kinds)]
            for row in range(chance.randint(2, 6))
        ),
    ]
    return "table", "\n".join(f"| {' | '.join(line)} |" for line in lines)


def own_numbers(chance: Random) -> tuple[str, str]:
    values = f"```{{values}}\nimport random\na = random.randint(2, 90)\nb = a * {chance.randint(2, 9)}\n```"
    return "table", values + "\n\n| Zahl | Vielfaches {#s0 number} |\n|---|---|\n| {{ a }} {#r0} | [[{{ b }}]] |"


def cell(chance: Random) -> tuple[str, str]:
    lines = [f'print("{chance.choice(NOUNS)}", {chance.randint(2, 99)} ** 2)' for _ in range(chance.randint(1, 12))]
    return "cell", "\n".join(["```python", *lines, "```"])


def checklist(chance: Random) -> tuple[str, str]:
    return "checklist", "\n".join(f"- {sentence(chance)} {{#p{point}}}" for point in range(chance.randint(2, 6)))


def program(chance: Random) -> tuple[str, str]:
    loop = f"    for zahl in zahlen:\n        summe += zahl * {chance.randint(2, 9)}"
    parts = {
        "solution": f"def gewichte(zahlen):\n    summe = 0\n{loop}\n    return summe",
        "examples": "gewichte([1, 2])",
        "tests": "\n".join(f"gewichte({chance.sample(range(100), length)})" for length in range(4)),
        "hint": sentence(chance),
    }
    body = "\n\n".join(f"```{{{name}}}\n{text}\n```" for name, text in parts.items())
    return chance.choice(["exercise", "order"]), body


def note(chance: Random) -> tuple[str, str]:
    return chance.choice(["note", "warning"]), sentence(chance)


WEIGHTS = {table: 10, own_numbers: 1, cell: 3, checklist: 1, program: 3, note: 2}


def draw_lesson(chance: Random, blocks: int) -> str:
    """The first block is always a table."""
    pieces = [f"---\ntitle: {chance.choice(NOUNS)} in {blocks} Schritten\n---"]
    for number, draw in enumerate([table, *chance.choices(list(WEIGHTS), list(WEIGHTS.values()), k=blocks - 1)]):
        kind, body = draw(chance)
        option = "" if draw is note else f":id: b{number}\n"
        pieces += [f"## {chance.choice(NOUNS)}"] * (number % 3 == 0)
        pieces += [prose(chance), f":::{{{kind}}} {chance.choice(NOUNS)}\n{option}\n{sentence(chance)}\n\n{body}\n:::"]
    return "\n\n".join(pieces) + "\n"
