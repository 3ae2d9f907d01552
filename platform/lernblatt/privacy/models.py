from django.db import models
from django.utils.translation import gettext_lazy as _


class LegalPage(models.Model):
    class Kind(models.TextChoices):
        IMPRINT = "imprint", _("Imprint")
        PRIVACY = "privacy", _("Privacy notice")
        ACCESSIBILITY = "accessibility", _("Accessibility statement")

    kind = models.CharField(max_length=20, choices=Kind, primary_key=True)
    text = models.TextField(_("Text"), max_length=100_000)
    changed_at = models.DateTimeField(auto_now=True)
