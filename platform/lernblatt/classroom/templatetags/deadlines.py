from datetime import datetime

from django import template
from django.utils.formats import date_format

register = template.Library()


@register.filter(expects_localtime=True)
def with_weekday(moment: datetime) -> str:
    return f"{date_format(moment, 'D')}, {date_format(moment, 'SHORT_DATETIME_FORMAT')}"
