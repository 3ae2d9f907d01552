from lessons.grading.keys import make_key


def key(kind, answers, detail="", lang="de", **rules):
    return make_key(kind, [answers] if kind == "open" else answers.split(";"), detail, rules, lang)


def cases(**answers_by_verdict):
    return [(answer, verdict) for verdict, answers in answers_by_verdict.items() for answer in answers]
