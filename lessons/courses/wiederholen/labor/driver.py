"""Runs beside the student's code: gives it `fall` and `dienst`, and passes on all that it does. It knows no rule."""

import math
import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any

Ask = Callable[[object], Any]

# A wait in hundredths of a second would cost more requests than a run has time for. So once a wait
# has come in so many slices, the further ones are collected, and passed on before any other request.
EINZELNE_SCHEIBEN = 25
SAMMELN_BIS = 0.5


class Daten:
    def __init__(self, **werte: object) -> None:
        vars(self).update(werte)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={wert!r}' for name, wert in vars(self).items())})"


class Fall(Daten):
    pass


class Antwort(Daten):
    pass


class Header(Mapping[str, str]):
    def __init__(self, zeilen: dict[str, str]) -> None:
        self._zeilen = {name.lower(): (name, wert) for name, wert in zeilen.items()}

    def __getitem__(self, name: str) -> str:
        if name.lower() not in self._zeilen:
            raise KeyError(name)
        return self._zeilen[name.lower()][1]

    def __iter__(self) -> Iterator[str]:
        return (name for name, _ in self._zeilen.values())

    def __len__(self) -> int:
        return len(self._zeilen)

    def __repr__(self) -> str:
        return repr(dict(self))


def als_zahl(wert: Any) -> float | None:
    return float(wert) if hasattr(wert, "__float__") and math.isfinite(wert) else None


class Dienst:
    def __init__(self, ask: Ask) -> None:
        self._ask = ask
        self.pausen: dict[str, float] = {}
        self._scheiben = 0
        self._gesammelt = 0.0

    def _frage(self, verb: str, *argumente: object) -> Any:
        if self._gesammelt:
            self._gib_weiter()
        if verb == "sende":
            self._scheiben = 0
        pausen = {budget: als_zahl(ende) for budget, ende in self.pausen.items() if isinstance(budget, str)}
        return self._ask([verb, pausen, *argumente])

    def _gib_weiter(self) -> None:
        sekunden, self._gesammelt = self._gesammelt, 0.0
        self._frage("warte", sekunden)

    def sende(self, fall: Fall, schluessel: object = None) -> Antwort:
        antwort = self._frage("sende", None if schluessel is None else str(schluessel))
        if antwort is None:
            raise TimeoutError("Die Antwort des Dienstes ging verloren.")
        return Antwort(status=antwort["status"], code=antwort["code"], header=Header(antwort["header"]))

    def frage_nach(self, fall: Fall) -> bool:
        gewirkt = self._frage("frage_nach")
        if gewirkt is None:
            raise RuntimeError("Nachfragen geht nur, wenn fall.abfragbar wahr ist.")
        return bool(gewirkt)

    def jetzt(self) -> float:
        return time.time() + self._gesammelt if self._gesammelt else float(self._frage("jetzt"))

    def zufall(self) -> float:
        return float(self._frage("zufall"))

    def warte(self, sekunden: float) -> None:
        if als_zahl(sekunden) is None:
            raise TypeError(f"dienst.warte braucht eine Zahl, bekam aber {sekunden!r}.")
        self._scheiben += 1
        if sekunden > 0 and self._scheiben > EINZELNE_SCHEIBEN and self._gesammelt + float(sekunden) < SAMMELN_BIS:
            self._gesammelt += float(sekunden)
        else:
            self._gesammelt += max(0.0, float(sekunden))
            self._gib_weiter()

    def notiere(self, zustand: str, versuche: int, naechste_zeit: float | None = None) -> None:
        if not isinstance(zustand, str):
            raise TypeError(f"dienst.notiere braucht den Zustand als Text, bekam aber {zustand!r}.")
        if als_zahl(versuche) is None:
            raise TypeError(f"dienst.notiere braucht für versuche eine Zahl, bekam aber {versuche!r}.")
        self._frage("notiere", zustand, versuche, als_zahl(naechste_zeit))


def drive(student: dict[str, Any], ask: Ask) -> None:
    if not callable(student.get("bearbeite")):
        raise LookupError("Ihr Programm braucht eine Funktion bearbeite(fall, dienst).")
    while True:
        dienst = Dienst(ask)
        while angaben := dienst._frage("fall"):
            student["bearbeite"](Fall(**angaben), dienst)
        if not dienst._frage("weiter"):
            return
