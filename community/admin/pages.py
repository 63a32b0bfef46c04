"""What the console's own views share, and the list of their routes."""

from collections.abc import Callable
from typing import Any, NamedTuple, cast

from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import get_language

from config.base.text import Language

View = Callable[..., HttpResponse]


class ConsolePage(NamedTuple):
    path: str
    view: View
    name: str


routes: list[ConsolePage] = []


def add_page(path: str, view: View, name: str, *permissions: str) -> None:
    """Serve the view under /admin/, to staff who have logged in and have all the permissions."""
    routes.append(
        ConsolePage(path, permission_required(permissions, raise_exception=True)(view), name)
    )


def page(request: HttpRequest, template: str, title: object, **context: Any) -> TemplateResponse:
    context = admin.site.each_context(request) | {"title": title} | context
    return TemplateResponse(request, f"console/{template}.html", context)


def confirmation(
    request: HttpRequest, action: object, subject: object, warning: object, *, back: str
) -> TemplateResponse:
    """A page that asks first, and then posts to its own address."""
    return page(request, "confirm", action, subject=subject, warning=warning, back=back)


def staff_of(request: HttpRequest) -> User:
    return cast(User, request.user)


def language() -> Language:
    return "ja" if get_language() == "ja" else "en"


def go_back(request: HttpRequest, otherwise: str = "admin:index") -> HttpResponseRedirect:
    """Redirect to the request's `next`, if that is a page of this site."""
    url = request.POST.get("next") or request.GET.get("next", "")
    ours = url.startswith("/") and url_has_allowed_host_and_scheme(url, allowed_hosts=None)
    return HttpResponseRedirect(url if ours else reverse(otherwise))


def address_to_reopen(request: HttpRequest) -> str:
    """Where a GET finds this page again. A form's own address may take nothing but a POST."""
    return go_back(request).url if "next" in request.POST else request.get_full_path()
