"""The site is on localhost and the platform on 127.0.0.1, which a browser takes for two different sites."""

import re

from django.urls import reverse
from playwright.sync_api import expect

from lernblatt.lti.models import Platform
from tests.browser.accessibility import assert_accessible, assert_fits
from tests.lernblatt.lti.independent_platform import IndependentPlatform
from tests.lernblatt.lti.mock_platform import MockPlatform
from tests.lernblatt.lti.steps import run_jobs, signed_choice, store_tool_key


def answer_rightly(place):
    place.locator('[name="a.elefant/name"]').fill("Elefant")
    place.get_by_role("button", name="Prüfen").first.click()
    expect(place.get_by_text("1 von 4 richtig").first).to_be_visible()


def test_inside_a_frame_a_teacher_adds_a_lesson_a_student_answers_and_the_mark_goes_back(
    open_browser, live_server, make_lesson
):
    make_lesson()
    store_tool_key()
    with IndependentPlatform(live_server.url) as platform:
        platform.registered()
        teacher = open_browser()
        teacher.goto(f"{platform.url}/course?as=tina&to=choose")
        frame = teacher.frame_locator("iframe")
        frame.get_by_label("Lektion probe").check()
        frame.get_by_label("Benotet").check()
        frame.get_by_role("button", name="Zum Kurs hinzufügen").click()
        expect(frame.get_by_text("Added Lektion probe")).to_be_visible()

        student = open_browser()
        student.goto(f"{platform.url}/course?as=ada")
        answer_rightly(student.frame_locator("iframe"))
        run_jobs()

        assert [(score["userId"], score["scoreGiven"]) for score in platform.scores] == [("ada", 1)]
        assert platform.scores[0]["scoreMaximum"] == platform.items[0]["lineItem"]["scoreMaximum"]
        # The login belongs to the platform's frame alone.
        student.goto("/")
        expect(student.get_by_role("link", name="Anmelden", exact=True).first).to_be_visible()

        teacher.goto(f"{platform.url}/open?as=tina")
        expect(teacher.locator(".facts")).to_contain_text(re.compile(r"Angekommen\s*1"))
        expect(teacher.get_by_text("sind 2 Lernende")).to_be_visible()
        assert_accessible(teacher)
        assert_fits(teacher)


def test_where_a_frame_gets_no_cookies_the_launch_goes_on_in_a_new_window(open_browser, live_server, make_lesson):
    # Over plain HTTP, Chromium takes no cookie of any kind from a frame on another site.
    with IndependentPlatform(live_server.url, live_server.url.replace("localhost", "laptop.test")) as platform:
        platform.registered()
        platform.items = [{"custom": {"lernblatt": signed_choice(platform, make_lesson())}}]
        page = open_browser()
        page.goto(f"{platform.url}/course?as=ada")

        with page.context.expect_page() as opened:
            page.frame_locator("iframe").get_by_role("link", name="Lernblatt öffnen").click()

        answer_rightly(opened.value)
        assert platform.calls.count("auth") == 1
        assert {"name": "sessionid", "sameSite": "Lax"} in [
            {"name": cookie["name"], "sameSite": cookie["sameSite"]} for cookie in page.context.cookies()
        ]


def test_a_platform_can_frame_the_site_only_after_registering_with_the_pasted_address(
    open_browser, live_server, administrator
):
    store_tool_key()
    page = open_browser(administrator)
    page.goto(reverse("lti:platforms"))
    page.get_by_role("button", name="Registrierungsadresse erzeugen").click()
    pasted = page.locator("#registration-url").inner_text()
    assert_accessible(page)
    assert_fits(page)

    with MockPlatform() as platform:
        page.goto(f"{platform.url}/openid")
        add_frame = "url => document.body.append(Object.assign(document.createElement('iframe'), {src: url}))"
        with page.expect_console_message(lambda message: "frame-ancestors" in message.text):
            page.evaluate(add_frame, live_server.url)

        page.evaluate("addEventListener('message', event => document.title = event.data.subject)")
        page.evaluate(add_frame, f"{pasted}?openid_configuration={platform.url}/openid&registration_token=once")

        expect(page).to_have_title("org.imsglobal.lti.close")
        assert Platform.objects.get().issuer == platform.url
