"""The page of server keys."""

import secrets
from datetime import timedelta

from django.contrib import messages
from django.core.exceptions import BadRequest, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from community.admin import menu
from community.admin.pages import add_page, confirmation, page, staff_of
from community.admin.studio import ADMINISTRATORS
from community.models import ServerKey
from community.models.keys import LONGEST_KEY_NAME
from community.services.studio import keys

SHOWN_AGAIN_FOR = timedelta(minutes=1)
_TITLE = _("Server keys")


def show(request: HttpRequest) -> HttpResponse:
    error = None
    if request.method == "POST":
        try:
            return page(request, "studio/new_key", _TITLE, secret=_make(request))
        except ValidationError as refusal:
            error = " ".join(refusal.messages)
    return page(
        request,
        "studio/keys",
        _TITLE,
        keys=sorted(ServerKey.objects.order_by("-id"), key=lambda key: bool(key.revoked_at)),
        error=error,
        longest=LONGEST_KEY_NAME,
        nonce=secrets.token_hex(32),
    )


def _make(request: HttpRequest) -> str:
    """The key is derived from the form, so a double tap shows it again though it isn't stored."""
    name, nonce = request.POST.get("name", ""), request.POST.get("nonce", "")
    if len(nonce) != 64:
        raise BadRequest
    secret = keys.PREFIX + salted_hmac("key", nonce + name, algorithm="sha256").hexdigest()
    made = keys.find(secret)
    if made is None:
        keys.add(name, secret, by=staff_of(request).username)
    elif made.revoked_at or made.created_at < timezone.now() - SHOWN_AGAIN_FOR:
        raise ValidationError(gettext("That key was made earlier, and is not shown again."))
    return secret


def revoke(request: HttpRequest, key_id: int) -> HttpResponse:
    key = get_object_or_404(ServerKey, pk=key_id)
    if request.method != "POST":
        warning = _("A server that uses this key will be refused at once. This can't be undone.")
        return confirmation(request, _("Revoke"), key, warning, back="../..")
    keys.revoke(key, by=staff_of(request).username)
    messages.success(request, gettext("Revoked: %s") % key)
    return redirect("admin:keys")


add_page("keys/", show, "keys", ADMINISTRATORS)
add_page("keys/<int:key_id>/revoke/", revoke, "revoke_key", ADMINISTRATORS)
menu.add(menu.Entry("studio", _TITLE, "keys", ADMINISTRATORS))
