from django.urls import path

from lernblatt.classroom.marking.accepting import views as accepting
from lernblatt.classroom.marking.live import views as live
from lernblatt.classroom.marking.queue import views as queue
from lernblatt.classroom.marking.student import views as student

app_name = "marking"
urlpatterns = [
    path("groups/<int:group_id>/live/", live.live, name="live"),
    path("groups/<int:group_id>/marking/", queue.queue, name="queue"),
    path("groups/<int:group_id>/members/<int:student_id>/work/", student.student, name="student"),
    path("assignments/<int:assignment_id>/mark/<path:item>/", queue.question, name="question"),
    path("assignments/<int:assignment_id>/wrong-answers/<path:item>/", live.wrong_answers, name="wrong-answers"),
    path("assignments/<int:assignment_id>/withdraw/<path:item>/", accepting.withdraw, name="withdraw"),
    path("assignments/<int:assignment_id>/override/<int:student_id>/<path:item>/", student.override, name="override"),
    path("attempts/<int:attempt_id>/accept/", accepting.accept, name="accept"),
]
