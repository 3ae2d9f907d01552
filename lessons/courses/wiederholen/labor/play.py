"""A round, played with one value of `zufall()`: the clock, the replies, and the record of all that the client does."""

import random
from typing import Any

from .record import Gap, Note, Record
from .script import LOST, Round
from .wording import case_in_full, reply_in_full, seconds

# No right client comes near these, and one that passes them would never end.
LATEST = 180
MOST_NOTES = 5
MOST_LOOKUPS = 20


class Play:
    def __init__(self, cases: Round, start: int, chance: float, caption: str) -> None:
        self.cases, self.start, self.chance, self.caption = cases, start, chance, caption
        self.elapsed = self.waiting_since = 0.0
        self.records: list[Record] = []
        self.timeline: list[dict[str, Any]] = []
        self.cut_short = False

    @property
    def record(self) -> Record:
        return self.records[-1]

    @property
    def gap(self) -> Gap:
        return self.record.gaps[-1]

    def log(self, kind: str, text: str) -> int:
        self.timeline.append({"time": seconds(self.elapsed), "kind": kind, "text": text})
        return len(self.timeline) - 1

    def next_case(self, pauses: dict[str, float]) -> dict[str, object] | None:
        if len(self.records) == len(self.cases):
            return None
        case = self.cases[len(self.records)]
        self.records.append(Record(case, self.elapsed, pause_end=(pauses.get(case.budget) or 0) - self.start))
        self.log("note", case_in_full(case))
        return {
            "kennung": f"fall-{random.getrandbits(32):08x}",
            "budget": case.budget,
            "schreibend": case.writes,
            "frist": float(self.start + case.deadline),
            "max_versuche": case.limit,
            "idempotenz": case.honours_keys,
            "abfragbar": case.allows_lookup,
        }

    def see_pauses(self, pauses: dict[str, float]) -> None:
        if self.records and (end := pauses.get(self.record.case.budget)) is not None:
            self.gap.pauses.add(end - self.start)

    def send(self, key: str | None) -> dict[str, object] | None:
        steps, calls = self.record.case.steps, self.record.calls
        with_key = f" mit Schlüssel `{key[:40]}`" if key and self.record.case.writes else ""
        # The slices of a wait may add up to a hair less, which would leave room for one more call before the deadline.
        self.elapsed = max(self.elapsed, round(self.elapsed, 4))
        self.gap.next_call_event = event = self.log("call", f"Nr. {calls + 1}{with_key}")
        step = steps[calls] if calls < len(steps) else None
        self.record.gaps.append(Gap(step, self.elapsed, event, key))
        if step is None:
            self.cut_short = True
            return None
        reply = step.reply
        header = reply.header(self.start)
        self.gap.reply_event = self.log("reply", reply_in_full(reply, header))
        return None if reply.status == LOST else {"status": reply.status, "code": reply.code, "header": header}

    def look_up(self) -> bool | None:
        if not self.record.case.allows_lookup:
            return None
        applied = any(gap.step and gap.step.reply.applied for gap in self.record.gaps)
        self.gap.lookups.append(self.elapsed)
        self.log("note", f"Nachfrage: Der Aufruf hat {'gewirkt' if applied else 'nicht gewirkt'}.")
        self.cut_short = len(self.gap.lookups) > MOST_LOOKUPS
        return applied

    def wait(self, duration: float) -> None:
        if not duration > 0:
            return
        # Slices of one wait show as one entry.
        if self.timeline[-1]["kind"] != "wait":
            self.waiting_since = self.elapsed
            self.gap.wait_event = self.log("wait", "")
        self.gap.ended = self.elapsed = self.elapsed + duration
        self.timeline[-1]["text"] = seconds(self.elapsed - self.waiting_since)
        self.cut_short = self.record.waits_forever = self.elapsed > LATEST

    def draw(self) -> float:
        self.record.draws += 1
        return self.chance

    def note(self, state: str, attempts: object, next_time: float | None) -> None:
        state, due = state[:40], None if next_time is None else next_time - self.start
        text = f"`{state}`, Versuche: {attempts}"
        if state == "UEBERGEBEN" and due is not None and 0 < due < LATEST:
            text += f", nächste Zeit: {seconds(due)}"
        self.gap.notes.append(Note(state, attempts, due, self.log("state", text)))
        self.cut_short = len(self.gap.notes) > MOST_NOTES
