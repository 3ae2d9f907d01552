"""Everyday German and English words that change, or do not change, what an answer says. All are folded."""


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


FILLERS = _set(
    """der die das den dem des ein eine einen einem einer eines es ist sind heisst heißt lautet waere nennt man sich
    ich glaube denke also so sogenannte sogenannter sogenanntes antwort loesung begriff fachbegriff gemeint auch
    nur wieder ebenfalls englisch engl deutsch auf
    the a an it is its are called i think answer term"""
)
# They hold a sentence together, and say nothing on their own about its subject.
SMALL_WORDS = FILLERS | _set(
    """du er sie wir ihr mich mir ihn ihm uns ihnen mein meine meinen meinem meiner sein seine seinen seinem seiner ihre
    ihren dies diese dieser diesen diesem dieses jeder jede jeden jedem jedes alle allen alles etwas was wer ne nen
    an am ans auf aus bei beim bis durch fuer im in ins mit nach pro per je um von vom vor zu zum zur ueber innerhalb
    und aber sondern dann danach davor darauf daraufhin dazu dazwischen deshalb deswegen daher darum weil da denn
    damit dass sodass wenn falls ob als wie sobald nachdem bevor statt anstatt anstelle
    erst zuerst zunaechst anschliessend anschließend schon noch jetzt nun immer jeweils stets mal einfach halt eben doch
    sehr ganz bisschen gerade hier dort einmal zusaetzlich insgesamt usw etc z b zb bsp bspw beispiel beispielsweise
    vorher wegen werde
    bin war waren wird werden wurde wurden habe hab hat haben hatte kann koennen muss muessen soll sollen will darf
    mache macht machen
    you we my of to for on at by with after before and but then if when so that each every be will get gets e g"""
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
