import re

from django.db import models
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext_lazy as _


class LegalPage(models.Model):
    class Kind(models.TextChoices):
        IMPRINT = "imprint", _("Imprint")
        PRIVACY = "privacy", _("Privacy notice")
        ACCESSIBILITY = "accessibility", _("Accessibility statement")

    kind = models.CharField(max_length=20, choices=Kind, primary_key=True)
    text = models.TextField(_("Text"), max_length=100_000)
    changed_at = models.DateTimeField(auto_now=True)

    @property
    def html(self) -> SafeString:
        from markdown_it import MarkdownIt  # On first use: every command loads the models.

        # Line breaks count, as in a postal address. Raw HTML stays text, and no image is fetched from elsewhere.
        html: str = MarkdownIt("js-default", {"breaks": True}).disable("image").render(self.text)
        return mark_safe(html)

    @property
    def has_gaps(self) -> bool:
        return bool(re.search(r"\[[^\[\]]+\](?!\()", self.text))
