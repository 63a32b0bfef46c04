"""The page of the screening model: how strict it is, and how often moderators overturn it."""

from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from community.admin import deciding, menu
from community.admin.pages import add_page, page, staff_of
from community.models import Decision, Switches
from community.services import learned, switches

Strictness = Switches.Strictness
_TITLE = _("Screening model")
_MEANINGS = {
    Strictness.OFF: _("Only the rules and your phrases apply. Much more gets through."),
    Strictness.LENIENT: _("It holds only what is very likely bad."),
    Strictness.NORMAL: _("It holds what is probably bad."),
    Strictness.STRICT: _("It holds more, and many more innocent comments wait for you."),
}


def show(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        deciding.report(request, _set_strictness(request))
        return redirect("admin:screening_model")
    now = switches.current()
    return page(
        request,
        "model",
        _TITLE,
        strictness=now.strictness,
        choices=[(each.value, each.label, _MEANINGS[each]) for each in Strictness],
        outcomes=learned.outcomes(_("All")),
        retrained=learned.retrained(now),
    )


def _set_strictness(request: HttpRequest) -> list[Decision]:
    if not request.user.has_perm("community.change_switches"):
        raise PermissionDenied
    if (strictness := request.POST.get("strictness", "")) not in Strictness.values:
        raise BadRequest
    return switches.set_strictness(strictness, by=staff_of(request), why=deciding.why_of(request))


add_page("model/", show, "screening_model", "community.view_switches")
menu.add(menu.Entry("filter", _TITLE, "screening_model", "community.view_switches"))
