from django.urls import include, path

from lessons.authoring.views import arranging, courses, editor, files, publishing, revisions, settings

of_course = [
    path("", arranging.lessons, name="author-course"),
    path("copy/", courses.copy, name="author-copy"),
    path("settings/", settings.settings, name="author-settings"),
    path("authors/add/", settings.add_author, name="author-add-author"),
    path("authors/remove/", settings.remove_author, name="author-remove-author"),
    path("delete/", settings.delete, name="author-delete"),
    path("files/", files.files, name="author-files"),
    path("files/remove/", files.remove, name="author-remove-file"),
    path("export/", files.export, name="author-export"),
    path("import/", files.import_into, name="author-import-into"),
]

of_lesson = [
    path("", editor.editor, name="author-editor"),
    path("save/", editor.save, name="author-save"),
    path("insert/", editor.insert, name="author-insert"),
    path("paste/", editor.paste, name="author-paste"),
    path("image/", editor.image, name="author-image"),
    path("arrange/", arranging.arrange, name="author-arrange"),
    path("proof/", publishing.proof, name="author-proof"),
    path("proof/<int:proof_id>/publish/", publishing.publish_proof, name="author-publish"),
    path("revisions/", revisions.revisions, name="author-revisions"),
    path("revisions/<int:number>/", revisions.revision, name="author-revision"),
    path("regrade/", revisions.regrade, name="author-regrade"),
]

urlpatterns = [
    path("authoring/", courses.courses, name="author-courses"),
    path("authoring/start/", courses.start, name="author-start"),
    path("authoring/import/", courses.import_new, name="author-import"),
    path("authoring/courses/<slug:slug>/", include(of_course)),
    path("authoring/lessons/<slug:slug>/", include(of_lesson)),
]
