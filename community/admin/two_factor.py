"""The second step of logging in, and the pages where staff set it up."""

import re
from base64 import b32encode
from textwrap import wrap
from unicodedata import normalize

import django_otp  # type: ignore[import-untyped]
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django_otp.models import Device  # type: ignore[import-untyped]

from community.admin.pages import go_back, page, staff_of
from community.services import staff

CODE_PAGE, SET_UP_PAGE = "admin:two_factor_code", "admin:two_factor_set_up"
_CODES_UNSAVED = "recovery_codes_unsaved"


def next_step(request: HttpRequest) -> str | None:
    """The page that someone must still pass after giving their password, if there is one."""
    user = staff_of(request)
    if not user.is_staff or getattr(user, "otp_device", None) is not None:
        return None
    if staff.has_second_factor(user):
        return CODE_PAGE
    return SET_UP_PAGE if settings.REQUIRE_TWO_FACTOR else None


def detour(request: HttpRequest) -> HttpResponse | None:
    step = next_step(request)
    query = urlencode({"next": request.GET.get("next", "")})
    return redirect(f"{reverse(step)}?{query}") if step else None


@never_cache
def ask_for_code(request: HttpRequest) -> HttpResponse:
    if next_step(request) != CODE_PAGE:
        return redirect("admin:index")
    user, posted = staff_of(request), request.method == "POST"
    if posted and (device := staff.check_code(user, _typed_code(request))):
        _verified(request, device)
        if device.model_label() == "otp_static.staticdevice":
            text = _("You used a recovery code. If your phone is lost, set up a new one here.")
            messages.warning(request, text)
            return redirect("admin:two_factor")
        return go_back(request)
    recovery = not staff.is_app_code(_typed_code(request))
    return page(request, "two_factor_code", _("Two-factor login"), wrong=posted, recovery=recovery)


@never_cache
def set_up(request: HttpRequest) -> HttpResponse:
    # A password alone must never be enough to replace the phone.
    if not staff_of(request).is_staff or next_step(request) == CODE_PAGE:
        return redirect("admin:index")
    user, posted = staff_of(request), request.method == "POST"
    if posted and (device := staff.enrol(user, _typed_code(request))):
        _verified(request, device)
        staff.end_sessions(user, keep=request.session.session_key)
        return _new_recovery_codes(request)
    waiting = staff.authenticator_to_enrol(user)
    return page(
        request,
        "two_factor_set_up",
        _("Set up two-factor login"),
        wrong=posted,
        app_link=waiting.config_url,
        qr_code=_qr_code(waiting.config_url),
        key=" ".join(wrap(b32encode(waiting.bin_key).decode(), 4)),
    )


def overview(request: HttpRequest) -> HttpResponse:
    user = staff_of(request)
    enrolled, required = staff.has_second_factor(user), settings.REQUIRE_TWO_FACTOR
    if enrolled and "new_codes" in request.POST:
        return _new_recovery_codes(request)
    if enrolled and not required and "turn_off" in request.POST:
        staff.remove_second_factor(user, keep_session=request.session.session_key)
        messages.success(request, _("Two-factor login is off."))
        return redirect("admin:two_factor")
    if enrolled and request.session.get(_CODES_UNSAVED):
        return redirect("admin:recovery_codes")
    context = {"enrolled": enrolled, "required": required, "ask": request.GET.get("ask")}
    left = len(staff.recovery_codes(user))
    return page(request, "two_factor", _("Two-factor login"), left=left, **context)


def recovery_codes(request: HttpRequest) -> HttpResponse:
    """New codes can be read, in the session that made them, until their owner has saved them."""
    if request.method == "POST":
        request.session.pop(_CODES_UNSAVED, None)
        return redirect("admin:index")
    codes = ["-".join(wrap(code, 5)) for code in staff.recovery_codes(staff_of(request))]
    if not (codes and request.session.get(_CODES_UNSAVED)):
        return redirect("admin:two_factor")
    return page(request, "recovery_codes", _("Recovery codes"), codes=codes)


def _typed_code(request: HttpRequest) -> str:
    """A Japanese keyboard may give full-width digits, and codes are shown in groups."""
    return re.sub("[^a-z0-9]", "", normalize("NFKC", request.POST.get("code", "")).lower())


def _verified(request: HttpRequest, device: Device) -> None:
    request.session.cycle_key()
    django_otp.login(request, device)


def _new_recovery_codes(request: HttpRequest) -> HttpResponse:
    staff.replace_recovery_codes(staff_of(request))
    request.session[_CODES_UNSAVED] = True
    return redirect("admin:recovery_codes")


def _qr_code(url: str) -> str:
    import segno  # It is rarely needed, so it isn't loaded at every start.

    return segno.make(url).svg_data_uri(scale=4, light="#fff")
