"""Goes through a record in the order in which things happened. Only the first fault is ever asked for."""

from collections.abc import Iterator, Sequence

from .record import Fault, Record
from .state_rules import early_handover, missing_call, next_time_faults, state_faults, surplus_call
from .wait_rules import jitter_faults, pause_faults, wait_faults
from .write_rules import key_faults, lookup_faults, shared_key_faults


def round_faults(records: Sequence[Record]) -> Iterator[Fault]:
    for record in records:
        for calls in range(len(record.gaps)):
            yield from key_faults(record, calls)
            yield from lookup_faults(record, calls)
            yield from before_another_call(record, calls) if calls < record.calls else at_the_end(record)
        # Pauses are the last stage's subject, so a single case is not held to them here.
        if len(records) > 1:
            yield from pause_faults(record)


def before_another_call(record: Record, calls: int) -> Iterator[Fault]:
    case, gap = record.case, record.gaps[calls]
    if calls == len(case.steps):
        yield surplus_call(case, gap)
    # Of two faults the one that says more comes first: a wait shows a misread hint or pause best.
    yield from wait_faults(record, calls)
    yield from state_faults(case, gap, calls)


def at_the_end(record: Record) -> Iterator[Fault]:
    case, gap, calls = record.case, record.gaps[-1], record.calls
    too_early = calls < len(case.steps)
    if too_early and gap.notes and gap.notes[-1].state == "UEBERGEBEN":
        yield early_handover(case, gap, calls)
    yield from state_faults(case, gap, calls)
    if too_early and not record.waits_forever:
        yield missing_call(case, calls)
    yield from wait_faults(record, calls)
    yield from next_time_faults(record)


def twin_faults(records: Sequence[Record], twins: Sequence[Record]) -> Iterator[Fault]:
    """Compares two faultless plays of a round, which differed in `zufall()` and in the ids of their cases."""
    for record, twin in zip(records, twins, strict=True):
        yield from jitter_faults(record, twin)
        yield from shared_key_faults(record, twin)
