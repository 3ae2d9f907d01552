"""An invented lesson of twenty tables, unlike the bundled ones."""

TABLES, ROWS = 20, 5


def table(number: int) -> str:
    rows = "\n".join(f"| {number} mal {row} {{#r{row}}} | [[{number * row}]] |" for row in range(1, ROWS + 1))
    return (
        f"## Die Reihe der {number}\n\nRechnen Sie **im Kopf**, und prüfen Sie dann.\n\n"
        f":::{{table}} Reihe {number}\n:id: reihe-{number}\n\n"
        f"| Aufgabe | Ergebnis {{#wert number}} |\n|---|---|\n{rows}\n:::\n"
    )


SOURCE = "---\ntitle: Einmaleins\n---\n" + "\n".join(table(number) for number in range(1, TABLES + 1))
