"""Every player, and the page of one player's history."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from community.admin import cards
from community.admin.lists import ListWithPages
from community.admin.pages import page
from community.models import Player

LATEST = 10


class MutedFilter(admin.SimpleListFilter):
    title, parameter_name = _("status"), "muted"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("yes", str(_("Muted")))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(muted_until__gt=timezone.now()) if self.value() else queryset


@admin.register(Player)
class PlayerList(ListWithPages):
    section, title = "moderation", _("Players")
    change_list_template = "console/players.html"
    list_per_page = cards.PER_PAGE
    list_filter = [MutedFilter]
    ordering = ["-created_at", "-id"]
    search_fields = ["name", "id"]
    search_help_text = _("Name or ID")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return cards.with_open_flags(Player.objects.all())

    def list_context(self, changelist: ChangeList) -> dict[str, Any]:
        return cards.selection(cards.of_players(changelist.result_list), changelist.queryset)

    def row_page(self, request: HttpRequest, row: Player) -> HttpResponse:
        comments = row.comments.order_by("-created_at")
        shown = cards.of_comments(cards.loaded(comments)[:LATEST])
        return page(
            request,
            "player",
            _("Player"),
            own_card=cards.of_players([row])[0],
            refusals=row.refusals.order_by("-created_at")[:LATEST],
            decisions=cards.decisions(request, Q(player=row)),
            **cards.selection(shown, comments),
        )
