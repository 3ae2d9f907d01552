"""Each area keeps its own models; Django finds them through this module."""

import lessons.catalog.models
import lessons.reader.models
import lessons.work.models  # noqa: F401
