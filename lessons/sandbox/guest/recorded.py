# mypy: disable-error-code="import-untyped"
"""Real boto3, whose requests are answered from the job's recorded replies instead of the network."""

import contextlib
import io
from typing import Any

import boto3
import botocore.session
from botocore import awsrequest, configprovider, credentials, exceptions, handlers, httpsession, loaders, xform_name
from botocore.config import Config
from botocore.utils import ArgumentGenerator

from . import library, playback

REGION = "eu-central-1"
_call: list[Any] = []
_playback = playback.Playback()
_rehearsing = True


class NotRecordedError(Exception):
    __module__ = "sandbox"


class _Body(io.BytesIO):
    def stream(self) -> Any:
        yield self.read()


def _note_call(params: dict[str, Any], model: Any, **_: Any) -> None:
    _call[:] = model.service_model.service_name, xform_name(model.name), dict(params)


def _answer(self: object, request: Any) -> Any:
    reply: Any = {"status": 400, "headers": {}, "body": ""} if _rehearsing else _playback.answer(*_call)
    if reply is None:
        raise NotRecordedError(f"no recorded reply for {_call[0]} {_call[1]} with these parameters")
    if reply.get("lost"):
        raise exceptions.ReadTimeoutError(endpoint_url=request.url)
    headers = awsrequest.HeadersDict(reply["headers"])
    return awsrequest.AWSResponse(request.url, reply["status"], headers, _Body(reply["body"].encode()))


class _Connection:
    def __init__(self, **options: Any) -> None:
        pass

    send = _answer

    def close(self) -> None:
        pass


class _Credentials:
    def load_credentials(self) -> Any:
        return credentials.Credentials("sandbox", "sandbox")


def install() -> None:
    global _rehearsing
    # Every session shares the one loader whose cache is filled while there still are files.
    loader = loaders.Loader([str(library.STAGE / "boto3/data")])
    loader.BUILTIN_DATA_PATH = str(library.STAGE / "botocore/data")
    loader.search_paths.append(loader.BUILTIN_DATA_PATH)
    botocore.session.create_loader = lambda *_: loader
    credentials.create_credential_resolver = lambda *_, **__: _Credentials()
    configprovider.BOTOCORE_DEFAUT_SESSION_VARIABLES["region"] = ("region", "AWS_DEFAULT_REGION", REGION, None)
    handlers.BUILTIN_HANDLERS.append(("before-parameter-build", _note_call))
    for name in ("__init__", "send", "close"):
        setattr(httpsession.URLLib3Session, name, vars(_Connection)[name])

    ready = {name: boto3.client(name) for name in loader.list_available_services("service-2")}
    for name, client in ready.items():
        boto3.resource(name)
        boto3.client(name, config=Config(retries={"mode": "legacy"}))
        for kind in ("paginators-1", "waiters-2"):
            with contextlib.suppress(exceptions.DataNotFoundError):
                loader.load_service_model(name, kind, client.meta.service_model.api_version)
        _rehearse(client)
    _rehearsing = False
    create = boto3.client

    def ready_or_new(service_name: str, *arguments: Any, **options: Any) -> Any:
        # Making a client takes most of the fast lane's time, so the first plain one is made already.
        if not arguments and options in ({}, {"region_name": REGION}) and service_name in ready:
            return ready.pop(service_name)
        return create(service_name, *arguments, **options)

    boto3.client = ready_or_new


def _rehearse(client: Any) -> None:
    """Fills boto3's caches of shapes, handlers and patterns for the everyday operations."""
    model = client.meta.service_model
    for name in model.operation_names:
        if name.endswith(("Object", "ObjectsV2", "Item", "Query", "Message", "QueueUrl", "QueueAttributes")):
            shape = model.operation_model(name).input_shape
            skeleton = ArgumentGenerator(use_member_names=True).generate_skeleton(shape)
            params = {key: skeleton[key] for key in shape.required_members}
            params |= {key: {"id": {"S": "1"}} for key in ("Key", "Item") if isinstance(params.get(key), dict)}
            with contextlib.suppress(exceptions.ClientError, exceptions.ParamValidationError):
                getattr(client, xform_name(name))(**params)
