"""The console's menu. Each page adds its own entry."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

SECTIONS = {
    "moderation": _("Moderation"),
    "filter": _("Word filter"),
    "games": _("Games"),
    "publishing": _("Publishing"),
    "studio": _("Your own site"),
    "staff": _("Administration"),
}


@dataclass(frozen=True)
class Entry:
    section: str
    label: "StrOrPromise"
    url_name: str
    permission: str
    count: Callable[[], int] | None = None


_entries: list[Entry] = []
add = _entries.append


def sections_for(request: HttpRequest) -> list[dict[str, Any]]:
    allowed = [entry for entry in _entries if request.user.has_perm(entry.permission)]
    sections = [
        {"label": label, "links": [_link(e, request) for e in allowed if e.section == section]}
        for section, label in SECTIONS.items()
    ]
    return [section for section in sections if section["links"]]


def _link(entry: Entry, request: HttpRequest) -> dict[str, Any]:
    url = reverse(f"admin:{entry.url_name}")
    count = entry.count() if entry.count else 0
    return {"label": entry.label, "url": url, "count": count, "here": request.path.startswith(url)}
