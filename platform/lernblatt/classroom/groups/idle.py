from datetime import timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone

from lernblatt.classroom.groups.models import GroupQuerySet, Membership


def idle_for_a_year(groups: GroupQuerySet) -> GroupQuerySet:
    """Only students' logins count, since teachers keep logging in for their other groups."""
    a_year_ago = timezone.now() - timedelta(days=365)
    active = Membership.objects.filter(group=OuterRef("pk"), student__last_login__gt=a_year_ago)
    return groups.filter(~Exists(active), created_at__lt=a_year_ago)
