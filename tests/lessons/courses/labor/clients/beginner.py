"""One long function with module variables, a linear backoff, a bare except, and a demo on a service of its own."""

import email.utils
from types import SimpleNamespace

gedrosselte = []


def bearbeite(fall, dienst):
    if fall.frist < dienst.jetzt():
        dienst.notiere("UEBERGEBEN", 0)
        return
    if fall.budget in dienst.pausen and dienst.pausen[fall.budget] > dienst.jetzt():
        dienst.notiere("NICHT_GESENDET", 0)
        while dienst.jetzt() < dienst.pausen[fall.budget]:
            dienst.warte(1)
    for i in range(1, fall.max_versuche + 1):
        pause = 0.3 * i * dienst.zufall()
        try:
            a = dienst.sende(fall, fall.kennung)
            print("Versuch", i, a, dict(a.header))
        except:  # noqa: E722
            a = SimpleNamespace(status=500, code=None, header={})
        if a.status == 200:
            dienst.notiere("ERLEDIGT", i)
            break
        if a.status == 429 or a.code == "ThrottlingException" or a.header.get("x-ratelimit-remaining") == "0":
            zustand = "ERNEUT" if fall.kennung in gedrosselte else "GEDROSSELT"
            gedrosselte.append(fall.kennung)
            text = a.header.get("Retry-After", "")
            if a.status == 403:
                pause = int(a.header["x-ratelimit-reset"]) - dienst.jetzt()
            elif text.isdigit():
                pause = int(text)
            elif ":" in text:
                datum = email.utils.parsedate_to_datetime(text.removesuffix(" GMT") + " GMT")
                if datum.timestamp() > dienst.jetzt():
                    pause = datum.timestamp() - dienst.jetzt()
            dienst.pausen[fall.budget] = dienst.jetzt() + pause
        elif a.status not in [500, 502, 503, 504]:
            dienst.notiere("BEHEBEN", i)
            break
        elif not fall.schreibend:
            zustand = "GESTOERT"
        else:
            dienst.notiere("UNKLAR", i)
            if fall.abfragbar and dienst.frage_nach(fall):
                dienst.notiere("ERLEDIGT", i)
                break
            if not fall.abfragbar and not fall.idempotenz:
                break
            dienst.warte(pause)
            continue
        if i == fall.max_versuche or dienst.jetzt() + pause > fall.frist:
            dienst.notiere("UEBERGEBEN", i, int(dienst.jetzt() + pause))
            break
        dienst.notiere(zustand, i)
        dienst.warte(pause)


bearbeite(SimpleNamespace(frist=0), SimpleNamespace(jetzt=lambda: 1, notiere=print))
