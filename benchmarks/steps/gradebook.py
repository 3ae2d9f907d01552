"""The gradebook and its exports. The one of 300 by 20 is among the targets."""

from benchmarks.steps.step import BATCH, TEACHER, Ask, get, post
from lernblatt.classroom.gradebook.exports.files import EXPORTS

OWN_SCALE = {"kind": "own", "own": "1 ab 90\n2 ab 75\n3 ab 60\n4 ab 45\n5 ab 20\n6 ab 0"}
STEPS = [
    get("gradebook:show", TEACHER),
    get("gradebook:show", TEACHER, Ask(query={"tasks": "hidden"}), "without tasks"),
    get("gradebook:scale", TEACHER),
    post("gradebook:scale", TEACHER, Ask(OWN_SCALE), to="gradebook:show"),
    *(
        get(
            "gradebook:export",
            TEACHER,
            Ask(kind=kind),
            kind,
            sizes=(30, 300),
            slow=BATCH,
            rounds=1 if "answers" in kind else None,
        )
        for kind in EXPORTS
    ),
]
