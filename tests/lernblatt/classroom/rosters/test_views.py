import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from lernblatt.accounts.models import User
from tests.factories import GroupFactory, TeacherFactory
from tests.lernblatt.classroom.rosters.reading.test_sources import TABLE, workbook
from tests.lernblatt.classroom.rosters.test_command import SAMPLES


@pytest.fixture
def group(client, teacher):
    client.force_login(teacher)
    return GroupFactory(teachers=[teacher])


def preview(client, group, file=None, **data):
    if file:
        data["file"] = SimpleUploadedFile("liste", file)
    return client.post(reverse("rosters:import", args=[group.pk]), data)


def confirm(client, group, page):
    return client.post(reverse("rosters:confirm", args=[group.pk]), {"preview": page.context["sealed"]}, follow=True)


def logins(group):
    return sorted(group.memberships.values_list("student__given_name", "external_login"))


def test_a_preview_shows_what_is_skipped_and_keeps_nothing(client, group):
    page = preview(client, group, (SAMPLES / "iserv-benutzer.csv").read_bytes())

    assert "Şule" in page.text
    assert "Deactivated or has left" in page.text
    assert "01.05.2008" not in page.text
    assert User.objects.count() == 1
    assert all(key.startswith("_auth") for key in dict(client.session))


def test_a_double_click_adds_nobody_twice_and_still_ends_at_the_slips(client, group):
    page = preview(client, group, (SAMPLES / "ilias-mitglieder.csv").read_bytes())

    confirm(client, group, page)
    slips = confirm(client, group, page)

    assert group.students.count() == 5
    assert "Aydoğdu" in slips.text
    assert "sheet=" in slips.redirect_chain[0][0]
    assert group.memberships.get(external_login="st101").external_id == "0048110"


def test_importing_again_leaves_the_printed_slips_valid(client, group):
    printed = confirm(client, group, preview(client, group, text="Null, Jana")).redirect_chain[0][0]

    slips = confirm(client, group, preview(client, group, text="Null, Jana\nAlt, Tim"))

    assert group.students.count() == 2
    assert ("Tim" in slips.text, "Jana" in slips.text) == (True, False)
    assert "Jana" in client.get(printed).text


def test_a_later_list_supplies_ids_but_never_guesses_between_namesakes(client, group):
    confirm(client, group, preview(client, group, text="Null, Jana\nAlt, Tim\nAlt, Tim"))

    page = confirm(client, group, preview(client, group, text="Name;Vorname;Login\nNull;Jana;j\nAlt;Tim;t\nAlt;Tim;u"))

    assert logins(group) == [("Jana", "j"), ("Tim", ""), ("Tim", "")]
    assert "Nobody needs a new slip" in page.text


def test_an_error_keeps_the_pasted_text_as_text(client, group):
    page = preview(client, group, text="Y?ld?r?m, <b>Ayse</b>")

    assert "Letters were lost" in page.text
    assert "\nY?ld?r?m, &lt;b&gt;Ayse&lt;/b&gt;</textarea>" in page.text
    assert "<b>Ayse" not in page.text


def test_the_teacher_picks_one_of_several_sheets(client, group):
    page = preview(client, group, workbook(FI24A=TABLE, FI24B=[TABLE[0], ["Alt", "Tim"]]))

    confirm(client, group, preview(client, group, text=dict(page.context["sheets"])["FI24B"]))

    assert logins(group) == [("Tim", "")]


def test_a_preview_counts_only_for_its_own_group(client, group, teacher):
    page = preview(client, group, text="Null, Jana")

    assert "expired" in confirm(client, GroupFactory(teachers=[teacher]), page).text
    client.force_login(TeacherFactory())
    assert confirm(client, group, page).status_code == 404
    assert not User.objects.filter(family_name="Null").exists()


def test_five_thousand_students_are_imported_in_bulk(client, group, django_assert_max_num_queries):
    page = preview(client, group, text="Name;Vorname\n" + "".join(f"Müller{n % 900};Lukas\n" for n in range(5000)))

    with django_assert_max_num_queries(200):
        client.post(reverse("rosters:confirm", args=[group.pk]), {"preview": page.context["sealed"]})

    assert group.students.count() == 5000


def import_and_remove(client, group, text):
    confirm(client, group, preview(client, group, text=text))
    student = group.students.get()
    client.post(reverse("groups:remove", args=[group.pk, student.pk]))
    assert not group.students.exists()
    return student


@pytest.mark.parametrize("again", ["Null, Jana", "Vorname;Nachname;Anmeldename\nJana;Neu;jn"])
def test_a_removed_student_comes_back_with_the_same_account(client, group, again):
    jana = import_and_remove(client, group, "Vorname;Nachname;Anmeldename\nJana;Null;jn")

    page = preview(client, group, text=again)
    confirm(client, group, page)

    assert "Will come back" in page.text
    assert list(group.memberships.values_list("student", "external_login")) == [(jana.pk, "jn")]


def test_a_namesake_with_another_login_does_not_get_a_removed_student_s_account(client, group):
    jana = import_and_remove(client, group, "Vorname;Nachname;Anmeldename\nJana;Null;jn")

    confirm(client, group, preview(client, group, text="Vorname;Nachname;Anmeldename\nJana;Null;jn2"))

    assert group.students.get() != jana


def test_a_student_who_is_taken_back_keeps_the_login_name_for_exports(client, group):
    jana = import_and_remove(client, group, "Vorname;Nachname;Anmeldename\nJana;Null;jn")

    client.post(reverse("groups:take-back", args=[group.pk, jana.pk]))

    assert logins(group) == [("Jana", "jn")]
