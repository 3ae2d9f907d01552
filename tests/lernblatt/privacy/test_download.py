from django.urls import reverse

from lernblatt.accounts.slips import issue_slips
from lessons.reader.models import ReadingPreferences
from lessons.work.models import Work
from tests.factories import GroupFactory, StudentFactory
from tests.lernblatt.accounts.ways_in import PASSWORD, logged_in


def test_a_student_downloads_all_her_data_but_no_secrets_and_nobody_else_s(teacher, make_lesson):
    lena, classmate, lesson = StudentFactory(password=PASSWORD), StudentFactory(), make_lesson()
    GroupFactory(name="FI 24", teachers=[teacher], students=[lena, classmate]).memberships.update(external_id="4711")
    ReadingPreferences.objects.create(user=lena, choices={"paper": "dark"})
    issue_slips([lena])
    for user, text in [(lena, "meine Lösung"), (classmate, "fremde Lösung")]:
        work = Work.objects.create(user=user, lesson=lesson, block="zelle", draft={"code": text})
        work.attempts.create(part="code", number=1, answer=f"{text}, abgegeben", verdict="right")

    response = logged_in(lena).get(reverse("privacy:download"))

    data = response.json()
    assert response["Content-Disposition"].startswith("attachment")
    assert data["account"]["username"] == lena.username
    assert [(row["group"], row["external_id"]) for row in data["membership"]] == [("FI 24", "4711")]
    assert data["readingpreferences"] == [{"choices": {"paper": "dark"}}]
    assert data["work"][0]["attempts"][0]["answer"] == "meine Lösung, abgegeben"
    for secret in [lena.password, lena.slip.digest, lena.logins.get().pk, classmate.family_name, "fremde"]:
        assert secret not in response.text


def test_a_teacher_s_download_holds_no_mark_that_she_gave(teacher, student, make_lesson):
    GroupFactory(name="FI 24", teachers=[teacher], students=[student])
    work = Work.objects.create(user=student, lesson=make_lesson(), block="zelle")
    work.marks.create(part="code", number=0, points=1, comment="Gut begründet", teacher=teacher)

    download = logged_in(teacher).get(reverse("privacy:download")).text

    assert "FI 24" in download
    assert "Gut begründet" not in download


def test_the_download_gives_no_verdict_away_before_the_teacher_releases_it(student, make_lesson):
    assignment = GroupFactory(students=[student]).assignments.create(lesson=make_lesson(), verdicts="when_released")
    assignment.allowances.create(student=student, days=3)
    work = Work.objects.create(user=student, lesson=assignment.lesson, scope=assignment.scope, block="zelle")
    work.attempts.create(part="code", number=1, answer="42", verdict="right")
    client = logged_in(student)

    withheld = client.get(reverse("privacy:download"))
    assignment.verdicts_released = True
    assignment.save()

    assert '"right"' not in withheld.text
    assert withheld.json()["allowance"][0]["days"] == 3
    assert '"right"' in client.get(reverse("privacy:download")).text
