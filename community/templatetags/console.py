from collections.abc import Iterable, Sequence
from datetime import datetime

from django import template
from django.utils.html import format_html, format_html_join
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
def marked_at(text: str, spans: Iterable[Sequence[int]]) -> SafeString:
    """The text, escaped, with each span highlighted. The spans are in order and don't overlap."""
    parts, done = [], 0
    for start, end in spans:
        parts.append((text[done:start], text[start:end]))
        done = end
    return format_html("{}{}", format_html_join("", "{}<mark>{}</mark>", parts), text[done:])


@register.filter
def moment(when: datetime) -> SafeString:
    return lists.moment(when)
