"""A course page around lti1p3platform, which was written by others and does all the protocol's work."""

from django.http import HttpResponse, JsonResponse
from django.urls import reverse
from django.utils.html import format_html
from lti1p3platform.framework.django.message_launch import DjangoLTI1P3MessageLaunch
from lti1p3platform.framework.django.oidc_login import DjangoAPIOIDCLogin
from lti1p3platform.framework.django.request import DjangoRequest
from lti1p3platform.framework.django.response import wrap_json_resp
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.membership import Context
from lti1p3platform.registration import Registration
from lti1p3platform.score import UpdateScoreStatus
from lti1p3platform.service_connector import AssignmentsGradesService, NamesRoleProvisioningService

from tests.lernblatt.lti.mock_platform import INSTRUCTOR, LEARNER, OnLoopback, key_pair

PEOPLE = {"tina": ("Tina Thal", INSTRUCTOR), "ada": ("Ada Alt", LEARNER), "ben": ("Ben Berg", LEARNER)}
PAGE = """<!doctype html><html lang="de"><title>Kurs</title>
<iframe title="Tool" src="{}" width="1100" height="650"></iframe>"""


def using(base, **methods):
    """A subclass of `base`, of whose many abstract methods only these are ever called."""
    return type(base.__name__, (base,), dict.fromkeys(base.__abstractmethods__) | methods)


class IndependentPlatform(OnLoopback):
    def __init__(self, server_url, browsed_url=None):
        super().__init__()
        self.items, self.scores = [], []
        tool, (private, public) = browsed_url or server_url, key_pair("platform")
        registration = (
            Registration()
            .set_iss(self.url)
            .set_client_id("lernblatt")
            .set_deployment_id("1")
            .set_oidc_login_url(tool + reverse("lti:login"))
            .set_launch_url(tool + reverse("lti:launch"))
            .set_deeplink_launch_url(tool + reverse("lti:launch"))
            .set_tool_key_set_url(server_url + reverse("lti:jwks"))
            .set_platform_private_key(private)
            .set_platform_public_key(public)
        )
        self.settings = using(
            LTI1P3PlatformConfAbstract, init_platform_config=lambda own: setattr(own, "_registration", registration)
        )()

    def course(self, request):
        return HttpResponse(format_html(PAGE, f"/open?{request.GET.urlencode()}"))

    def open(self, request):
        login = using(DjangoAPIOIDCLogin, get_lti_message_hint=lambda _: request.GET.get("to", "work"))
        return login(request, self.settings).initiate_login(request.GET["as"])

    def auth(self, request):
        subject = request.GET["login_hint"]
        name, role = PEOPLE[subject]
        launch = DjangoLTI1P3MessageLaunch(DjangoRequest(request), self.settings)
        launch.set_user_data(subject, [role], name)
        launch.set_launch_context_claim("c1", context_title="Informatik 11")
        launch.set_nrps(f"{self.url}/members")
        if request.GET["lti_message_hint"] == "choose":
            launch.set_dl(f"{self.url}/chosen")
        else:
            launch.set_resource_link_claim("l1")
            launch.set_custom_parameters_claim(self.items[0]["custom"])
            launch.set_ags(f"{self.url}/column", f"{self.url}/column/1")
        return launch.lti_launch()

    def chosen(self, request):
        self.items = self.settings.validate_deeplinking_resp(request.POST.dict())
        return HttpResponse(format_html("Added {}", self.items[0]["title"]))

    def keys(self, request):
        return JsonResponse(self.settings.get_jwks())

    def token(self, request):
        return JsonResponse(self.settings.get_access_token(request.POST.dict()))

    def members(self, request):
        rows = [{"user_id": subject, "name": name, "roles": [role]} for subject, (name, role) in PEOPLE.items()]
        service = using(
            NamesRoleProvisioningService,
            get_member_data_page=lambda _: {"content": rows, "has_next": False},
            get_context_by_id=lambda _: Context("c1", "inf11", "Informatik 11"),
        )(DjangoRequest(request), self.settings, f"{self.url}/members")
        return wrap_json_resp(service.handle_resp(service.handle_get_members))

    def column(self, request):
        def keep(_service, _line_item, score):
            self.scores.append(score)
            return UpdateScoreStatus.SUCCESS

        service = using(AssignmentsGradesService, update_score=keep)(DjangoRequest(request), self.settings, self.url)
        return wrap_json_resp(service.handle_resp(service.handle_update_score, line_item_id="1"))
