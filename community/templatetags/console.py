from datetime import datetime

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from community.admin import lists

register = template.Library()


@register.filter
def marked(text: str, piece: str) -> SafeString:
    """The text, escaped, with the first occurrence of `piece` highlighted."""
    if not piece or piece not in text:
        return format_html("{}", text)
    return format_html("{}<mark>{}</mark>{}", *text.partition(piece))


@register.filter
def moment(when: datetime) -> SafeString:
    return lists.moment(when)
