"""The queue: comments and names that wait for a moderator. The gravest comments come first."""

from collections.abc import Callable, Iterable
from typing import Any

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from community.admin import cards, menu
from community.admin.pages import add_page, page
from community.models import Comment
from community.services import attention


def comments(request: HttpRequest) -> HttpResponse:
    if request.GET.get("show") == "held":
        held = attention.comments().filter(status=Comment.Status.HELD)
        return _queue(request, "held", held, cards.of_comments)
    return _queue(request, "comments", attention.comments(), cards.of_comments)


def names(request: HttpRequest) -> HttpResponse:
    return _queue(request, "names", attention.names(), cards.of_players)


def _queue(
    request: HttpRequest,
    tab: str,
    rows: QuerySet[Any],
    as_cards: Callable[[Iterable[Any]], list[cards.Card]],
) -> HttpResponse:
    # Sorting the ids needs only an index. Whole rows are then read for this page alone.
    ids = rows.prefetch_related(None).values_list("pk", flat=True)
    shown = Paginator(ids, cards.PER_PAGE).get_page(request.GET.get("page"))
    selection = cards.selection(as_cards(rows.filter(pk__in=list(shown))), rows)
    waiting = attention.waiting()
    return page(request, "queue", _("Queue"), tab=tab, waiting=waiting, page=shown, **selection)


def _length() -> int:
    return attention.comments().count() + attention.names().count()


add_page("queue/", comments, "queue", "community.view_comment")
add_page("queue/names/", names, "queue_names", "community.view_player")
menu.add(menu.Entry("moderation", _("Queue"), "queue", "community.view_comment", _length))
