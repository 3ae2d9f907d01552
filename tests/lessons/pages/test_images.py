import pytest

from lessons.catalog.files import store_files, stored_files
from lessons.catalog.models import Course
from lessons.catalog.revisions import add_revision


@pytest.mark.parametrize(
    ("audience", "public", "status"), [("public", True, 200), ("public", False, 404), ("teachers", True, 404)]
)
def test_an_images_address_needs_a_login_unless_visitors_can_read_the_course(client, student, audience, public, status):
    lesson = Course.objects.create(slug="fotos", audience=audience).lessons.create(slug="klasse")
    files = store_files({"klasse.png": b"picture"})
    add_revision(lesson, f"---\ntitle: Klasse\npublic: {public}\n---\n![Wir](klasse.png)", files)
    address = stored_files(files).url("klasse.png")

    assert client.get(address).status_code == status
    client.force_login(student)
    assert client.get(address).content == b"picture"
