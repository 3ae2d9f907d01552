from decimal import Decimal

from django.db.models import CharField
from django.forms.models import model_to_dict

from lessons.prepared import Prepared, Slot, insert_rows, update_rows
from lessons.work.models import Work
from tests.factories import StudentFactory
from tests.working import answer


def test_a_prepared_query_gives_what_the_plain_one_gives_each_time(make_lesson, django_assert_num_queries):
    lesson, students = make_lesson(), StudentFactory.create_batch(2)
    work_of = Prepared(lambda: Work.objects.select_related("user").filter(user__username=Slot("name", CharField())))
    assert work_of(name=students[0].username) == []
    for student, text in zip(students, ["4", "3' OR '1'='1"], strict=True):
        answer(student, lesson, "tiere", {"elefant/beine": text})

    for student in students:
        with django_assert_num_queries(1):
            (work,) = work_of(name=student.username)
            assert work.user.created_at == student.created_at
        assert model_to_dict(work) == model_to_dict(Work.objects.get(user=student))


def test_updating_rows_stores_the_named_fields_alone(make_lesson):
    lesson = make_lesson()
    rows = [answer(student, lesson, "tiere", {"elefant/beine": "4"}) for student in StudentFactory.create_batch(2)]
    for number, row in enumerate(rows):
        row.points, row.hints, row.misses = Decimal("0.25") * number, [number], 9

    update_rows(rows, ["points", "hints"])

    assert list(Work.objects.order_by("pk").values_list("points", "hints", "misses")) == [(0, [0], 0), (0.25, [1], 0)]


def test_inserted_rows_are_read_back_as_they_were_under_their_ids(student, make_lesson):
    lesson = make_lesson()
    rows = [Work(user=student, lesson=lesson, block=f"b{number}", draft={"a": f"ä%s{number}"}) for number in range(120)]

    insert_rows(rows)

    stored = Work.objects.in_bulk()
    assert [(stored[row.pk].draft, stored[row.pk].saved_at) for row in rows] == [
        (row.draft, row.saved_at) for row in rows
    ]


def test_json_and_empty_values_are_stored_as_the_models_own_save_stores_them(student, make_lesson):
    odd = {'"ß"\\/\n': ["🐘 \u2028 %s", 0.1, -(2**40), None, True, {}]}
    fields = {"user": student, "lesson": make_lesson(), "parts": odd, "points": None, "status": Work.Status.DONE}
    saved, inserted = Work.objects.create(block="a", **fields), Work(block="b", **fields)

    insert_rows([inserted])
    inserted.hints = saved.hints = [odd]
    update_rows([inserted], ["hints", "status"])
    saved.save()

    rows = Work.objects.values_list("parts", "hints", "points", "status", "finished")
    assert list(rows) == [(odd, [odd], None, "done", False)] * 2
