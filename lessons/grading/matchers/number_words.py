"""German and English number words, turned into digits."""

import re
from functools import cache

from lessons.grading.matchers.units import UNITS
from lessons.grading.text import fold

_GERMAN = "null eins zwei drei vier fuenf sechs sieben acht neun zehn elf zwoelf dreizehn vierzehn fuenfzehn sechzehn"
_GERMAN += " siebzehn achtzehn neunzehn zwanzig dreißig vierzig fuenfzig sechzig siebzig achtzig neunzig"
_ENGLISH = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_ENGLISH += " seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"
_FRACTIONS = {
    "0,5": "halb halbe halben einhalb einehalbe einerhalben half halfa ahalf onehalf",
    "0,25": "viertel einviertel eineviertel quarter aquarter onequarter",
    "0,75": "dreiviertel threequarters",
    "1,5": "anderthalb",
}
_ARTICLES = ("ein", "eine", "einer", "einen", "einem")
_LONGEST_RUN = 4


@cache
def _numerals() -> dict[str, str]:
    values = [*range(20), *range(20, 100, 10)]
    german, english = (dict(zip(values, names.split(), strict=True)) for names in (_GERMAN, _ENGLISH))
    prefix = german | {1: "ein"}
    for tens in range(20, 100, 10):
        for ones in range(1, 10):
            german[tens + ones] = f"{prefix[ones]}und{german[tens]}"
            english[tens + ones] = english[tens] + english[ones]
    found = {name: value for names in (german, english) for value, name in names.items()} | {"zwo": 2}
    for names, hundred, link in ((german, "hundert", "und"), (english, "hundred", "and")):
        for count in range(1, 10):
            for start in ("", "ein", "one") if count == 1 else (names[count],):
                found[start + hundred] = count * 100
                for rest in range(1, 100):
                    found[start + hundred + names[rest]] = count * 100 + rest
                    found[start + hundred + link + names[rest]] = count * 100 + rest
    for count in range(1, 20):
        found[f"{prefix[count]}tausend"] = found[f"{english[count]}thousand"] = count * 1000
    digits = {name.replace("ß", "ss"): str(value) for name, value in (found | {"tausend": 1000}).items()}
    digits |= {f"{prefix[count]}einhalb": f"{count},5" for count in range(1, 20)}
    return digits | {name: value for value, names in _FRACTIONS.items() for name in names.split()}


def with_digits(text: str) -> str:
    """`eine halbe Sekunde` gives `0,5 Sekunde`. `eine` counts as 1 only before a unit."""
    parts = re.split(r"([^\W\d_]+)", text)  # words at the odd places
    result, place = [parts[0]], 1
    while place < len(parts):
        word, after, run = parts[place], place, ""
        for end in range(place, min(len(parts), place + 2 * _LONGEST_RUN), 2):
            run += fold(parts[end]).replace("ß", "ss")
            if run in _numerals():
                word, after = _numerals()[run], end
            if parts[end + 1] not in (" ", "-"):
                break
        if word.lower() in _ARTICLES and fold("".join(parts[place + 1 : place + 3])).strip() in UNITS:
            word = "1"
        result += [word, parts[after + 1]]
        place = after + 2
    return re.sub(r"(?i)(?<=\d) (?:komma|punkt|point) (\d+(?: \d\b)*)", _decimals, "".join(result))


def _decimals(found: re.Match[str]) -> str:
    return "," + found[1].replace(" ", "")
