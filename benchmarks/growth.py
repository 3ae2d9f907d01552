"""The same requests on a site with a million attempts, with the small site as the baseline."""

from collections.abc import Iterator
from functools import partial

from benchmarks.figures import Figure, medians
from benchmarks.inside import inside
from benchmarks.sites import LESSON, Site


def growth(small: Site, large: Site) -> Iterator[Figure]:
    gradebook = f"/groups/{small.facts['lecture']}/gradebook/"
    size = f"{large.facts['students']:,} students, {large.facts['attempts']:,} attempts"
    for name, path, client in (
        ("Lesson page", LESSON, partial(Site.student, number=3)),
        ("Gradebook", gradebook, Site.teacher),
    ):
        time, baseline = medians(partial(client(large).request, path), partial(client(small).request, path))
        yield Figure(f"{name} with {size}", time, baseline=baseline, at_most=1.5)
    few, many = (
        dict(inside(site.installation, "benchmarks.timing.query_counts", site.facts)) for site in (small, large)
    )
    more = [name for name in few if many[name] > few[name]]
    yield Figure(f"Of {len(few)} requests, those with more queries on the large site", len(more), "", at_most=0)
    yield from (Figure(f"Queries of {name}", many[name], "", few[name]) for name in more)
