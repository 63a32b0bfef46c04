"""The admin site: its name, its menu, and who gets in."""

from datetime import timedelta
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import admin
from django.contrib.auth.views import LogoutView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path
from django.utils import timezone
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext_lazy as _
from django.views.i18n import set_language

from community.admin import expired, home, lockout, menu, pages, two_factor
from community.admin.second_submit import once


class ConsoleSite(admin.AdminSite):
    site_header = site_title = _("Tefuda console")
    site_url = None

    def __init__(self, name: str = "admin") -> None:
        super().__init__(name)
        # Django's own bulk delete would bypass the services.
        self.disable_action("delete_selected")

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        """Every page behind the login passes through here, Django's own included."""
        protected = super().admin_view(view, cacheable)

        @wraps(protected)
        def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            if request.method == "POST" and not self.has_permission(request):
                return expired.login_expired(request)
            return protected(request, *args, **kwargs)

        return once(checked)

    def get_urls(self) -> list[URLPattern | URLResolver]:
        codes = self.admin_view(two_factor.recovery_codes)
        return [
            path("language/", set_language, name="language"),
            # These three are open to someone who has given a password but no second factor yet.
            path("logout/", self.logout, name="logout"),
            path("two-factor/code/", once(two_factor.ask_for_code), name="two_factor_code"),
            path("two-factor/set-up/", once(two_factor.set_up), name="two_factor_set_up"),
            path("two-factor/", self.admin_view(two_factor.overview), name="two_factor"),
            path("two-factor/recovery-codes/", codes, name="recovery_codes"),
            *(path(r.path, self.admin_view(r.view), name=r.name) for r in pages.routes),
            *super().get_urls(),
        ]

    def has_permission(self, request: HttpRequest) -> bool:
        return super().has_permission(request) and two_factor.next_step(request) is None

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        return super().each_context(request) | {
            "menu": SimpleLazyObject(lambda: menu.sections_for(request)),
            "here": pages.address_to_reopen(request),
            "opened": timezone.now().isoformat(),
        }

    def logout(self, request: HttpRequest, extra_context: Any = None) -> Any:
        if request.method != "POST":
            return redirect("admin:index")
        return LogoutView.as_view(next_page="admin:login")(request)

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
            # Without a fixed end, every write to the session would start its time again.
            request.session.set_expiry(timedelta(seconds=settings.SESSION_COOKIE_AGE))
            request.session.clear_expired()
        return response

    def app_index(self, request: HttpRequest, app_label: str, extra_context: Any = None) -> Any:
        return redirect("admin:index")
