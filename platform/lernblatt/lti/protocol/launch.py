"""The second half of a launch: the library's checks one by one, so that each refusal can name its cause."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, cast

import jwt
from django.http import HttpRequest
from django.utils import timezone
from jwcrypto.common import JWException  # type: ignore[import-untyped]
from pylti1p3.contrib.django.message_launch import DjangoMessageLaunch
from pylti1p3.exception import LtiException
from pylti1p3.registration import TKeySet

from lernblatt.lti.models import Platform
from lernblatt.lti.protocol.calls import PlatformSession
from lernblatt.lti.protocol.claims import LTI, Claims
from lernblatt.lti.protocol.failures import CallFailed, calling
from lernblatt.lti.protocol.keys import registration_of
from lernblatt.lti.protocol.login import OnePlatform, library_parts, registrations_of
from lernblatt.lti.refusals import Cause, Refusal

KEYS_FRESH_FOR = timedelta(hours=1)
# Bad launches must not make the site hammer a platform.
KEYS_ASKED_AT_MOST_EVERY = timedelta(seconds=10)


class Launch(DjangoMessageLaunch):
    def __init__(self, request: HttpRequest, platform: Platform) -> None:
        super().__init__(request, OnePlatform(platform), **library_parts(request))
        self.platform = platform
        self.set_auto_validation(enable=False)
        # The nonce shows that the token is new, so a platform whose clock is ahead does no harm.
        self.set_jwt_verify_options({"verify_aud": False, "verify_iat": False, "verify_nbf": False, "require": ["exp"]})

    def fetch_public_key(self, key_set_url: str) -> TKeySet:
        return cast(TKeySet, self.platform.key_set)

    def check_signature(self) -> None:
        self._registration = registration_of(self.platform)
        with _refusing(Cause.SIGNATURE):
            try:
                self.validate_jwt_signature()
            except LtiException as error:
                if isinstance(error.__cause__, jwt.ExpiredSignatureError):
                    raise Refusal(Cause.EXPIRED) from error
                raise


def checked_launch(request: HttpRequest) -> tuple[Platform, Claims]:
    """Raises Refusal."""
    with _refusing(Cause.MALFORMED):
        body = jwt.decode(request.POST["id_token"], options={"verify_signature": False})
        platform = _addressed_platform(body)
    with _refusing(Cause.COOKIES):
        launch = Launch(request, platform)
        launch.validate_state()
    with _refusing(Cause.MALFORMED):
        launch.validate_jwt_format()
    with _refusing(Cause.NONCE):
        if not re.fullmatch(r"[0-9a-f]{64}", body["nonce"]):
            raise Refusal(Cause.NONCE)
        launch.validate_nonce()
    _check_signature(launch)
    with _refusing(Cause.DEPLOYMENT, str(body.get(f"{LTI}deployment_id", ""))):
        launch.validate_deployment()
    with _refusing(Cause.MALFORMED):
        launch.validate_message()
        return platform, Claims.model_validate(body)


def _addressed_platform(body: Mapping[str, Any]) -> Platform:
    """The library looks only at the first audience, and not at `azp`."""
    audiences = body["aud"] if isinstance(body.get("aud"), list) else [body.get("aud")]
    # Where a token has several audiences, `azp` must say to which of them it was issued.
    party = body.get("azp") or (audiences[0] if len(audiences) == 1 else None)
    for platform in registrations_of(body["iss"]):
        if platform.client_id == party and party in audiences:
            return platform
    raise Refusal(Cause.AUDIENCE)


def _check_signature(launch: Launch) -> None:
    _renew_keys(launch.platform, older_than=KEYS_FRESH_FOR)
    try:
        launch.check_signature()
    except Refusal as refusal:
        if refusal.cause is not Cause.SIGNATURE:
            raise
        # The platform may have changed its keys.
        if _renew_keys(launch.platform, older_than=KEYS_ASKED_AT_MOST_EVERY):
            launch.check_signature()
        elif launch.platform.key_set:
            raise
        else:
            raise Refusal(Cause.KEYS) from refusal


def _renew_keys(platform: Platform, *, older_than: timedelta) -> bool:
    """While the platform's key set cannot be fetched, the copy stays in use."""
    if platform.key_set_asked_at and timezone.now() - platform.key_set_asked_at < older_than:
        return False
    try:
        with calling(), PlatformSession(platform.origins) as session:
            platform.key_set = {"keys": [dict(key) for key in session.get(platform.key_set_url).json()["keys"]]}
    except CallFailed:
        changed = {}
    else:
        changed = {"key_set": platform.key_set}
    platform.key_set_asked_at = timezone.now()
    Platform.objects.filter(pk=platform.pk).update(key_set_asked_at=platform.key_set_asked_at, **changed)
    return bool(changed)


@contextmanager
def _refusing(cause: Cause, detail: str = "") -> Iterator[None]:
    try:
        yield
    # The library takes the shape of a message on trust.
    except (LtiException, jwt.PyJWTError, JWException, ValueError, LookupError, TypeError, AttributeError) as error:
        raise Refusal(cause, detail) from error
