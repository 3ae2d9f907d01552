from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from lessons.catalog.models import File, Manuscript
from tests.lessons.authoring.steps import HEAD, url


def save(client, lesson, source, version=0, writer="tab", sequence=1):
    form = {"source": source, "version": version, "writer": writer, "sequence": sequence}
    return client.post(url("save", lesson), form, headers={"HX-Request": "true"})


def upload(client, lesson, name, content, description="Eine [Karte]"):
    form = {"image": SimpleUploadedFile(name, content), "description": description}
    return client.post(url("image", lesson), form, headers={"HX-Request": "true"})


def photo(colour):
    exif, output = Image.Exif(), BytesIO()
    exif[0x013B] = "Name der Fotografin"
    Image.new("RGB", (30, 20), colour).save(output, "JPEG", exif=exif)
    return output.getvalue()


def test_the_later_of_two_editors_gets_the_others_text_and_overwrites_nothing(client, lesson):
    save(client, lesson, "erster Text")

    reply = save(client, lesson, "zweiter Text", writer="other")

    assert (reply.status_code, reply.json()["source"]) == (409, "erster Text")
    assert Manuscript.objects.get().source == "erster Text"


def test_a_tab_neither_clashes_with_itself_nor_is_undone_by_its_own_late_request(client, lesson):
    for sequence in (1, 3, 2):
        assert save(client, lesson, f"Text {sequence}", sequence=sequence).status_code == 200

    assert Manuscript.objects.get().source == "Text 3"


def test_a_late_request_does_not_bring_back_what_the_author_has_undone(client, lesson):
    for source, sequence in [("gut", 1), ("gut", 3), ("vertippt", 2)]:
        save(client, lesson, source, sequence=sequence)

    assert Manuscript.objects.get().source == "gut"


def test_a_text_with_mistakes_is_saved_and_each_is_named_at_its_line(client, lesson):
    source = f"{HEAD}![<b>](fehlt.png)\n\n:::{{tabel}}\n:::\n"

    problems = save(client, lesson, source).json()["problems"]

    assert 'data-line="4"' in problems
    assert 'data-line="6"' in problems
    assert Manuscript.objects.get().source == source


def test_a_text_past_the_limit_is_refused_with_the_limit(client, lesson):
    reply = save(client, lesson, "ä" * 600_000)

    assert (reply.status_code, Manuscript.objects.get().version) == (422, 0)
    assert "1 MB" in reply.text


def test_an_image_loses_what_the_camera_wrote_and_replaces_no_namesake(client, lesson):
    lines = [upload(client, lesson, "Mein Bild.JPG", photo(colour)).json()["text"] for colour in ("red", "blue")]

    assert lines == ["![Eine \\[Karte\\]](mein-bild.jpg)\n", "![Eine \\[Karte\\]](mein-bild-2.jpg)\n"]
    assert [b"Fotografin" in bytes(file.content) for file in File.objects.all()] == [False, False]


@pytest.mark.parametrize(
    ("name", "content", "description", "cause"),
    [
        ("a.jpg", photo("red"), " ", "Beschreiben Sie"),
        ("a.png", b"kein Bild", "Karte", "nicht als Bild"),
        ("a.svg", b"<html></html>", "Karte", "nicht als Bild"),
    ],
    ids=["undescribed", "unreadable", "not-svg"],
)
def test_an_unusable_image_is_refused_with_the_cause(client, lesson, name, content, description, cause):
    assert cause in upload(client, lesson, name, content, description).text
    assert not File.objects.exists()
