from django.db import models
from django.utils.translation import gettext_lazy as _

from lernblatt.classroom.groups.models import Group


class Grading(models.Model):
    """The scale that a group's teachers chose. A group without this row has the IHK scale."""

    class Kind(models.TextChoices):
        IHK = "ihk", _("IHK scale (1 to 6)")
        FIFTEEN = "fifteen", _("15-point scale (15 to 0)")
        UNIVERSITY = "university", _("University scale (1.0 to 5.0)")
        OWN = "own", _("My own scale")

    group = models.OneToOneField(Group, models.CASCADE, primary_key=True, related_name="grading")
    kind = models.CharField(_("Scale"), max_length=10, choices=Kind, default=Kind.IHK)
    # As it was typed. It stays when the teacher tries another kind.
    own = models.TextField(_("Own scale"), blank=True, max_length=2000)
