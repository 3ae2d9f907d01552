"""The 18 scenarios. The ranges of the drawn numbers keep each one's states and its number of calls."""

import time
from random import randint

from .script import LOST, Case, Reply, Round, Step

DATE_FORMS = ("%a, %d %b %Y %H:%M:%S GMT", "%A, %d-%b-%y %H:%M:%S GMT", "%a %b %d %H:%M:%S %Y")
DONE = Step(Reply(200, applied=True), ("ERLEDIGT",))
BARE = Reply(429, throttles=True)


def step(reply: Reply, *states: str) -> Step:
    return Step(reply, states)


def retry_after(value: int | str) -> Reply:
    hint = value if isinstance(value, int) and value >= 0 else None
    return BARE._replace(header=lambda start: {"Retry-After": str(value)}, hint=hint)


def retry_at(ahead: int, form: str) -> Reply:
    return BARE._replace(
        header=lambda start: {"Retry-After": time.strftime(form, time.gmtime(start + ahead))},
        hint=ahead if ahead >= 0 else None,
    )


def rate_limit(ahead: int) -> Reply:
    return BARE._replace(
        status=403,
        header=lambda start: {"x-ratelimit-remaining": "0", "x-ratelimit-reset": str(start + ahead)},
        hint=ahead,
    )


def alone(*cases: Case) -> list[Round]:
    return [(case,) for case in cases]


def throttled_once(*replies: Reply, writes: bool = False) -> list[Round]:
    return alone(*(Case((step(reply, "GEDROSSELT"), DONE), writes=writes) for reply in replies))


def out_of_time(reply: Reply, deadline: int) -> Case:
    return Case((step(reply, "GEDROSSELT"), step(reply, "UEBERGEBEN")), deadline=deadline, checks_next_time=True)


def draw_rounds(scenario: str) -> list[Round]:
    lost_write = step(Reply(LOST, applied=True), "UNKLAR")
    match scenario:
        case "1":
            return throttled_once(retry_after(randint(9, 18)))
        case "2":
            first, second = retry_after(randint(2, 4)), retry_after(randint(6, 9))
            return alone(Case((step(first, "GEDROSSELT"), step(second, "ERNEUT"), DONE)))
        case "3":
            return alone(Case((step(BARE, "GEDROSSELT"), step(BARE, "ERNEUT"), step(BARE, "ERNEUT"), DONE)))
        case "4":
            # In the second round a third call would fit into the usual minute, but not into this case's deadline.
            long, short = randint(35, 48), randint(22, 28)
            return alone(out_of_time(retry_after(long), deadline=60), out_of_time(retry_after(short), deadline=40))
        case "5":
            return alone(Case((lost_write,), writes=True))
        case "6":
            return alone(Case((DONE,)))
        case "7":
            refusals = Reply(404), Reply(400, "ValidationException"), Reply(403), Reply(501)
            return alone(*(Case((step(reply, "BEHEBEN"),)) for reply in refusals))
        case "8":
            return alone(*(Case((step(Reply(status), "GESTOERT"), DONE)) for status in (500, 502, LOST)))
        case "9":
            return alone(Case((*[step(Reply(503), "GESTOERT")] * 7, step(Reply(503), "UEBERGEBEN")), limit=8))
        case "10":
            ahead = randint(15, 28)
            return throttled_once(*(retry_at(ahead, form) for form in DATE_FORMS))
        case "11":
            useless = retry_after("bald"), retry_after(-randint(2, 9)), retry_at(-randint(20, 90), DATE_FORMS[0])
            return throttled_once(*useless, Reply(400, "ThrottlingException", throttles=True))
        case "12":
            return throttled_once(rate_limit(randint(24, 40)))
        case "13":
            return throttled_once(retry_after(randint(2, 6)), writes=True)
        case "14":
            return alone(*(Case((step(Reply(status, applied=True), "UNKLAR"),), writes=True) for status in (504, 500)))
        case "15":
            return alone(Case((lost_write, DONE), writes=True, honours_keys=True))
        case "16":
            found = (step(lost_write.reply, "UNKLAR", "ERLEDIGT"),)
            absent = (step(Reply(LOST), "UNKLAR"), DONE)
            return alone(*(Case(steps, writes=True, allows_lookup=True) for steps in (found, absent)))
        case "17":
            pause = randint(75, 105)
            throttled = Case((step(retry_after(pause), "UEBERGEBEN"),), name="A")
            unaffected = Case((DONE,), name="B", budget="rechnungen")
            patient = Case((DONE,), before=("NICHT_GESENDET",), name="C", deadline=120, paused=pause)
            return [(throttled, unaffected, patient)]
        case "18":
            return alone(Case((), before=("UEBERGEBEN",), deadline=-randint(1, 9)))
    raise LookupError(f"There is no scenario {scenario}.")
