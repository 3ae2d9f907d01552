"""Dynamic registration: the platform's administrator pastes one address, and the two sites exchange the rest."""

import secrets
from dataclasses import dataclass
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from django.templatetags.static import static
from django.utils import timezone
from pylti1p3.dynamic_registration import DynamicRegistration

from lernblatt.accounts.codes import digest
from lernblatt.lti.addresses import ToolAddresses
from lernblatt.lti.forms import PlatformForm
from lernblatt.lti.models import Problem, RegistrationLink
from lernblatt.lti.origins import origin_of
from lernblatt.lti.protocol.calls import PlatformSession
from lernblatt.lti.protocol.claims import LINE_ITEM_SCOPE, MEMBER_SCOPE, SCORE_SCOPE
from lernblatt.lti.protocol.failures import CallFailed
from lernblatt.lti.protocol.keys import tool_key

LIFETIME = timedelta(days=7)
TOOL_CONFIGURATION = "https://purl.imsglobal.org/spec/lti-tool-configuration"


def issue_registration_link() -> str:
    """Returns its secret, and voids any earlier link."""
    tool_key()
    secret = secrets.token_urlsafe(24)
    RegistrationLink.objects.all().delete()
    RegistrationLink.objects.create(digest=digest(secret), expires_at=timezone.now() + LIFETIME)
    return secret


def take_registration_link(secret: str) -> RegistrationLink | None:
    """Only one caller gets it. Saving it makes it valid again."""
    links = RegistrationLink.objects.filter(digest=digest(secret), expires_at__gt=timezone.now())
    link = links.first()
    return link if links.delete()[0] else None


@dataclass
class Registering(DynamicRegistration):
    tool: ToolAddresses
    configuration_url: str
    token: str

    client_name = "Lernblatt"

    def get_request_session(self) -> PlatformSession:
        return PlatformSession({origin_of(self.configuration_url)} - {""})

    def get_openid_configuration_endpoint(self) -> str:
        return self.configuration_url

    def get_registration_token(self) -> Any:
        return self.token or None

    def get_openid_configuration(self) -> dict[str, Any]:
        configuration = super().get_openid_configuration()
        # Otherwise one platform could pass for another, and log in as its users.
        if origin_of(configuration["issuer"]) != origin_of(self.configuration_url):
            raise CallFailed(Problem.FOREIGN)
        return configuration

    def get_initiate_login_uri(self) -> str:
        return self.tool.login

    def get_jwks_uri(self) -> str:
        return self.tool.key_set

    def get_redirect_uris(self) -> list[str]:
        return [self.tool.launch]

    def get_target_link_uri(self) -> str:
        return self.tool.launch

    def get_domain(self) -> str:
        return urlsplit(self.tool.site).netloc

    def get_logo_uri(self) -> str:
        return self.tool.site + static("lessons/base/icon.svg")

    def get_scopes(self) -> list[str]:
        return [SCORE_SCOPE, LINE_ITEM_SCOPE, MEMBER_SCOPE]

    def get_claims(self) -> list[str]:
        return ["iss", "sub", "name", "given_name", "family_name"]

    def get_messages(self) -> list[dict[str, str]]:
        return [{"type": "LtiDeepLinkingRequest", "target_link_uri": self.tool.launch}]

    def complete_registration(
        self, openid_configuration: dict[str, Any], openid_registration: dict[str, Any]
    ) -> PlatformForm:
        """The platform's answers pass the same checks as an administrator's."""
        return PlatformForm(
            {
                "name": urlsplit(openid_configuration["issuer"]).netloc[:100],
                "issuer": openid_configuration["issuer"],
                "client_id": openid_registration["client_id"],
                "deployments": openid_registration[TOOL_CONFIGURATION].get("deployment_id"),
                "login_url": openid_configuration["authorization_endpoint"],
                "token_url": openid_configuration["token_endpoint"],
                "key_set_url": openid_configuration["jwks_uri"],
                "token_audience": openid_configuration.get("authorization_server"),
            }
        )
