"""The rules that keep a write from taking effect twice."""

from collections.abc import Iterator

from .record import Fault, Record


def key_faults(record: Record, calls: int) -> Iterator[Fault]:
    gap = record.gaps[calls]
    if not (record.case.honours_keys and calls):
        return
    if not gap.key:
        yield Fault(f"Aufruf {calls} hat keinen Schlüssel. Bei `idempotenz` gehört er zu jedem Aufruf.", gap.call_event)
    elif gap.key != record.gaps[1].key:
        yield Fault("Sie haben mit einem neuen Schlüssel wiederholt. So wirkt der Fall doppelt.", gap.call_event)


def shared_key_faults(record: Record, other: Record) -> Iterator[Fault]:
    if record.case.honours_keys and record.gaps[1].key == other.gaps[1].key:
        sentence = "Diesen Schlüssel hatte schon ein anderer Fall. Der Dienst hält den neuen für eine Wiederholung."
        yield Fault(sentence, record.gaps[1].call_event)


def lookup_faults(record: Record, calls: int) -> Iterator[Fault]:
    gap = record.gaps[calls]
    if not (record.case.allows_lookup and gap.step and "UNKLAR" in gap.step.states):
        return
    if not gap.lookups:
        yield Fault(
            "Sie haben nicht mit `dienst.frage_nach(fall)` geklärt, ob der Aufruf gewirkt hat.", gap.reply_event
        )
    elif gap.lookups[0] > gap.began:
        yield Fault("Sie haben erst gewartet und dann nachgefragt. Fragen Sie sofort nach.", gap.wait_event)
