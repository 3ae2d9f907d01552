"""The site's key pair, and a platform's registration in the library's terms."""

from functools import lru_cache
from typing import Any, cast

from cryptography.hazmat.primitives.serialization import load_pem_private_key
from pylti1p3.dynamic_registration import generate_key_pair
from pylti1p3.registration import Registration

from lernblatt.lti.models import Platform, ToolKey


def tool_key() -> ToolKey:
    """Made on first use. Of two nodes that make one at once, both use the one that was stored first."""
    if key := ToolKey.objects.filter(pk=1).first():
        return key
    private, public = generate_key_pair(3072)
    return ToolKey.objects.get_or_create(pk=1, defaults={"private": private, "public": public})[0]


def tool_key_set() -> dict[str, Any]:
    """Empty on a site that has never begun to register a platform."""
    return {"keys": [Registration.get_jwk(public) for public in ToolKey.objects.values_list("public", flat=True)]}


def registration_of(platform: Platform) -> Registration:
    return (
        Registration()
        .set_issuer(platform.issuer)
        .set_client_id(platform.client_id)
        .set_auth_login_url(platform.login_url)
        .set_auth_token_url(platform.token_url)
        .set_auth_audience(platform.token_audience)
        .set_key_set_url(platform.key_set_url)
    )


def signing_registration(platform: Platform) -> Registration:
    key = tool_key()
    return registration_of(platform).set_tool_private_key(_parsed(key.private)).set_tool_public_key(key.public)


@lru_cache(maxsize=2)
def _parsed(private: str) -> str:
    # Parsing takes far longer than signing. The library hands the key to PyJWT, which takes either form.
    return cast(str, load_pem_private_key(private.encode(), None))
