"""Recursion, equal jitter, a jittered hint, a uuid as key, and states recorded after the wait."""

import calendar
import uuid
from email.utils import parsedate


def vorgabe(header, jetzt):
    if header.get("X-RateLimit-Remaining") == "0":
        return int(header["X-RateLimit-Reset"]) - jetzt
    wert = header.get("retry-after") or ""
    if wert.isdigit():
        return int(wert)
    if (teile := parsedate(wert)) and calendar.timegm(teile) >= jetzt:
        return calendar.timegm(teile) - jetzt
    return None


def versuch(fall, dienst, nummer, schluessel, drosselungen):
    try:
        antwort = dienst.sende(fall, schluessel=schluessel)
        status, code, header = antwort.status, antwort.code, antwort.header
    except TimeoutError:
        status, code, header = 504, "", {}
    if status == 200:
        return dienst.notiere("ERLEDIGT", nummer)
    gedrosselt = status == 429 or "Throttl" in code or header.get("x-ratelimit-remaining") == "0"
    if not gedrosselt and status not in (500, 502, 503, 504):
        return dienst.notiere("BEHEBEN", nummer)
    unklar = fall.schreibend and not gedrosselt
    if unklar:
        dienst.notiere("UNKLAR", nummer)
        if not (fall.idempotenz or fall.abfragbar):
            return None
        if fall.abfragbar and dienst.frage_nach(fall):
            return dienst.notiere("ERLEDIGT", nummer)
    dauer = vorgabe(header, dienst.jetzt())
    haelfte = min(8, 2**nummer / 4) / 2
    dauer = haelfte + haelfte * dienst.zufall() if dauer is None else dauer + dienst.zufall()
    if gedrosselt:
        dienst.pausen.update({fall.budget: dienst.jetzt() + dauer})
    if nummer == fall.max_versuche or dienst.jetzt() + dauer >= fall.frist:
        return dienst.notiere(zustand="UEBERGEBEN", versuche=nummer, naechste_zeit=dienst.jetzt() + dauer)
    dienst.warte(sekunden=dauer)
    if not unklar:
        dienst.notiere(("ERNEUT" if drosselungen else "GEDROSSELT") if gedrosselt else "GESTOERT", nummer)
    return versuch(fall, dienst, nummer + 1, schluessel, drosselungen + gedrosselt)


def bearbeite(fall, dienst):
    if dienst.jetzt() >= fall.frist:
        return dienst.notiere("UEBERGEBEN", 0)
    if (rest := dienst.pausen.get(fall.budget, 0) - dienst.jetzt()) > 0:
        dienst.warte(rest + dienst.zufall())
        dienst.notiere("NICHT_GESENDET", 0)
    return versuch(fall, dienst, 1, uuid.uuid4(), 0)
