"""Everyday German and English words that change, or do not change, what an answer says. All are folded."""


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


FILLERS = _set(
    """der die das den dem des ein eine einen einem einer eines es ist sind heisst heißt lautet waere nennt man sich
    ich glaube denke also so sogenannte sogenannter sogenanntes antwort loesung begriff fachbegriff gemeint auch
    nur wieder ebenfalls englisch engl deutsch auf
    the a an it is its are called i think answer term"""
)
CODE_LABELS = _set("code fehler fehlercode status statuscode error errorcode nummer nr als as mit with")
APPROXIMATELY = _set("ca circa zirka etwa ungefaehr rund genau exakt ergebnis about approx roughly exactly result ~")
NEGATIONS = _set(
    """nicht nich nix nichts kein keine keinen keinem keiner keines nie niemals niemand ohne weder keinesfalls
    gegenteil falsch verboten sinnlos unnoetig zwecklos außer ausser verzichten verzichte verzichtet weglassen
    unterlassen vermeiden except
    not no never without neither nor nobody don doesn isn dont cannot"""
)
ALTERNATIVES = _set("oder od bzw beziehungsweise entweder vielleicht eventuell evtl vllt or either maybe perhaps")
REASONS = _set("weil da denn wegen because since")
YES = _set("ja j jo jep jup jawohl yes y yep wahr true ✓ ✔ ✅ 👍")
NO = _set("nein n ne nee noe no nope falsch false nicht nie niemals ✗ ✘ ❌ 👎")
