"""The list of matches, which leads to the viewer. Nothing here can change a match."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from community.admin.lists import ChoiceFilter, ListWithPages, moment, narrowing, tag
from community.admin.pages import language, page
from community.admin.paging import NearestPage
from games.admin import viewer
from games.engine.registry import GAMES
from games.models import Match, MatchCount
from games.services import listing, unreadable

STATUSES = {
    "waiting": (_("Waiting for players"), ""),
    "playing": (_("Being played"), "warn"),
    "finished": (_("Finished"), "good"),
    "abandoned": (_("Abandoned"), "bad"),
}


class GameFilter(ChoiceFilter):
    title, parameter_name = _("game"), "game"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(game.id, game.name.into(language())) for game in GAMES.values()]


class StatusFilter(ChoiceFilter):
    title, parameter_name = _("status"), "status"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(status, str(label)) for status, (label, _tone) in STATUSES.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() == Match.Status.FINISHED:
            # SQLite takes an equality for a rare value, and would sort the whole table.
            return queryset.exclude(status__in=sorted(STATUSES.keys() - {self.value()}))
        rows = super().queryset(request, queryset)
        if self.value() in (Match.Status.WAITING, Match.Status.PLAYING):
            # The sweeper's index has just these. One on the status would make each move dearer.
            return rows.filter(due_at__isnull=False)
        return rows


@admin.register(Match)
class MatchList(ListWithPages):
    section, title = "games", _("Matches")
    list_display = ["name", "progress", "seated", "kind", "started"]
    list_filter = [GameFilter, StatusFilter]
    lookups = ["participants__player"]
    counted_in = MatchCount
    ordering = ["-created_at"]
    search_fields = ["id"]
    search_help_text = _("Match ID")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return Match.objects.defer("state", "results", "rules", "deck", "seed")

    def get_paginator(
        self, request: HttpRequest, queryset: QuerySet[Any], per_page: int, *_: Any, **__: Any
    ) -> NearestPage:
        asked = narrowing(request)
        if asked and asked.keys() == {"participants__player"}:
            return self.pages_of(request, listing.every_match_of(asked["participants__player"]))
        return super().get_paginator(request, queryset, per_page)

    @admin.display(description=_("match"))
    def name(self, match: Match) -> str:
        game = GAMES[match.game].name.into(language()) if match.game in GAMES else match.game
        return f"{game} {match.id.hex[:8]}"

    @admin.display(description=_("status"))
    def progress(self, match: Match) -> str:
        return tag(*STATUSES[match.status])

    @admin.display(description=_("people / seats"))
    def seated(self, match: Match) -> str:
        return f"{len(match.humans)} / {len(match.seats)}"

    @admin.display(description=_("kind"))
    def kind(self, match: Match) -> str:
        if match.practice or match.daily:
            return tag(_("Practice") if match.practice else _("Daily deal"))
        kind, rated = _("Open to all") if match.public else _("Private"), _("Rated")
        return tag(f"{kind} · {rated}" if match.rated else kind)

    @admin.display(description=_("created"))
    def started(self, match: Match) -> str:
        return moment(match.created_at)

    def row_page(self, request: HttpRequest, row: Match) -> HttpResponse:
        match = Match.objects.get(id=row.id)  # The list's query left some columns out.
        if not unreadable.can_read(match):
            return page(request, "unreadable_match", self.name(match))
        context = viewer.context(match, request.GET.get("step", ""))
        context |= {"status": self.progress(match), "created_at": match.created_at}
        return page(request, "match", self.name(match), **context)
