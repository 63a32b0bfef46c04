"""The page of switches: new players' comments, play with strangers, and each game's comments."""

from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from community.admin import deciding, menu
from community.admin.pages import add_page, page, staff_of
from community.models import Decision
from community.models.games import GAME_NAMES, game_choices
from community.services import switches


def show(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        deciding.report(request, _flip(request))
        return redirect("admin:switches")
    return page(request, "switches", _("Switches"), now=switches.current(), games=game_choices())


def _flip(request: HttpRequest) -> list[Decision]:
    if not request.user.has_perm("community.change_switches"):
        raise PermissionDenied
    which, on = request.POST.get("switch"), request.POST.get("to") == "on"
    by, why = staff_of(request), deciding.why_of(request)
    if which == "hold":
        return switches.hold_new_players(on, by=by, why=why)
    if which == "public_play":
        return switches.allow_public_play(on, by=by, why=why)
    if which in GAME_NAMES:
        return switches.close_comments(which, on, by=by, why=why)
    raise BadRequest


add_page("switches/", show, "switches", "community.view_switches")
menu.add(menu.Entry("moderation", _("Switches"), "switches", "community.view_switches"))
