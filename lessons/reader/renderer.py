from typing import Any

from django.forms.renderers import DjangoTemplates
from django.template import loader


class FormRenderer(DjangoTemplates):
    """Sets forms in the kit's markup. It needs no `django.forms` in INSTALLED_APPS, which a host site may lack."""

    form_template_name = "lessons/forms/form.html"
    field_template_name = "lessons/forms/field.html"

    def get_template(self, template_name: str) -> Any:
        if template_name.startswith("django/forms/"):
            return super().get_template(template_name)
        return loader.get_template(template_name)
