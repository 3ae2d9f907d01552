"""A teacher's groups and their members."""

from benchmarks.invented.filling import CLASS, session_of
from benchmarks.school import School
from benchmarks.steps.step import TEACHER, Ask, get, post
from lernblatt.classroom.assignments.actions import assign
from lernblatt.classroom.groups.enrolment import remove_student


def another_class(school: School) -> Ask:
    return Ask({"name": "FI 24 b", "teacher": school.colleague.pk}, group_id=school.spare_group(CLASS).pk)


def with_colleague(school: School) -> Ask:
    group = school.spare_group(CLASS)
    group.teachers.add(school.colleague)
    return Ask(group_id=group.pk, teacher_id=school.colleague.pk)


def logged_in_class(school: School) -> Ask:
    group = school.spare_group(CLASS)
    for student in group.students.all():
        session_of(student)
    return Ask(group_id=group.pk)


def member(school: School) -> Ask:
    student = school.spare_student()
    return Ask({"given_name": "Kim", "family_name": "Berg"}, student_id=student.pk, user_id=student.pk)


def move(school: School) -> Ask:
    """To a group that has the same lessons, so that the work moves too."""
    other = school.spare_group(CLASS)
    assign([assignment.lesson for assignment in school.assignments.values()], [other], school.teacher)
    return Ask({"group": other.pk}, student_id=school.spare_student().pk)


def former_member(school: School) -> Ask:
    student = school.spare_student()
    remove_student(student.memberships.get(), by=school.teacher)
    return Ask(student_id=student.pk)


STEPS = [
    get("groups:list", TEACHER),
    get("groups:create", TEACHER),
    post("groups:create", TEACHER, Ask({"name": "FI 24 b"}), to="groups:students"),
    post("groups:settings", TEACHER, another_class, to="groups:settings"),
    post("groups:archive", TEACHER, another_class, to="groups:settings"),
    post("groups:add-teacher", TEACHER, another_class, to="groups:settings"),
    post("groups:remove-teacher", TEACHER, with_colleague, to="groups:settings"),
    get("groups:students", TEACHER, sizes=(30, 300)),
    post("groups:log-out", TEACHER, logged_in_class, to="groups:students"),
    get("groups:member", TEACHER),
    post("groups:member", TEACHER, move, to="groups:students"),
    post("groups:remove", TEACHER, member, to="groups:students"),
    post("groups:take-back", TEACHER, former_member, to="groups:students"),
    get("groups:rename", TEACHER),
    post("groups:rename", TEACHER, member, to="groups:students"),
    get("groups:reset", TEACHER),
    post("groups:reset", TEACHER, member, to="groups:slip"),
    # By now its log has entries.
    get("groups:settings", TEACHER),
]
