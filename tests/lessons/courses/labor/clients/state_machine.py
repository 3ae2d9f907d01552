"""A state machine that waits in slices, counts its keys, prints a lot, and tidies up its pauses."""

from __future__ import annotations

import contextlib
import itertools
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum

Zustand = StrEnum("Zustand", {name: name for name in ["ERLEDIGT", "BEHEBEN", "GESTOERT", "UNKLAR", "UEBERGEBEN"]})
FORMEN = "%a, %d %b %Y %H:%M:%S GMT", "%A, %d-%b-%y %H:%M:%S GMT", "%a %b %d %H:%M:%S %Y"
nummern = itertools.count(1)


@dataclass
class Automat:
    fall: object
    dienst: object
    schluessel: int
    versuche: int = 0
    drosselungen: int = 0
    bis: float = 0

    def beginne(self):
        self.bis = max(self.dienst.pausen.get(self.fall.budget, 0), self.dienst.jetzt())
        return self.plane("NICHT_GESENDET") if self.bis > self.dienst.jetzt() or self.zu_spaet() else self.sende

    def zu_spaet(self):
        return self.bis >= self.fall.frist or self.versuche >= self.fall.max_versuche

    def notiere(self, zustand):
        print(self, "-" * 2000)
        self.dienst.notiere(zustand, self.versuche, self.bis)

    def plane(self, zustand):
        if self.zu_spaet():
            return self.notiere(Zustand.UEBERGEBEN)
        self.notiere(zustand)
        return self.warte

    def warte(self):
        if (rest := self.bis - self.dienst.jetzt()) <= 0:
            self.dienst.pausen.pop(self.fall.budget, None)
            return self.sende
        self.dienst.warte(min(rest, 0.7))
        return self.warte

    def sende(self):
        self.versuche += 1
        self.bis = self.dienst.jetzt() + min(8, 0.5 * 2 ** (self.versuche - 1)) * (1 - self.dienst.zufall())
        try:
            antwort = self.dienst.sende(self.fall, self.schluessel)
        except TimeoutError:
            return self.gestoert
        if antwort.status == 429 or antwort.code == "ThrottlingException" or "X-RateLimit-Reset" in antwort.header:
            self.lies_vorgabe(antwort.header)
            self.dienst.pausen[self.fall.budget] = self.bis
            self.drosselungen += 1
            return self.plane("GEDROSSELT" if self.drosselungen == 1 else "ERNEUT")
        if antwort.status in (500, 502, 503, 504):
            return self.gestoert
        return self.notiere(Zustand.ERLEDIGT if antwort.status == 200 else Zustand.BEHEBEN)

    def lies_vorgabe(self, header):
        wert = header.get("RETRY-AFTER", "")
        zeiten = [float(header.get("x-ratelimit-reset", 0))]
        with contextlib.suppress(ValueError):
            zeiten.append(self.dienst.jetzt() + int(wert))
        for form in FORMEN:
            with contextlib.suppress(ValueError):
                zeiten.append(datetime.strptime(wert, form).replace(tzinfo=UTC).timestamp())
        if max(zeiten) >= self.dienst.jetzt():
            self.bis = max(zeiten)

    def gestoert(self):
        if not self.fall.schreibend:
            return self.plane(Zustand.GESTOERT)
        if self.fall.abfragbar and self.dienst.frage_nach(self.fall):
            self.notiere(Zustand.UNKLAR)
            return self.notiere(Zustand.ERLEDIGT)
        if self.fall.abfragbar or self.fall.idempotenz:
            return self.plane(Zustand.UNKLAR)
        return self.notiere(Zustand.UNKLAR)


def bearbeite(fall, dienst):
    schritt = Automat(fall, dienst, next(nummern)).beginne
    while schritt:
        schritt = schritt()
    return "fertig"
