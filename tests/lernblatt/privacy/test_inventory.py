from django.apps import apps
from django.db.models import CASCADE

from lernblatt.accounts.models import User
from lernblatt.privacy.inventory import INVENTORY


def models_about_people():
    """Those that refer to an account, and all that is deleted along with one."""
    keys = [
        field
        for model in apps.get_models(include_auto_created=True)
        for field in model._meta.concrete_fields
        if field.is_relation
    ]
    owned = {User}
    while (
        more := {key.model for key in keys if key.related_model in owned and key.remote_field.on_delete is CASCADE}
        - owned
    ):
        owned |= more
    return owned | {key.model for key in keys if key.related_model is User}


def test_the_privacy_notice_covers_every_model_about_people():
    named = {apps.get_model(label) for stored in INVENTORY for label in stored.models}

    missing = sorted(model._meta.label for model in models_about_people() - named)

    assert not missing, "Describe these in lernblatt/privacy/inventory.py"
