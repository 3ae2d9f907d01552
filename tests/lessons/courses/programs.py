"""Right and wrong programs for the bundled exercises, as students might write them."""

CODES = """CODES = '''Throttling ThrottlingException ThrottledException RequestThrottled RequestThrottledException
TooManyRequestsException ProvisionedThroughputExceededException TransactionInProgressException RequestLimitExceeded
BandwidthLimitExceeded LimitExceededException SlowDown PriorRequestNotComplete EC2ThrottledException RequestTimeout
RequestTimeoutException'''.split()
"""
READ = "def code_und_status(a):\n    return a['Error']['Code'], a['ResponseMetadata']['HTTPStatusCode']\n"
SORT = (
    CODES + "def lohnt_wiederholung(code, status):\n    return code in CODES or status in [429, 500, 502, 503, 504]\n"
)
WAIT = "def wartezeit(n, basis, grenze, zufall):\n    return min(grenze, basis * 2 ** (n - 1)) * zufall\n"
LOOP = """\
def wiederhole(dienst, limit):
    n, pause = 0, 0.5
    while True:
        status = dienst.sende()
        n += 1
        if status not in [429, 500, 502, 503, 504] or n >= limit:
            return status
        dienst.warte(min(pause, 8))
        pause *= 2
"""
HINT = """\
import re
from datetime import datetime, timezone
FORMS = ["%a, %d %b %Y %H:%M:%S GMT", "%A, %d-%b-%y %H:%M:%S GMT", "%a %b %d %H:%M:%S %Y"]
def wartevorgabe(wert, jetzt):
    if wert is None:
        return None
    wert = wert.strip()
    if re.fullmatch("[0-9]+", wert):
        return int(wert)
    for form in FORMS:
        try:
            rest = datetime.strptime(wert, form).replace(tzinfo=timezone.utc).timestamp() - jetzt
        except ValueError:
            continue
        return rest if rest >= 0 else None
"""


def changed(program, *changes):
    assert all(old in program for old, _ in changes)
    return [program.replace(old, new) for old, new in changes]


RIGHT = {
    "cloud-fehler-aufgaben/lesen": [
        READ,
        "def code_und_status(a): return [a.get('Error', {}).get('Code'), int(a['ResponseMetadata']['HTTPStatusCode'])]",
    ],
    "cloud-fehler-aufgaben/sortieren": [
        SORT,
        *changed(SORT, ("in [429, 500, 502, 503, 504]", "== 429 or 500 <= status < 505 and status != 501")),
    ],
    "cloud-fehler-aufgaben/warten": [
        WAIT,
        "import math\nwartezeit = lambda n, b, g, z: z * min(b * math.pow(2, n) / 2, g)",
        "def wartezeit(n, b, g, z):\n    for _ in range(n - 1):\n        b += b\n    return g * z if b > g else b * z",
        "def wartezeit(n, b, g, z): return min(b * z, g * z) if n == 1 else wartezeit(n - 1, 2 * b, g, z)",
    ],
    "cloud-fehler-aufgaben/schleife": [
        LOOP,
        *changed(LOOP, ("dienst.warte(min(pause, 8))", "for _ in range(10): dienst.warte(min(pause, 8) / 10)")),
        *changed(LOOP, ("    while True:", "    dienst.warte(0)\n    while True:")),
        "def wiederhole(d, n, pause=0.5):\n    s = d.sende()\n    if n == 1 or s not in {429, 500, 502, 503, 504}:\n"
        "        return s\n    d.warte(pause)\n    return wiederhole(d, n - 1, min(8, pause * 2))",
    ],
    "api-drosselung/retry-after": [
        HINT,
        *changed(
            HINT,
            ('re.fullmatch("[0-9]+", wert)', "wert.isdecimal()"),
            ("[0-9]", r"\d"),
            ("int(wert)", "float(wert)"),
            ("rest if rest >= 0", "int(rest) if rest > 0"),
        ),
        "import calendar, email.utils\ndef wartevorgabe(w, jetzt):\n    w = (w or '').strip()\n"
        "    if w and set(w) <= set('0123456789'): return int(w)\n    try:\n"
        "        rest = calendar.timegm(email.utils.parsedate_to_datetime(w).utctimetuple()) - jetzt\n"
        "    except Exception: return None\n    return None if rest < 0 else rest",
    ],
}

WRONG = {
    "cloud-fehler-aufgaben/lesen": [
        "def code_und_status(a): return tuple(list(part.values())[0] for part in a.values())",
        *changed(
            READ,
            ("'Code'", "'Message'"),
            ("a['ResponseMetadata']['HTTPStatusCode']", "str(a['ResponseMetadata']['HTTPStatusCode'])"),
            ("a['ResponseMetadata']['HTTPStatusCode']", "503 if a['Error']['Code'] == 'SlowDown' else 404"),
        ),
    ],
    "cloud-fehler-aufgaben/sortieren": [
        *changed(SORT, *[("code in CODES", f"code in CODES and code != CODES[{n}]") for n in range(16)]),
        *changed(SORT, *[(status, "0") for status in ("429", "500", "502", "503", "504")]),
        *changed(SORT, *[("[429", f"[{status}, 429") for status in (200, 400, 403, 404, 408, 409, 501, 505)]),
        *changed(
            SORT,
            ("in [429, 500, 502, 503, 504]", "== 429 or status >= 500 and status not in (501, 505)"),
            (" or ", " and "),
            ("code in CODES", "code in CODES and status == 400"),
            ("code in CODES", "code in CODES and status < 500"),
            ("code in CODES", "code in CODES or 'Throttl' in code"),
            ("code in CODES", "any(known in code for known in CODES)"),
            ("code in CODES", "code in ' '.join(CODES)"),
        ),
    ],
    "cloud-fehler-aufgaben/warten": changed(
        WAIT,
        ("(n - 1)", "n"),
        ("(n - 1)", "n - 1"),
        ("2 ** (n - 1)", "n"),
        ("2 ** (n - 1)", "(n - 1) ** 2"),
        ("basis * 2 **", "(basis * 2) **"),
        ("min(grenze,", "min(8,"),
        ("min(grenze,", "(0 +"),
        ("basis * 2", "0.5 * 2"),
        (")) * zufall", ") * zufall)"),
        (" * zufall", ""),
        (" * zufall", " * (zufall or 1)"),
        (" * zufall", " * (1 + zufall) / 2"),
        (
            "return min(grenze, basis * 2 ** (n - 1)) * zufall",
            "return round(min(grenze, basis * 2**(n-1)) * zufall, 3)",
        ),
        ("return", "return basis * zufall if n == 1 else"),
    ),
    "cloud-fehler-aufgaben/schleife": changed(
        LOOP,
        ("n >= limit", "n > limit"),
        ("n >= limit", "n >= limit - 1"),
        ("n >= limit", "n >= 5"),
        (" or n >= limit", ""),
        ("not in [429, 500, 502, 503, 504]", "< 400"),
        ("[429,", "[429, 501,"),
        ("502, ", ""),
        ("min(pause, 8)", "pause"),
        ("pause *= 2", "pause += 0.5"),
        ("return status", "return status if status == 200 else None"),
        ("        n += 1\n", "        n += 1\n        status = dienst.sende()\n"),
    ),
    "api-drosselung/retry-after": changed(
        HINT,
        ("    if wert is None:\n        return None\n", ""),
        ("wert.strip()", "wert"),
        ("wert.strip()", "wert.lstrip()"),
        ("fullmatch", "match"),
        ("[0-9]+", "-?[0-9]+"),
        ("[0-9]+", "[0-9]*"),
        ('"[0-9]+", wert):\n        return int', '"[0-9.]+", wert):\n        return float'),
        ("int(wert)", "int(wert) or None"),
        ("int(wert)", "min(3600, int(wert))"),
        ("int(wert)", "wert"),
        ("in FORMS", "in FORMS[:2]"),
        ("in FORMS", "in FORMS[::2]"),
        (".replace(tzinfo=timezone.utc).timestamp()", ".timestamp()"),
        (".replace(tzinfo=timezone.utc).timestamp()", ".timestamp() + 3600"),
        ("- jetzt", "- datetime.now().timestamp()"),
        ("rest if rest >= 0 else None", "rest"),
        ("rest if rest >= 0 else None", "max(0, rest)"),
        ("rest if rest >= 0", "rest % 86400 if rest >= 0"),
    ),
}
