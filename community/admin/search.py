"""The search box of every list."""

import re
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.text import smart_split
from django.utils.translation import gettext as _

from community.services import searching

LONGEST_QUERY = 100
_FEW = 500


def matching(
    request: HttpRequest, rows: QuerySet[Any], fields: list[str], query: str
) -> QuerySet[Any]:
    """The rows that have every word of the query in one of the fields. Quotes join words."""
    words = [word.strip('"') for word in smart_split(query.strip()[:LONGEST_QUERY])]
    if not (fields and any(words)):
        return rows
    if len(query.strip()) > LONGEST_QUERY and request.method == "GET":
        text = _("Only the first %d characters were searched for.")
        messages.warning(request, text % LONGEST_QUERY)
    found = rows.filter(*(_in_any(fields, word) for word in dict.fromkeys(words) if word))
    # A page asks for its rows several times. When few match, each time would read the whole table.
    ids = list(found.prefetch_related(None).order_by().values_list("pk", flat=True)[: _FEW + 1])
    return rows.filter(pk__in=ids) if len(ids) <= _FEW else found


def _in_any(fields: list[str], word: str) -> Q:
    found = Q()
    for field in fields:
        if field == "id":
            found |= _id_starts_with(searching.fold(word) or word)
        else:
            # An empty field is passed over first, because trying a pattern is slow.
            found |= Q(**{f"{field}__gt": ""}) & searching.has_word(field, word)
    return found


def _id_starts_with(typed: str) -> Q:
    """The range lets the primary key's index find the rows."""
    digits = typed.replace("-", "")
    if not re.fullmatch("[0-9a-f]{0,32}", digits):
        return Q(pk__in=[])
    lowest, highest = (UUID(digits.ljust(32, filler)) for filler in "0f")
    return Q(id__range=(lowest, highest), id__startswith=typed)
