from lessons.format.tags import split_tag as split_mark

__all__ = ["split_mark"]
