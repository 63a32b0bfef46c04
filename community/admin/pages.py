"""What the console's own views share."""

from typing import TYPE_CHECKING, Any, cast

from django.contrib import admin
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import get_language

from config.base.text import Language

if TYPE_CHECKING:
    from community.admin.site import ConsoleSite

site = cast("ConsoleSite", admin.site)


def page(request: HttpRequest, template: str, title: object, **context: Any) -> TemplateResponse:
    context = site.each_context(request) | {"title": title} | context
    return TemplateResponse(request, f"console/{template}.html", context)


def staff_of(request: HttpRequest) -> User:
    return cast(User, request.user)


def language() -> Language:
    return "ja" if get_language() == "ja" else "en"


def go_back(request: HttpRequest, otherwise: str = "admin:index") -> HttpResponseRedirect:
    """To the request's `next`, if that is a page of this site."""
    url = request.POST.get("next") or request.GET.get("next", "")
    ours = url.startswith("/") and url_has_allowed_host_and_scheme(url, allowed_hosts=None)
    return HttpResponseRedirect(url if ours else reverse(otherwise))
