"""Every request that the site serves, as a table for each area."""

from benchmarks.steps import (
    accounts,
    answering,
    assignments,
    courses,
    editor,
    gradebook,
    groups,
    joining,
    lti,
    marking,
    privacy,
    reading,
    targets,
)

AREAS = [reading, answering, accounts, groups, joining, assignments, marking, gradebook, privacy, courses, editor, lti]
STEPS = [step for area in [*AREAS, targets] for step in area.STEPS]
