"""All that one player wrote, as one conversation. Grooming shows only across several texts."""

from typing import Any, cast
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from community.admin import cards
from community.admin.pages import add_page, page
from community.models import Player
from community.services.conversations import Conversation

PER_PAGE = 100
_MODELS = {"comment": "comment", "refusal": "refusal", "bug_report": "bugreport"}


def show(request: HttpRequest, id: UUID) -> HttpResponse:
    player = get_object_or_404(cards.with_open_flags(Player.objects.all()), id=id)
    kinds = {
        kind for kind, name in _MODELS.items() if request.user.has_perm(f"community.view_{name}")
    }
    pages = Paginator(cast(Any, Conversation(player, kinds)), PER_PAGE)
    shown = pages.get_page(request.GET.get("page"))
    return page(
        request,
        "conversation",
        _("All that this player wrote"),
        card=cards.of_players([player])[0],
        entries=list(shown)[::-1],
        page=shown,
    )


add_page("conversation/<uuid:id>/", show, "conversation", "community.view_player")
