"""Each area keeps its own models; Django finds them through this module."""

import lernblatt.classroom.assignments.models
import lernblatt.classroom.gradebook.models
import lernblatt.classroom.groups.models
import lernblatt.classroom.marking.models  # noqa: F401
