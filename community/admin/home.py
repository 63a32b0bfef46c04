"""The home page: what needs attention, and how each game is doing."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from community.admin.pages import page
from community.models import Notice, Refusal, Release
from community.models.games import game_choices
from community.services import attention, dashboard, releases, switches

# Each period has a label, a number of bars, and a number of days in each bar.
PERIODS = {"days": (_("Last 30 days"), 30, 1), "weeks": (_("Last 26 weeks"), 26, 7)}
_HEIGHT = 100


def home(request: HttpRequest) -> TemplateResponse:
    period = "weeks" if request.GET.get("period") == "weeks" else "days"
    flipped = switches.current()
    return page(
        request,
        "home",
        _("Home"),
        tiles=_tiles(request),
        games=_games(dashboard.edges_until_today(*PERIODS[period][1:]), flipped.closed_games),
        holding=flipped.hold_new_players,
        periods={key: label for key, (label, *_rest) in PERIODS.items()},
        period=period,
    )


def _tiles(request: HttpRequest) -> list[dict[str, Any]]:
    waiting = attention.waiting()
    refused = Refusal.objects.filter(created_at__gte=timezone.now() - timedelta(days=1)).count()
    draft_releases = Release.objects.filter(published=False).count()
    draft_notices = Notice.objects.filter(published=False).count()
    queue, drafts = reverse("admin:queue"), "?published__exact=0"
    urgent = [
        ("comment", _("Comments to review"), waiting.comments, queue),
        ("comment", _("Held until you decide"), waiting.held, f"{queue}?show=held"),
        ("player", _("Names to check"), waiting.names, reverse("admin:queue_names")),
        ("bugreport", _("New bug reports"), waiting.bug_reports, "?status__exact=new"),
    ]
    calm = [
        ("refusal", _("Refused in 24 hours"), refused, ""),
        ("release", _("Draft releases"), draft_releases, drafts),
        ("notice", _("Draft notices"), draft_notices, drafts),
    ]
    return [
        {"label": label, "count": count, "url": _url(model, link), "urgent": count and is_urgent}
        for tiles, is_urgent in ((urgent, True), (calm, False))
        for model, label, count, link in tiles
        if request.user.has_perm(f"community.view_{model}")
    ]


def _url(model: str, link: str) -> str:
    """A link is either a whole path, or a query string for the model's list."""
    return link if link.startswith("/") else reverse(f"admin:community_{model}_changelist") + link


def _games(edges: Sequence[date], closed: list[str]) -> list[dict[str, Any]]:
    counted = [(chart.label, chart.read(edges)) for chart in dashboard.CHARTS]
    versions, ratings = releases.versions(), dashboard.ratings()
    return [
        {
            "name": name,
            "version": versions.get(game),
            "rating": ratings.get(game),
            "closed": game in closed,
            "charts": [
                _chart(label, [counts[game, n] for n in range(len(edges) - 1)], edges)
                for label, counts in counted
            ],
        }
        for game, name in game_choices()
    ]


def _chart(label: object, counts: list[int], edges: Sequence[date]) -> dict[str, Any]:
    peak = max(counts)
    # Heights are rounded up, so that a day with one comment shows beside a day with a thousand.
    heights = [-(-count * _HEIGHT // (peak or 1)) for count in counts]
    days = [f"{day.month}/{day.day}" for day in (*edges[:-1], edges[-1] - timedelta(days=1))]
    return {
        "label": label,
        "total": sum(counts),
        "peak": peak,
        "first": days[0],
        "last": days[-1],
        "bars": [
            # A template prints text several times faster than it prints numbers.
            (str(number), str(height), f"{days[number]}: {counts[number]:,}")
            for number, height in enumerate(heights)
        ],
    }
