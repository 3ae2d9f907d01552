"""tenacity runs the loop, with the service's clock as its sleep."""

from email.utils import mktime_tz, parsedate_tz

from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential


class NochNicht(Exception):
    def __init__(self, zustand, vorgabe=None):
        self.zustand, self.vorgabe = zustand, vorgabe


def vorgabe(header, jetzt):
    wert = header.get("Retry-After", "")
    if wert.isdigit():
        return int(wert)
    ende = mktime_tz(parsedate_tz(wert)) if parsedate_tz(wert) else int(header.get("x-ratelimit-reset", 0))
    return ende - jetzt if ende >= jetzt else None


def bearbeite(fall, dienst):
    aufrufe, drosselungen = [], []

    def sende():
        aufrufe.append(dienst.jetzt())
        try:
            antwort = dienst.sende(fall, f"{fall.kennung}/1" if fall.idempotenz else None)
        except TimeoutError:
            return stoerung()
        if antwort.status == 429 or antwort.code == "ThrottlingException" or "x-ratelimit-reset" in antwort.header:
            drosselungen.append(antwort)
            raise NochNicht("ERNEUT" if drosselungen[1:] else "GEDROSSELT", vorgabe(antwort.header, dienst.jetzt()))
        if antwort.status in (500, 502, 503, 504):
            return stoerung()
        return ["ERLEDIGT" if antwort.status == 200 else "BEHEBEN"]

    def stoerung():
        if not fall.schreibend:
            raise NochNicht("GESTOERT")
        if fall.abfragbar and dienst.frage_nach(fall):
            return ["UNKLAR", "ERLEDIGT"]
        if fall.abfragbar or fall.idempotenz:
            raise NochNicht("UNKLAR")
        return ["UNKLAR"]

    def wartezeit(stand):
        grund = stand.outcome.exception()
        dauer = grund.vorgabe or wait_exponential(multiplier=0.5, max=8)(stand) * dienst.zufall()
        if grund.zustand in ("GEDROSSELT", "ERNEUT"):
            dienst.pausen[fall.budget] = dienst.jetzt() + dauer
        return dauer

    if fall.frist <= dienst.jetzt():
        dienst.notiere("UEBERGEBEN", 0)
        return
    if dienst.pausen.get(fall.budget, 0) > dienst.jetzt():
        dienst.notiere("NICHT_GESENDET", 0)
    dienst.warte(dienst.pausen.get(fall.budget, 0) - dienst.jetzt())
    wiederholung = Retrying(
        sleep=dienst.warte,
        retry=retry_if_exception_type(NochNicht),
        wait=wartezeit,
        stop=stop_after_attempt(fall.max_versuche)
        | (lambda stand: dienst.jetzt() + stand.upcoming_sleep >= fall.frist),
        before_sleep=lambda stand: dienst.notiere(stand.outcome.exception().zustand, stand.attempt_number),
        retry_error_callback=lambda stand: ["UEBERGEBEN"],
    )
    for zustand in wiederholung(sende):
        dienst.notiere(zustand, len(aufrufe), dienst.pausen.get(fall.budget))
