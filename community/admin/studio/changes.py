"""The log of changes to keys, webhooks and imports."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from community.admin import menu
from community.admin.pages import add_page, page
from community.admin.studio import ADMINISTRATORS
from community.models import StudioChange

PER_PAGE = 50
_TITLE = _("Log of changes")


def show(request: HttpRequest) -> HttpResponse:
    shown = Paginator(StudioChange.objects.order_by("-id"), PER_PAGE)
    return page(request, "studio/changes", _TITLE, page=shown.get_page(request.GET.get("page")))


add_page("changes/", show, "studio_changes", ADMINISTRATORS)
menu.add(menu.Entry("studio", _TITLE, "studio_changes", ADMINISTRATORS))
