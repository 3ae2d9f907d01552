"""The rules on how long a client waits, and on the pauses that it shares."""

from collections.abc import Iterator

from .record import Fault, Gap, Record
from .wording import seconds

# Epoch seconds as floats are exact to a quarter of a microsecond, and a client may add up many of them.
ROUNDING = 1e-5
LEEWAY = 1 + ROUNDING


def ceiling(calls: int) -> float:
    return min(8, 0.5 * 2.0 ** (calls - 1))


def wait_faults(record: Record, calls: int) -> Iterator[Fault]:
    """Judges the gap that follows so many calls."""
    gap = record.gaps[calls]
    if calls == len(record.case.steps):
        sentences = after_the_end(gap)
    elif gap.step is None:
        sentences = before_the_first_call(gap, record.case.paused, record.pause_end)
    elif gap.step.reply.hint is not None:
        sentences = after_a_hint(gap, gap.step.reply.hint)
    else:
        sentences = backing_off(gap, record.gaps[calls - 1], calls)
    return (Fault(sentence, gap.wait_event or gap.next_call_event) for sentence in sentences)


def after_the_end(gap: Gap) -> Iterator[str]:
    if gap.wait > ROUNDING:
        yield f"Sie haben noch {seconds(gap.wait)} gewartet, obwohl kein Aufruf mehr folgen durfte."


def before_the_first_call(gap: Gap, paused: int, pause_end: float) -> Iterator[str]:
    if not paused and gap.wait > ROUNDING:
        yield f"Sie haben vor dem ersten Aufruf {seconds(gap.wait)} gewartet, obwohl dieses Budget keine Pause hatte."
    elif gap.ended < paused - ROUNDING:
        yield f"Sie haben bei {seconds(gap.ended)} gesendet, das Budget hatte aber Pause bis {seconds(paused)}."
    elif paused and gap.ended > max(paused, pause_end) + LEEWAY:
        yield f"Sie haben bis {seconds(gap.ended)} gewartet, die Pause endete aber schon bei {seconds(paused)}."


def after_a_hint(gap: Gap, hint: int) -> Iterator[str]:
    if gap.wait < hint - ROUNDING:
        yield f"Sie haben nach {seconds(gap.wait)} wiederholt, der Dienst verlangte {seconds(hint)}."
    elif gap.wait > hint + LEEWAY:
        yield (
            f"Sie haben {seconds(gap.wait)} gewartet, der Dienst verlangte nur {seconds(hint)}. "
            "Erlaubt ist höchstens eine Sekunde mehr."
        )


def backing_off(gap: Gap, previous: Gap, calls: int) -> Iterator[str]:
    waited = f"Nach Aufruf {calls} haben Sie {seconds(gap.wait)} gewartet"
    if gap.wait <= 0:
        yield f"Sie haben nach Aufruf {calls} sofort wiederholt. Ohne brauchbare Wartevorgabe gilt der Backoff."
    elif gap.wait > ceiling(calls) + ROUNDING:
        yield f"{waited}, der Backoff erlaubt hier höchstens {seconds(ceiling(calls))}."
    elif calls > 1 and ceiling(calls) > ceiling(calls - 1) and gap.wait < previous.wait + ROUNDING:
        yield f"{waited}, davor {seconds(previous.wait)}. Der Backoff muss bis zur Obergrenze wachsen."


def jitter_faults(record: Record, twin: Record) -> Iterator[Fault]:
    """Compares the same case under two values of `zufall()`."""
    for gap, other in zip(record.gaps[:-1], twin.gaps[:-1], strict=True):
        if gap.step is None or gap.step.reply.hint is not None:
            continue
        if not record.draws:
            yield Fault("Ihrem Backoff fehlt der Jitter: Sie rufen `dienst.zufall()` nicht auf.", gap.wait_event)
        elif abs(gap.wait - other.wait) < ROUNDING:
            sentence = f"Sie warten hier {seconds(gap.wait)}, egal was `dienst.zufall()` liefert. Es fehlt der Jitter."
            yield Fault(sentence, gap.wait_event)


def pause_faults(record: Record) -> Iterator[Fault]:
    for gap in record.gaps:
        if gap.step is None or not gap.step.reply.throttles:
            continue
        ahead = [pause - gap.began for pause in gap.pauses if pause > gap.began]
        hint = gap.step.reply.hint
        if not ahead:
            yield Fault(
                "Nach dieser Drosselung steht in `dienst.pausen[fall.budget]` kein Zeitpunkt in der Zukunft.",
                gap.reply_event,
            )
        elif hint is not None and not any(hint - ROUNDING <= pause <= hint + LEEWAY for pause in ahead):
            yield Fault(
                f"Ihre Pause in `dienst.pausen` dauert {seconds(max(ahead))}, der Dienst verlangte {seconds(hint)}.",
                gap.reply_event,
            )
