"""The rules on which calls are made and which states are recorded."""

from collections.abc import Iterator
from itertools import zip_longest

from .record import Fault, Gap, Record
from .script import Case
from .wording import reply_in_short, seconds

REASONS = {
    "ERLEDIGT": "Der Dienst hat den Fall ausgeführt.",
    "BEHEBEN": "Dieser Fehler vergeht nicht von selbst.",
    "GEDROSSELT": "Das ist die erste Drosselung dieses Falls.",
    "ERNEUT": "Dieser Fall wurde schon einmal gedrosselt.",
    "GESTOERT": "Die Störung geht vorüber, und der Fall liest nur.",
    "UNKLAR": "Der Fall schreibt, und Sie wissen nicht, ob der Aufruf gewirkt hat.",
    "NICHT_GESENDET": "Das Budget dieses Falls hat noch Pause.",
}


def why_hand_over(case: Case) -> str:
    if not case.steps:
        return "Die Frist war schon abgelaufen."
    if len(case.steps) == case.limit:
        return f"Alle {case.limit} Versuche waren verbraucht."
    return f"Die verlangte Wartezeit endet nicht vor der Frist bei {seconds(case.deadline)}."


def surplus_call(case: Case, gap: Gap) -> Fault:
    state = (gap.step.states if gap.step else case.before)[-1]
    if gap.step is None or state == "UEBERGEBEN":
        sentence = f"Sie haben gesendet, statt den Fall zu übergeben. {why_hand_over(case)}"
    elif state == "BEHEBEN":
        sentence = f"Sie haben nach {reply_in_short(gap.step.reply)} wiederholt. {REASONS[state]}"
    elif case.writes:
        sentence = "Sie haben noch einmal geschrieben, obwohl der erste Aufruf gewirkt hatte. Nun wirkt er doppelt."
    else:
        sentence = "Sie haben noch einmal gesendet, obwohl der Fall schon erledigt war."
    return Fault(sentence, gap.next_call_event)


def missing_call(case: Case, calls: int) -> Fault:
    if calls == 0:
        return Fault("Sie haben den Fall nicht gesendet: Der Aufruf `dienst.sende(fall)` fehlt.")
    reply = reply_in_short(case.steps[calls - 1].reply)
    return Fault(f"Sie haben nach {reply} aufgehört, obwohl ein weiterer Versuch erlaubt und sicher war.")


def early_handover(case: Case, gap: Gap, calls: int) -> Fault:
    if gap.step is None:
        room = f"Pause nur bis {seconds(case.paused)}" if case.paused else "keine Pause"
        reason = f"Das Budget dieses Falls hatte {room}"
    elif gap.step.reply.hint is not None:
        reason = f"Der Dienst verlangte nur {seconds(gap.step.reply.hint)}"
    else:
        reason = f"Erst {calls} von {case.limit} Versuchen waren verbraucht"
    sentence = f"Sie haben zu früh aufgegeben. {reason}, und die Frist lag bei {seconds(case.deadline)}."
    return Fault(sentence, gap.notes[-1].event)


def state_faults(case: Case, gap: Gap, calls: int) -> Iterator[Fault]:
    when = f"Nach Aufruf {calls} ({reply_in_short(gap.step.reply)})" if gap.step else "Vor dem ersten Aufruf"
    for state, note in zip_longest(gap.step.states if gap.step else case.before, gap.notes):
        reason = why_hand_over(case) if state == "UEBERGEBEN" else REASONS.get(state, "")
        if note is None:
            yield Fault(f"{when} fehlt der Zustand `{state}`. {reason}", gap.reply_event)
        elif state is None:
            yield Fault(f"{when} haben Sie einen Zustand zu viel notiert: `{note.state}`.", note.event)
        elif note.state != state:
            yield Fault(f"{when} haben Sie `{note.state}` notiert, richtig ist `{state}`. {reason}", note.event)
        elif note.attempts != calls:
            sentence = f"Sie haben `versuche={note.attempts}` notiert, die Zahl der Aufrufe war aber {calls}."
            yield Fault(sentence, note.event)


def next_time_faults(record: Record) -> Iterator[Fault]:
    gap = record.gaps[-1]
    if not (record.case.checks_next_time and gap.step and gap.step.reply.hint):
        return
    due, note = gap.began + gap.step.reply.hint, gap.notes[-1]
    if note.next_time is None:
        yield Fault("Bei der Übergabe fehlt `naechste_zeit`: Ab wann darf wieder gesendet werden?", note.event)
    elif abs(note.next_time - due) > 1.00001:
        yield Fault(
            f"`naechste_zeit` stimmt nicht. Der Dienst erlaubt den nächsten Aufruf bei {seconds(due)}, "
            f"also zur Zeit `dienst.jetzt() + {gap.step.reply.hint}`.",
            note.event,
        )
