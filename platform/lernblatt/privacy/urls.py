from django.urls import path

from lernblatt.privacy.views import legal, personal_data

app_name = "privacy"
urlpatterns = [
    path("account/data/", personal_data.download, name="download"),
    path("accounts/<int:user_id>/erase/", personal_data.erase_account, name="erase-account"),
    path("groups/<int:group_id>/erase/", personal_data.erase_group, name="erase-group"),
    path("legal/<slug:kind>/", legal.show, name="page"),
    path("administration/legal/", legal.index, name="pages"),
    path("administration/legal/<slug:kind>/", legal.edit, name="edit"),
]
