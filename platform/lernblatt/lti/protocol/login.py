"""The first half of a launch: the platform announces somebody, and the site sends them back for proof."""

from typing import Any, cast

from django.core.cache import cache
from django.db.models import CharField
from django.http import HttpRequest, HttpResponse
from pylti1p3.contrib.django.launch_data_storage.cache import DjangoCacheDataStorage
from pylti1p3.contrib.django.oidc_login import DjangoOIDCLogin
from pylti1p3.contrib.django.session import DjangoSessionService
from pylti1p3.deployment import Deployment
from pylti1p3.registration import Registration
from pylti1p3.tool_config.abstract import ToolConfAbstract

from lernblatt.lti.models import Platform
from lernblatt.lti.protocol.keys import registration_of
from lernblatt.lti.refusals import Cause, Refusal
from lessons.prepared import Prepared, Slot

_with_issuer = Prepared(lambda: Platform.objects.filter(issuer=Slot("issuer", CharField())).order_by("-pk"))


def registrations_of(issuer: str) -> list[Platform]:
    """The newest first. Raises Refusal if there is none."""
    if issuer.isprintable() and (platforms := _with_issuer(issuer=issuer)):
        return platforms
    raise Refusal(Cause.PLATFORM, issuer)


class OnePlatform(ToolConfAbstract[Any]):
    """The library's settings, for a platform that has been looked up already."""

    def __init__(self, platform: Platform) -> None:
        self.platform = platform

    def find_registration_by_issuer(self, iss: str, *args: Any, **kwargs: Any) -> Registration:
        return registration_of(self.platform)

    def find_registration_by_params(self, iss: str, client_id: str, *args: Any, **kwargs: Any) -> Registration:
        return registration_of(self.platform)

    def find_deployment(self, iss: str, deployment_id: str) -> Deployment | None:
        known = str(deployment_id) in self.platform.deployments.splitlines()
        return Deployment().set_deployment_id(deployment_id) if known else None

    def find_deployment_by_params(self, iss: str, deployment_id: str, *args: Any, **kwargs: Any) -> Deployment | None:
        return self.find_deployment(iss, deployment_id)


class SingleUseNonces(DjangoSessionService):
    _launch_data_lifetime = 10 * 60

    def check_nonce(self, nonce: str) -> bool:
        # One DELETE, which only one of any number of simultaneous requests can win.
        return cache.delete(self.data_storage._prepare_key(self._get_key("nonce", nonce)))

    def check_state_is_valid(self, state: str, id_token_hash: str) -> bool:
        """The library would let a launch that it has seen before pass without its cookie."""
        return False


def library_parts(request: HttpRequest) -> dict[str, Any]:
    return {
        "session_service": SingleUseNonces(cast(Any, request)),
        "launch_data_storage": cast(Any, DjangoCacheDataStorage)(),
    }


def send_for_proof(request: HttpRequest, platform: Platform, launch_url: str) -> HttpResponse:
    login = DjangoOIDCLogin(request, cast(Any, OnePlatform(platform)), **library_parts(request))
    return login.redirect(launch_url)
