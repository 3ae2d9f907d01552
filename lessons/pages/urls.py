from django.urls import include, path, re_path

from lessons.pages import answering, images, paper, reading, running, session

block = [
    path("draft/", answering.draft, name="draft"),
    path("check/", answering.check, name="check"),
    path("run/", running.run, name="run"),
    path("runs/<uuid:run_id>/", running.result, name="run-result"),
    path("result/", answering.result, name="result"),
    path("hint/", answering.hint, name="hint"),
    path("solution/", answering.solution, name="solution"),
    path("history/", answering.history, name="history"),
]

urlpatterns = [
    path("lessons/<slug:slug>/", reading.lesson, name="lesson"),
    path("lessons/<slug:slug>/blocks/<slug:block_id>/", include(block)),
    path("lessons/<slug:slug>/handbook/", paper.handbook, name="handbook"),
    path("lessons/<slug:slug>/next/", reading.next_lesson, name="next"),
    path("lessons/<slug:slug>/worksheet/", paper.worksheet, name="worksheet"),
    path("lessons/<slug:slug>/copy/", paper.own_copy, name="copy"),
    path("lessons/<slug:slug>/solutions/", paper.solutions, name="solutions"),
    path("lesson-session/", session.session, name="session"),
    path("", reading.start, name="start"),
    re_path(r"^lesson-images/(?P<digest>[0-9a-f]{64})\.(?P<suffix>[a-z]+)$", images.image, name="image"),
]
