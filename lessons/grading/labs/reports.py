"""What a service says about one scenario. Its author is not trusted, so this is checked and cut to size."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, TypeAdapter, ValidationError

from lessons.grading.text import shortened
from lessons.grading.verdicts import BrokenGrader
from lessons.wording import message

MAX_EVENTS = 40
MAX_TEXT = 300

Text = Annotated[str, AfterValidator(lambda text: shortened(text, MAX_TEXT))]


class Event(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    kind: Literal["call", "reply", "wait", "state", "note"]
    text: Text
    time: Annotated[str, AfterValidator(lambda text: shortened(text, 16))] = ""


class Report(BaseModel):
    model_config = ConfigDict(extra="forbid")

    # Has no default, so that a service that forgets it passes nobody.
    fault: Text | None
    fault_at: int | None = None
    caption: Text = ""
    timeline: list[Event] = []
    # Set by the referee: what the service raised when it was asked something.
    failure: Text = ""

    def excerpt(self) -> range:
        """The events that are kept: the first ones or, in a long timeline, those that lead up to the fault."""
        end = min(len(self.timeline), max(MAX_EVENTS, (self.fault_at or 0) + 3))
        return range(max(0, end - MAX_EVENTS), end)


_reports = TypeAdapter(dict[str, Report])


def read_reports(data: object) -> dict[str, Report]:
    try:
        return _reports.validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = shortened("/".join(map(str, first["loc"])), 80)
        cause = message("The service's report is not valid at `%(place)s`: %(cause)s", place=place, cause=first["msg"])
        raise BrokenGrader(cause) from None
