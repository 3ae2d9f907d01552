"""A small learning platform on loopback. It answers as the specifications and Moodle's source say, and fails on cue."""

import json
import threading
import time
import uuid
from datetime import datetime
from functools import cache
from socketserver import ThreadingMixIn
from urllib.parse import parse_qsl, urlsplit
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer, make_server

import jwt
from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpResponse, JsonResponse
from django.urls import reverse
from jwcrypto.jwk import JWK
from pylti1p3.dynamic_registration import generate_key_pair

from lernblatt.lti.models import Platform

LTI = "https://purl.imsglobal.org/spec/lti/claim/"
GRADES = "https://purl.imsglobal.org/spec/lti-ags/"
MEMBERS = "https://purl.imsglobal.org/spec/lti-nrps/"
ROLES = "http://purl.imsglobal.org/vocab/lis/v2/"
LEARNER, INSTRUCTOR = f"{ROLES}membership#Learner", f"{ROLES}membership#Instructor"


@cache
def key_pair(name):
    return generate_key_pair(2048)


@cache
def key(name):
    return JWK.from_pem(key_pair(name)[0].encode())


class Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True
    request_queue_size = 64


class Quiet(WSGIRequestHandler):
    def log_message(self, *args):
        pass


class OnLoopback:
    """Serves /name/… with the method `name`."""

    def __init__(self):
        self.calls = []
        self.server = make_server("127.0.0.1", 0, self.application, Server, Quiet)
        self.url = f"http://127.0.0.1:{self.server.server_port}"

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.server.shutdown()
        self.server.server_close()

    def application(self, environ, start_response):
        request = WSGIRequest(environ)
        name = request.path.split("/")[1]
        self.calls.append(name)
        response = self.answer(name, request)
        start_response(f"{response.status_code} {response.reason_phrase}", list(response.items()))
        return [response.content]

    def answer(self, name, request):
        return getattr(self, name, lambda _: HttpResponse(status=404))(request)

    def registered(self):
        return Platform.objects.create(
            name="Probe-Moodle",
            issuer=self.url,
            client_id="lernblatt",
            deployments="1\n2",
            login_url=f"{self.url}/auth",
            token_url=f"{self.url}/token",
            key_set_url=f"{self.url}/keys",
        )


class MockPlatform(OnLoopback):
    def __init__(self):
        super().__init__()
        self.signing_key, self.tokens, self.people, self.gradebook, self.columns = "platform", {}, [], {}, []
        # For each address, the answers to give before the true one.
        self.mishaps = {}
        self.delay = 0
        self.configuration = {
            "issuer": self.url,
            "authorization_endpoint": f"{self.url}/auth",
            "token_endpoint": f"{self.url}/token",
            "jwks_uri": f"{self.url}/keys",
            "registration_endpoint": f"{self.url}/register",
            "https://purl.imsglobal.org/spec/lti-platform-configuration": {"product_family_code": "mock"},
        }

    def answer(self, name, request):
        time.sleep(self.delay)
        # Closing a connection with an unread body would reset it.
        assert request.body is not None
        try:
            return self.mishaps.get(name, []).pop(0)
        except IndexError:
            return super().answer(name, request)

    def fail(self, name, status, times=1, body="", **headers):
        self.mishaps[name] = [HttpResponse(body, status=status, headers=headers)] * times

    def openid(self, request):
        return JsonResponse(self.configuration)

    def register(self, request):
        if request.headers.get("Authorization") != "Bearer once":
            return HttpResponse(status=401)
        self.tool = json.loads(request.body)
        deployed = {"https://purl.imsglobal.org/spec/lti-tool-configuration": {"deployment_id": "1"}}
        return JsonResponse({**self.tool, **deployed, "client_id": "lernblatt"})

    def keys(self, request):
        return JsonResponse({"keys": [key(self.signing_key).export_public(as_dict=True)]})

    def token(self, request):
        tool_key = key_pair("tool")[1]
        jwt.decode(request.POST["client_assertion"], tool_key, ["RS256"], audience=f"{self.url}/token")
        token = uuid.uuid4().hex
        self.tokens[f"Bearer {token}"] = request.POST["scope"].split()
        return JsonResponse({"access_token": token, "token_type": "Bearer", "expires_in": 3600})

    def permits(self, request, scope):
        return scope in self.tokens.get(request.headers.get("Authorization"), [])

    def members(self, request):
        if not self.permits(request, f"{MEMBERS}scope/contextmembership.readonly"):
            return HttpResponse(status=401)
        start = int(request.GET.get("from", 0))
        response = JsonResponse({"members": self.people[start : start + 2]})
        if start + 2 < len(self.people):
            # Both forms are valid.
            response["Link"] = f"<{self.url}/members?from={start + 2}>; rel=" + ("next" if start else '"next"')
        return response

    def lineitems(self, request):
        if not self.permits(request, f"{GRADES}scope/lineitem"):
            return HttpResponse(status=401)
        if request.method == "GET":
            return JsonResponse(self.columns, safe=False)
        self.columns.append({**json.loads(request.body), "id": f"{self.url}/column/made"})
        return JsonResponse(self.columns[-1], status=201)

    def column(self, request):
        if not self.permits(request, f"{GRADES}scope/score"):
            return HttpResponse(status=401)
        assert request.path.endswith("/scores")
        assert request.content_type == "application/vnd.ims.lis.v1.score+json"
        score = json.loads(request.body)
        score["second"] = int(datetime.fromisoformat(score["timestamp"]).timestamp())
        if self.gradebook.get(score["userId"], {"second": 0})["second"] >= score["second"]:
            return HttpResponse(status=409)
        self.gradebook[score["userId"]] = score
        return HttpResponse()

    @property
    def points(self):
        return {subject: score.get("scoreGiven") for subject, score in self.gradebook.items()}

    def claims(self, subject="ada", *, roles=(LEARNER,), course="c1", activity="l1", choice="", **more):
        return {
            "iss": self.url,
            "aud": "lernblatt",
            "sub": subject,
            "iat": int(time.time()),
            "exp": int(time.time()) + 60,
            f"{LTI}version": "1.3.0",
            f"{LTI}message_type": "LtiResourceLinkRequest",
            f"{LTI}deployment_id": "1",
            f"{LTI}roles": list(roles),
            f"{LTI}context": {"id": course, "title": f"Kurs {course}"},
            f"{LTI}resource_link": {"id": activity},
            f"{LTI}custom": {"lernblatt": choice} if choice else [],
            f"{GRADES}claim/endpoint": {
                "scope": [f"{GRADES}scope/score"],
                "lineitem": f"{self.url}/column/{activity}?type_id=1",
            },
            **more,
        }

    def begin_login(self, client, **options):
        """Returns what the tool asks of the platform."""
        login = {"iss": self.url, "client_id": "lernblatt", "login_hint": "x"}
        response = client.post(reverse("lti:login"), login, headers={"Sec-Fetch-Dest": "document"}, **options)
        return dict(parse_qsl(urlsplit(response["Location"]).query))

    def proof(self, asked, claims, signed_with=None):
        signer, named = key(signed_with or self.signing_key), {"kid": key(self.signing_key)["kid"]}
        token = jwt.encode({"nonce": asked["nonce"], **claims}, signer.get_op_key("sign"), "RS256", named)
        return {"state": asked["state"], "id_token": token}

    def launch(self, client, *args, **options):
        return client.post(reverse("lti:launch"), self.proof(self.begin_login(client), self.claims(*args, **options)))
