"""Only the name that libraries test against."""


class mmap:
    pass
