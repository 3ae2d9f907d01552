import pytest
from django.urls import reverse

from lernblatt.privacy.models import LegalPage
from tests.lernblatt.accounts.ways_in import logged_in


@pytest.mark.parametrize("kind", LegalPage.Kind.values)
def test_the_administrator_starts_from_an_outline_and_is_told_of_gaps(administrator, kind):
    client, edit = logged_in(administrator), reverse("privacy:edit", args=[kind])

    page = client.post(edit, {"text": client.get(edit).context["form"]["text"].value()}, follow=True)

    assert "<h2>" in page.context["page"].html
    assert "noch Text in [eckigen Klammern]" in page.text


def test_visitors_read_the_notice_with_the_list_of_what_is_stored(client, administrator):
    text = "Schulweg 1\r\n12345 Musterstadt <script>x</script> ![Logo](//elsewhere.invalid/a.png)"
    logged_in(administrator).post(reverse("privacy:edit", args=["privacy"]), {"text": text})

    page = client.get(reverse("privacy:page", args=["privacy"])).text

    assert "Schulweg 1<br>\n12345 Musterstadt &lt;script&gt;" in page
    assert "<img" not in page
    assert "Hashwert des Passworts" in page


def test_a_teacher_cannot_change_them(teacher):
    logged_in(teacher).post(reverse("privacy:edit", args=["imprint"]), {"text": "Meins"})

    assert not LegalPage.objects.exists()
