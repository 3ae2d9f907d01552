"""A block is rendered with holes for what differs from reader to reader, so that most of its HTML can be kept."""

# These stand in the templates. No user's text can contain one, since that is escaped, in attributes too.
FORM_FIELDS = b"<!--form-->"
WORK_FIELDS = "<!--work-->"
GRID = "<!--grid-->"
BLANK = "<!--blank-->"
CODE = "<!--code-->"
BODY = "<!--body-->"

# These are given to the templates in place of a part's texts. Neither a lesson nor stored work can hold a NUL.
TEXT = "\0text"
ANSWER = "\0answer"
# In place of the CSRF token, in a page whose other holes are filled.
TOKEN = "\0"
