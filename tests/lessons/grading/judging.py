from lessons.grading.keys import Key
from lessons.grading.rules import read_rules


def key(kind, answers, detail="", lang="de", **rules):
    return Key(kind, [answers] if kind == "open" else answers.split(";"), detail, read_rules(kind, rules), lang)


def cases(**answers_by_verdict):
    return [(answer, verdict) for verdict, answers in answers_by_verdict.items() for answer in answers]
