"""All that is stored about one person. It follows the foreign keys, so a new model needs no change here."""

from collections.abc import Iterator
from typing import Any

from django.db.models import CASCADE, ForeignObjectRel, Model

from lernblatt.accounts.models import User
from lernblatt.privacy.inventory import SECRET_FIELDS
from lessons.work.export import export_work
from lessons.work.models import Work


def collect_data(user: User) -> dict[str, Any]:
    data: dict[str, Any] = {"account": _describe(user), "work": list(export_work(user))}
    for model, path in belongings(User):
        if rows := [_describe(row) for row in model._default_manager.filter(**{path: user}).order_by("pk")]:
            data.setdefault(model._meta.model_name or "", []).extend(rows)
    data["log"] = [{"at": entry.at, "action": entry.description} for entry in user.log_entries.all()]
    return data


def belongings(
    owner: type[Model], path: str = "", seen: tuple[type[Model], ...] = ()
) -> Iterator[tuple[type[Model], str]]:
    """The models whose rows go when their owner does, each with the lookup that leads to the account.

    A row that outlives the account, such as a mark that a teacher gave, is about somebody else.
    """
    for relation in owner._meta.get_fields(include_hidden=True):
        if not isinstance(relation, ForeignObjectRel) or relation.on_delete is not CASCADE:
            continue
        model, lookup = relation.field.model, relation.field.name + path
        # Only the lessons app knows which verdicts a student may see yet, so it exports its work itself.
        if model not in seen and model is not Work:
            yield model, lookup
            yield from belongings(model, f"__{lookup}", (*seen, model))


def _describe(row: Model) -> dict[str, Any]:
    secret = SECRET_FIELDS.get(row._meta.label, set())
    return {
        field.name: _plain(getattr(row, field.name))
        for field in row._meta.concrete_fields
        if field.name not in secret and field.related_model is not User
    }


def _plain(value: object) -> object:
    return str(value) if isinstance(value, Model) else value
