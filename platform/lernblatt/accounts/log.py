from lernblatt.accounts.models import LogEntry, User


def log(
    action: str, *, by: User | None, subject: User | None = None, group_id: int | None = None, detail: str = ""
) -> None:
    """`action` is a short phrase marked with `gettext_noop`. `detail` must name no person, as erasing would miss it."""
    LogEntry.objects.create(action=action, actor=by, subject=subject, group_id=group_id, detail=detail)
