"""Goes through a record in the order in which things happened. Only the first fault is ever asked for."""

from collections.abc import Iterator, Sequence

from .record import Fault, Record
from .state_rules import early_handover, missing_call, next_time_faults, state_faults, surplus_call
from .wait_rules import jitter_faults, pause_faults, wait_faults
from .write_rules import key_faults, lookup_faults, shared_key_faults


def round_faults(records: Sequence[Record]) -> Iterator[Fault]:
    for record in records:
        yield from case_faults(record, pause_end=max(records[0].gaps[-1].pauses, default=0))
        # Pauses are the last stage's subject, so a single case is not held to them here.
        if len(records) > 1:
            yield from pause_faults(record)


def case_faults(record: Record, pause_end: float) -> Iterator[Fault]:
    case = record.case
    for calls, gap in enumerate(record.gaps):
        is_last, should_be_last = calls == record.calls, calls == len(case.steps)
        yield from key_faults(record, calls)
        yield from lookup_faults(record, calls)
        if should_be_last and not is_last:
            yield surplus_call(case, gap)
        # Of two faults the one that says more comes first: a wait shows a misread hint or pause best.
        if not is_last:
            yield from wait_faults(record, calls, pause_end)
        elif not should_be_last and gap.notes and gap.notes[-1].state == "UEBERGEBEN":
            yield early_handover(case, gap, calls)
        yield from state_faults(case, gap, calls)
        if is_last and (should_be_last or record.waits_forever):
            yield from wait_faults(record, calls, pause_end)
        if is_last and not should_be_last:
            yield missing_call(case, calls)
    yield from next_time_faults(record)


def twin_faults(records: Sequence[Record], twins: Sequence[Record]) -> Iterator[Fault]:
    """Compares two faultless plays of a round, which differed in `zufall()` and in the ids of their cases."""
    for record, twin in zip(records, twins, strict=True):
        yield from jitter_faults(record, twin)
        yield from shared_key_faults(record, twin)
