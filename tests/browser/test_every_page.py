import pytest
from django.test import Client

from tests.browser.accessibility import assert_readable_by_all
from tests.whole_site.access import ACCESS
from tests.whole_site.school import all_urls, build_school

# Each page is opened by the first of these who may.
READERS = ["visitor", "student", "teacher", "administrator"]


@pytest.mark.parametrize("who", READERS)
def test_every_page_passes_axe_in_three_schemes_and_fits_a_phone(open_browser, who):
    school = build_school()
    page, client = open_browser(school.people[who]), Client()
    if school.people[who]:
        client.force_login(school.people[who])
    faults, seen = [], 0

    for name, parameters in all_urls().items():
        if who != next((reader for reader in READERS if reader in ACCESS[name]), None):
            continue
        address = school.address(name, parameters)
        response = client.get(address)
        if response.streaming or not response.content.lstrip().lower().startswith(b"<!doctype html"):
            continue
        page.goto(address)
        seen += 1
        try:
            assert_readable_by_all(page)
        except AssertionError as fault:
            faults.append(str(fault))

    assert seen
    assert not faults, "\n\n".join(faults)
