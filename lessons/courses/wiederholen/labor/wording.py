"""How times, replies and cases read in a timeline and in the judge's sentences."""

from .script import LOST, Case, Reply


def seconds(value: float) -> str:
    return f"{round(value, 3):.10g}\N{NO-BREAK SPACE}s".replace(".", ",")


def reply_in_short(reply: Reply) -> str:
    return "`TimeoutError`" if reply.status == LOST else f"{reply.status} {reply.code}".strip()


def reply_in_full(reply: Reply, header: dict[str, str]) -> str:
    if reply.status == LOST:
        return "geht verloren: `TimeoutError`"
    return ", ".join([reply_in_short(reply), *(f"`{name}: {value}`" for name, value in header.items())])


def case_in_full(case: Case) -> str:
    facts = [
        "schreibt" if case.writes else "liest",
        f"Frist bei {seconds(case.deadline)}" if case.deadline > 0 else "Frist abgelaufen",
        f"höchstens {case.limit} Versuche",
    ]
    if case.honours_keys:
        facts.append("`idempotenz`")
    if case.allows_lookup:
        facts.append("`abfragbar`")
    if case.name:
        facts.append(f"Budget `{case.budget}`")
    return f"Fall {case.name}".strip() + ": " + ", ".join(facts)
