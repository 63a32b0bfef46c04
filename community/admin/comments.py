"""Every comment, and the page of one thread."""

from typing import Any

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
from community.models import Comment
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
    ordering = ["-created_at", "-id"]
    search_fields = ["body"]
    search_help_text = _("Search the text")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Comment]:
        return cards.loaded(Comment.objects.all())

    def list_context(self, changelist: ChangeList) -> dict[str, Any]:
        return cards.selection(cards.of_comments(changelist.result_list), changelist.queryset)

    def row_page(self, request: HttpRequest, row: Comment) -> HttpResponse:
        first = row.parent_id or row.id
        thread = Comment.objects.filter(Q(id=first) | Q(parent_id=first)).order_by("created_at")
        own_page = thread.filter(created_at__lt=row.created_at).count() // cards.PER_PAGE + 1
        pages = Paginator(cards.loaded(thread), cards.PER_PAGE)
        shown = pages.get_page(request.GET.get("page", own_page))
        return page(
            request,
            "thread",
            _("Thread"),
            page=shown,
            focus=row,
            decisions=cards.decisions(request, Q(comment__in=thread.values("id"))),
            **cards.selection(cards.of_comments(shown, threads=False), thread),
        )
