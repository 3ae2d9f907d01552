from collections.abc import Callable, Mapping

from django.urls import reverse

_STAND_IN = "9" * 20


def row_urls(name: str, *args: int, query: Mapping[str, str | int] | None = None) -> Callable[[int], str]:
    """Gives the address for each row's id, which is its last argument. Reversing in every row would be slow."""
    before, _, after = reverse(name, args=[*args, _STAND_IN], query=query).partition(_STAND_IN)
    return lambda row_id: f"{before}{row_id}{after}"
