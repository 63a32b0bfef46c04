"""The admin site: its name, its menu, and who gets in."""

from datetime import timedelta
from typing import Any

from django.contrib import admin
from django.contrib.auth.views import LogoutView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext_lazy as _
from django.views.i18n import set_language

from community.admin import home, lockout, menu, pages, two_factor


class ConsoleSite(admin.AdminSite):
    site_header = site_title = _("Tefuda console")
    site_url = None

    def __init__(self, name: str = "admin") -> None:
        super().__init__(name)
        # It would write past the services, and past the log.
        self.disable_action("delete_selected")

    def get_urls(self) -> list[URLPattern | URLResolver]:
        return [
            path("language/", set_language, name="language"),
            # Unguarded, so that someone who is stuck at the second factor can leave.
            path("logout/", LogoutView.as_view(next_page="admin:login"), name="logout"),
            path("two-factor/", self.admin_view(two_factor.overview), name="two_factor"),
            path("two-factor/code/", two_factor.ask_for_code, name="two_factor_code"),
            path("two-factor/set-up/", two_factor.set_up, name="two_factor_set_up"),
            *(path(r.path, self.admin_view(r.view), name=r.name) for r in pages.routes),
            *super().get_urls(),
        ]

    def has_permission(self, request: HttpRequest) -> bool:
        return super().has_permission(request) and two_factor.next_step(request) is None

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        sections = SimpleLazyObject(lambda: menu.sections_for(request))
        return super().each_context(request) | {"menu": sections}

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        return home.home(request)

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if request.method != "POST":
            return two_factor.detour(request) or super().login(request, extra_context)
        if lockout.too_fast(request):
            return lockout.wait_page(request, timedelta(minutes=1))
        response = super().login(request, extra_context)
        if response.status_code == 302:
            lockout.remember_browser(response, request.user.get_username())
            request.session.clear_expired()
        return response

    def app_index(self, request: HttpRequest, app_label: str, extra_context: Any = None) -> Any:
        return redirect("admin:index")
