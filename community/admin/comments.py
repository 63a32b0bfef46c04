"""Every comment, and the page of one thread."""

from heapq import merge
from itertools import islice
from typing import Any, NamedTuple
from uuid import UUID

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from community.admin import cards
from community.admin.deciding import AT_ONCE
from community.admin.lists import ListWithPages
from community.admin.pages import page
from community.models import Comment, CommentCount, ReplyCount
from community.services import phrases


class PhraseFilter(admin.SimpleListFilter):
    """This filter appears only when a phrase's preview links here."""

    title, parameter_name = _("phrase"), "phrase"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(phrase, phrase)] if (phrase := self.value()) else []

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if not (phrase := self.value()):
            return queryset
        return queryset.filter(id__in=phrases.public_comments_with(phrase, AT_ONCE))


@admin.register(Comment)
class CommentList(ListWithPages):
    section, title = "moderation", _("Comments")
    change_list_template = "console/comments.html"
    list_per_page = cards.PER_PAGE
    list_filter = ["game", "status", "staff", PhraseFilter]
    lookups = ["author"]
    counted_in = CommentCount
    ordering = ["-created_at", "-id"]
    search_fields = ["body", "old_name"]
    search_help_text = _("Search the text")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Comment]:
        return cards.loaded(Comment.objects.all())

    def list_context(self, changelist: ChangeList) -> dict[str, Any]:
        return cards.selection(cards.of_comments(changelist.result_list), changelist.queryset)

    def row_page(self, request: HttpRequest, row: Comment) -> HttpResponse:
        thread = Thread(row.parent or row)
        own_page = thread.place_of(row) // cards.PER_PAGE + 1
        places = Paginator(range(thread.length()), cards.PER_PAGE)
        shown = places.get_page(request.GET.get("page", own_page))
        ids = thread.first_ids(max(shown.end_index(), AT_ONCE))
        rows = Comment.objects.order_by("created_at", "id")
        on_page = rows.filter(id__in=ids[shown.start_index() - 1 : shown.end_index()])
        shown_cards = cards.of_comments(cards.loaded(on_page), threads=False)
        return page(
            request,
            "thread",
            _("Thread"),
            page=shown,
            focus=row,
            decisions=cards.decisions(request, Q(comment__in=thread.rows().values("id"))),
            **cards.selection(shown_cards, rows.filter(id__in=ids[:AT_ONCE])),
        )


class Thread(NamedTuple):
    """A comment and all its replies, oldest first."""

    first: Comment

    def rows(self) -> QuerySet[Comment]:
        return Comment.objects.filter(Q(id=self.first.id) | Q(parent=self.first))

    def length(self) -> int:
        return 1 + ReplyCount.total(parent_id=self.first.id)

    def place_of(self, comment: Comment) -> int:
        return sum(part.filter(created_at__lt=comment.created_at).count() for part in self._parts())

    def first_ids(self, how_many: int) -> list[UUID]:
        parts = (part.order_by("created_at", "id") for part in self._parts())
        found = merge(*(part.values_list("created_at", "id")[:how_many] for part in parts))
        return [id_ for _time, id_ in islice(found, how_many)]

    def _parts(self) -> list[QuerySet[Comment]]:
        """An index has each of these in order."""
        replies = (self.first.replies.filter(status=status) for status in Comment.Status)
        return [Comment.objects.filter(id=self.first.id), *replies]
