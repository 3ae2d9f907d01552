from lessons.authoring.files import changing_files
from lessons.authoring.manuscripts import replace_manuscript
from lessons.catalog.files import store_files
from lessons.catalog.models import Course, Manuscript
from lessons.work.models import Attempt, Work
from tests.lessons.authoring.steps import HEAD, TABLE, check, confirm, publish, url
from tests.working import answer

EXERCISE = """:::{exercise} Doppelt
:id: f

```{solution}
def f(x):
    return x * x
```

```{tests}
f(3)
f(5)
```
:::
"""


def points():
    return Work.objects.get().points


def test_a_lesson_whose_code_fails_is_not_published(client, lesson):
    page = check(client, lesson, ":::{cell}\n```python\n1 / 0\n```\n:::\n")
    confirm(client, lesson)

    assert "ZeroDivisionError" in page.text
    assert f'href="{url("editor", lesson)}#line-' in page.text
    assert not lesson.revisions.exists()


def test_what_changed_after_the_check_is_neither_published_nor_overwritten(client, lesson):
    check(client, lesson, TABLE)
    replace_manuscript(lesson, f"{HEAD}Neuer Text")

    assert "seit der Prüfung geändert" in confirm(client, lesson).text
    assert not lesson.revisions.exists()
    assert Manuscript.objects.get().source == f"{HEAD}Neuer Text"


def test_a_corrected_key_shows_its_effect_first_and_regrades_when_asked(client, lesson, student):
    publish(client, lesson, TABLE)
    answer(student, lesson, "staedte", {"it/stadt": "Rom"})

    page = check(client, lesson, TABLE.replace("Mailand", "Rom"))

    assert "<dt>Personen mit mehr Punkten</dt><dd>1</dd>" in page.text
    assert points() == 0
    confirm(client, lesson, "staedte")
    assert points() == 1
    assert "1 Ergebnis hat sich geändert" in client.get(url("revisions", lesson)).text


def test_a_declined_regrade_changes_no_verdict_and_can_be_made_up_for(
    client, lesson, student, django_capture_on_commit_callbacks
):
    publish(client, lesson, TABLE)
    answer(student, lesson, "staedte", {"it/stadt": "Rom"})

    publish(client, lesson, TABLE.replace("Mailand", "Rom"))
    assert points() == 0

    with django_capture_on_commit_callbacks(execute=True):
        client.post(url("regrade", lesson))
    assert points() == 1


def test_a_corrected_solution_regrades_code(client, lesson, student):
    publish(client, lesson, EXERCISE)
    assert answer(student, lesson, "f", "def f(x):\n    return 2 * x\n").points == 0

    check(client, lesson, EXERCISE.replace("x * x", "x + x"))
    confirm(client, lesson, "f")

    assert points() == 1


def test_a_removed_blank_keeps_its_attempts_which_count_again_once_it_is_restored(client, lesson, student):
    publish(client, lesson, TABLE)
    answer(student, lesson, "staedte", {"es/stadt": "Madrid"})

    page = check(client, lesson, TABLE.replace("| Spanien {#es} | [[Madrid]] |\n", ""))
    confirm(client, lesson)

    assert "1 Versuch dazu bleibt gespeichert" in page.text
    assert not points()
    assert Attempt.objects.get().answer == "Madrid"

    client.post(url("revision", lesson, 1))
    client.post(url("proof", lesson))
    confirm(client, lesson)
    assert (points(), lesson.revisions.first().number) == (1, 3)


def test_a_changed_image_is_noticed_and_restored_however_the_lesson_spells_its_name(client, lesson):
    def draw(content):
        with changing_files(lesson.course) as files:
            files.update(store_files({"bilder/alte karte.png": content}))
        return files

    first = draw(b"first")
    publish(client, lesson, "![Karte](bilder/alte%20karte.png)")
    draw(b"second")
    assert client.get(url("course", lesson.course)).context["listed"] == [(lesson, True)]

    client.post(url("revision", lesson, 1))

    assert Course.objects.get().files == first
