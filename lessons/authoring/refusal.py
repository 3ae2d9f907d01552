class Refusal(Exception):
    """Says why something that an author sent cannot be used, in the author's language."""
