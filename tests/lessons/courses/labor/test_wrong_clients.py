import re

import pytest

from lessons.format.blocks.base import Answer
from lessons.grading.labs.findings import try_program
from lessons.grading.verdicts import Verdict
from lessons.wording import in_english

BACKOFF = "min(8, 0.5 * 2 ** (versuche - 1)) * dienst.zufall()"
GIVE_UP = 'dienst.notiere("UEBERGEBEN", versuche, naechste_zeit)'
PAUSE = "dienst.pausen[fall.budget] = naechste_zeit"
NOT_SENT = 'dienst.notiere("NICHT_GESENDET", 0, beginn)'
SEND = "dienst.sende(fall, schluessel)"
WAIT = "dienst.warte(wartezeit)"

# What is replaced in the solution and by what, the scenarios to play, and what the last of them must say.
MISTAKES = {
    "retries everything": ('else "fehler"', 'else "stoerung"', "7", "nach 404 wiederholt"),
    "retries 501": ("in (500, 502, 503, 504)", ">= 500", "7", "nach 501 wiederholt"),
    "takes any 403 for a throttle": ("403 and limit_leer(antwort)", "403", "7", "nach 403 wiederholt"),
    "shortens the hint": ("return int(wert)", "return 2", "1", r"nach 2 s wiederholt, der Dienst verlangte \d+ s"),
    "shortens the hint a little": ("return int(wert)", "return int(wert) - 0.01", "1", "der Dienst verlangte"),
    "overstays the hint": ("return int(wert)", "return int(wert) + 1.01", "1", "höchstens eine Sekunde mehr"),
    "reads a naive date": (".replace(tzinfo=timezone.utc)", "", "10", "der Dienst verlangte"),
    "ignores the reset header": ("not wert and limit_leer(antwort)", "False", "12", "der Dienst verlangte"),
    "waits until reset as seconds": ("ende - jetzt if", "ende if", "12", "verlangte nur"),
    "obeys a negative hint": ("wert.isdecimal()", "wert.lstrip('-').isdecimal()", "11", "sofort wiederholt"),
    "obeys a past date": ("ende - jetzt if ende >= jetzt else None", "max(0, ende - jetzt)", "11", "sofort"),
    "puts status before code": ("antwort.code in DROSSELUNGSCODES or", "", "11", "`BEHEBEN` notiert, richtig ist `GED"),
    "forgets 502": ("502, ", "", "8", "richtig ist `GESTOERT`"),
    "trusts a 500 on a write": ("if fall.schreibend", "if fall.schreibend and antwort.status != 500", "14", "doppelt"),
    "never says ERNEUT": ("schon_gedrosselt = True", "pass", "2", "richtig ist `ERNEUT`"),
    "has no jitter": (" * dienst.zufall()", "", "3", "fehlt der Jitter"),
    "has its own randomness": ("dienst.zufall()", "__import__('random').uniform(0.6, 1)", "3", "zufall.* nicht auf"),
    "ignores what it drew": ("dienst.zufall()", "max(0.8, dienst.zufall())", "3", "egal was"),
    "caps the jitter away": (BACKOFF, "min(8, 2 ** (versuche - 2) * dienst.zufall())", "9", "egal was"),
    "has no cap": ("min(8,", "min(99,", "9", "höchstens 8 s"),
    "doubles once too often": ("(versuche - 1)", "versuche", "3", "höchstens 0,5 s"),
    "backs off constantly": (BACKOFF, "0.5 * dienst.zufall()", "3", "wachsen"),
    "stops growing early": ("min(8,", "min(4,", "9", "wachsen"),
    "tries once too often": (">= fall.max_versuche", "> fall.max_versuche", "9", "Alle 8 Versuche"),
    "assumes five attempts": ("fall.max_versuche", "5", "9", "Erst 5 von 8"),
    "restarts the deadline": ("naechste_zeit >= fall.frist", "wartezeit >= 60", "4", "nicht vor der Frist"),
    "assumes a minute": ("naechste_zeit >= fall.frist", "naechste_zeit >= beginn + 60", "4", "nicht vor der Frist"),
    "sends after the deadline": ("beginn >= fall.frist", "False", "18", "Frist war schon abgelaufen"),
    "waits after the last call": (GIVE_UP, f"{GIVE_UP}; {WAIT}", "9", "kein Aufruf mehr"),
    "waits before giving up": (GIVE_UP, f"{WAIT}; {GIVE_UP}", "4", "kein Aufruf mehr"),
    "gives up with two states": (GIVE_UP, f"dienst.notiere(zustand, versuche); {GIVE_UP}", "4", "`ERNEUT` notiert"),
    "names no next time": (GIVE_UP, GIVE_UP.replace(", naechste_zeit", ""), "4", "fehlt `naechste_zeit`"),
    "names a duration": (GIVE_UP, GIVE_UP.replace("naechste_zeit", "wartezeit"), "4", "stimmt nicht"),
    "counts from zero": ("(zustand, versuche,", "(zustand, versuche - 1,", "1", "`versuche=0`"),
    "waits before the first call": ("versuche = 0", "versuche = 0; dienst.warte(0.1)", "6", "vor dem ersten"),
    "looks up where it cannot": ("if not fall.abfragbar:", "if False:", "5", "Nachfragen geht nur"),
    "resends an unclear write": ('"UNKLAR" and not fall.idempotenz', '"UNKLAR" and fall.abfragbar', "14", "doppelt"),
    "trusts a 504": ("if fall.schreibend else", "if fall.schreibend and not antwort else", "14", "doppelt"),
    "fears a refused write": (
        'art == "drosselung":',
        'art == "drosselung" and not fall.schreibend:',
        "13",
        "GEDROSSELT",
    ),
    "has a key per attempt": (SEND, "dienst.sende(fall, str(versuche))", "15", "neuen Schlüssel"),
    "adds the key late": (SEND, "dienst.sende(fall, schluessel if versuche > 1 else None)", "15", "keinen Schlüssel"),
    "has one key for all": ("fall.kennung", "'abc'", "15", "anderer Fall"),
    "does not look up": ("dienst.frage_nach(fall)", "True", "16", "nicht mit `dienst.frage_nach"),
    "looks up late": ("dienst.frage_nach(fall)", f"{WAIT} or dienst.frage_nach(fall)", "16", "sofort nach"),
    "ignores the lookup": ("dienst.frage_nach(fall)", "dienst.frage_nach(fall) or True", "16", "zu viel"),
    "pauses the wrong budget": (PAUSE, PAUSE.replace("budget", "kennung"), "17", "kein Zeitpunkt"),
    "pauses all budgets": ("get(fall.budget, 0)", "get(next(iter(dienst.pausen), 0), 0)", "17", "hatte keine Pause"),
    "ignores a pause": ("dienst.pausen.get(fall.budget, 0)", "0", "17", "Pause bis"),
    "sets no pause when giving up": (PAUSE, f"if naechste_zeit < fall.frist: {PAUSE}", "17", "kein Zeitpunkt"),
    "sets a pause only when giving up": (PAUSE, f"if naechste_zeit >= fall.frist: {PAUSE}", "1 17", "Szenario 1"),
    "sets a pause only for a hint": (PAUSE, f"if wartezeit > 1: {PAUSE}", "3 17", "Szenario 3"),
    "says NICHT_GESENDET twice": (NOT_SENT, f"{NOT_SENT}; {NOT_SENT}", "17", "zu viel"),
    "never says NICHT_GESENDET": (NOT_SENT, "pass", "17", "fehlt der Zustand `NICHT_GESENDET`"),
}


@pytest.mark.parametrize(("old", "new", "ids", "sentence"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_caught_and_named(lab, old, new, ids, sentence):
    scenarios = [scenario for scenario in lab.bench.scenarios if scenario.id in ids.split()]
    assert lab.solution.count(old) == 1

    *earlier, last = try_program(lab.bench, scenarios, lab.solution.replace(old, new), seed=3).findings

    assert all(finding.passed for finding in earlier)
    assert re.search(sentence, in_english(last.fault).replace("\N{NO-BREAK SPACE}", " "))


@pytest.mark.parametrize(
    "body",
    [
        "pass",
        "dienst.notiere('UEBERGEBEN', 0)",
        *(
            f"with suppress(TimeoutError): dienst.sende(fall)\n    dienst.notiere('{state}', 1)"
            for state in ("ERLEDIGT", "BEHEBEN", "UNKLAR")
        ),
        "while dienst._ask(['weiter', {}]): pass",
    ],
)
def test_doing_the_same_whatever_happens_earns_nothing(lab, body):
    code = f"from contextlib import suppress\ndef bearbeite(fall, dienst):\n    {body}\n"

    outcome = lab.grade(Answer("code", code))

    assert (outcome.verdict, set(outcome.shares.values())) == (Verdict.WRONG, {0})


@pytest.mark.parametrize(
    ("action", "sentence"),
    [
        ("dienst.sende(fall)", "noch einmal gesendet"),
        ("dienst.warte(1)", "vor dem ersten Aufruf"),
        ("dienst.jetzt()", "im Kreis"),
        ("dienst.notiere('ERLEDIGT', 0)", "zu viel"),
    ],
)
def test_endless_requests_are_ended_even_under_a_bare_except(lab, action, sentence):
    code = f"def bearbeite(fall, dienst):\n  while True:\n    try: {action}\n    except: pass"

    (finding,) = try_program(lab.bench, lab.bench.scenarios[:1], code, seed=0).findings

    assert sentence in in_english(finding.fault)


def test_a_misnamed_function_is_told_the_right_name(lab):
    outcome = lab.grade(Answer("code", "def bearbeiten(fall, dienst): pass"))

    assert "bearbeite(fall, dienst)" in in_english(outcome.feedback)
