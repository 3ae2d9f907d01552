from django.forms import BaseForm


def error_text(form: BaseForm) -> str:
    """All of its errors in one line, for a reply that does not show the form."""
    return " ".join(str(error) for errors in form.errors.values() for error in errors)
