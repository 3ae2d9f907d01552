"""The parts of a platform's messages that the site uses."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

LTI = "https://purl.imsglobal.org/spec/lti/claim/"
DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings"
GRADE_SERVICE = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
MEMBER_SERVICE = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"

SCORE_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
LINE_ITEM_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem"
MEMBER_SCOPE = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"

# The library reads only what follows the "#": Learner#Instructor would teach, and Instructor#Lecturer would not.
TEACHING_ROLE = re.compile(
    r"(http://purl\.imsglobal\.org/vocab/lis/v2/membership[#/])?(Instructor|Administrator|TeachingAssistant)(#\w+)?"
)


def _one_line(text: str) -> str:
    return re.sub(r"[\s\x00-\x1f]+", " ", text).strip()[:150]


Id = Annotated[str, Field(pattern=r"^[^\x00]{1,255}$")]
Text = Annotated[str, BeforeValidator(lambda value: value or ""), Field(pattern=r"^[^\x00]*$")]
Name = Annotated[str, BeforeValidator(lambda value: value or ""), AfterValidator(_one_line)]
# PHP writes an empty object as [].
Bag = Annotated[dict[str, Any], BeforeValidator(lambda value: value or {})]


class Part(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, defer_build=True)


class Person(Part):
    """A row of the member list."""

    subject: Id = Field(alias="user_id")
    roles: list[str] = []
    status: Text = "Active"
    name: Name = ""
    given_name: Name = ""
    family_name: Name = ""

    @property
    def teaches(self) -> bool:
        """In this course. A role in the institution or the system counts for nothing."""
        return any(map(TEACHING_ROLE.fullmatch, self.roles))

    @property
    def names(self) -> tuple[str, str] | None:
        """Given and family name, or None where the platform keeps them to itself."""
        if self.given_name or self.family_name:
            return self.given_name, self.family_name
        given, _, family = self.name.rpartition(" ")
        return (given, family) if family else None


class Place(Part):
    id: Id
    title: Name = ""
    label: Name = ""


class GradeService(Part):
    scope: list[Text] = []
    lineitem: Text = ""
    lineitems: Text = ""


class MemberService(Part):
    context_memberships_url: Text = ""


class Claims(Person):
    """A launch: who comes, from where, and what for."""

    subject: Id = Field(alias="sub")
    roles: list[str] = Field(alias=f"{LTI}roles")
    message_type: Literal["LtiResourceLinkRequest", "LtiDeepLinkingRequest"] = Field(alias=f"{LTI}message_type")
    deployment: Id = Field(alias=f"{LTI}deployment_id")
    course: Place | None = Field(None, alias=f"{LTI}context")
    activity: Place | None = Field(None, alias=f"{LTI}resource_link")
    custom: Bag = Field({}, alias=f"{LTI}custom")
    deep_linking: Bag = Field({}, alias=DEEP_LINKING)
    grades: GradeService = Field(default_factory=GradeService, alias=GRADE_SERVICE)
    members: MemberService = Field(default_factory=MemberService, alias=MEMBER_SERVICE)

    @property
    def picks_content(self) -> bool:
        return self.message_type == "LtiDeepLinkingRequest"
