"""The guard that carries out each form once, however often it is sent.

Django masks the CSRF token afresh for every page that it draws. So two requests with the same
fields, that token included, come from the same button on the same drawing of a page. No form needs
a field of its own for this, and Django's stock forms are covered too.
"""

import json
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.crypto import salted_hmac
from django.utils.html import conditional_escape
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from community.admin.pages import View
from community.admin.passwords import hashed_ahead
from community.models import Submission
from community.services import submissions


def once(view: View) -> View:
    """Run a POST in one transaction, and give a repeat of it the first answer.

    Only a redirect is remembered, because a form that comes back with errors has changed nothing.
    A button named `preview` is left alone: it only reads, and must not make others wait.
    """

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method != "POST" or "preview" in request.POST:
            return view(request, *args, **kwargs)
        digest = _digest(request)
        if not request.user.is_staff:
            # The first request may have renewed the session that this one still names.
            return _earlier_answer(request, digest) or view(request, *args, **kwargs)
        with hashed_ahead(request), submissions.turn():
            if earlier := _earlier_answer(request, digest):
                return earlier
            old_key = request.session.session_key
            response = view(request, *args, **kwargs)
            if isinstance(response, HttpResponseRedirect) and "csrfmiddlewaretoken" in request.POST:
                _remember(request, digest, response.url, old_key)
            return response

    return guarded


def _digest(request: HttpRequest) -> str:
    """The hash is keyed because the fields may include a password."""
    sent = json.dumps([request.get_full_path(), sorted(request.POST.lists())])
    return salted_hmac("console-submission", sent, algorithm="sha256").hexdigest()


def _remember(request: HttpRequest, digest: str, location: str, old_key: str | None) -> None:
    session = request.session
    if session.modified:
        session.save()  # A repeat can be answered before the middleware saves it.
    new_key = (session.session_key != old_key and session.session_key) or ""
    submissions.remember(
        Submission(digest, location, _waiting_messages(request), session_key=new_key)
    )


def _earlier_answer(request: HttpRequest, digest: str) -> HttpResponse | None:
    """A browser drops the first answer when it sends again, with its messages and its cookie."""
    earlier = submissions.find(digest)
    if earlier is None:
        return None
    key = submissions.renewed_session(earlier)
    if key and request.session.exists(key):
        request.session = SessionStore(key)
        request.session.modified = True
    if earlier.messages:
        _say_again(request, earlier)
    return HttpResponseRedirect(earlier.location)


def _say_again(request: HttpRequest, earlier: Submission) -> None:
    if not submissions.is_latest(earlier):
        # What the first answer reported may have been undone since.
        text = _(
            "This had already been sent, so nothing was changed this time. "
            "To do it again, start from this page."
        )
        messages.warning(request, text)
        return
    waiting = _waiting_messages(request)
    for level, html, tags in (each for each in earlier.messages if each not in waiting):
        messages.add_message(request, level, mark_safe(html), tags)
    messages.info(request, _("This was sent twice. The second time changed nothing."))


def _waiting_messages(request: HttpRequest) -> list[list[Any]]:
    storage: Any = messages.get_messages(request)
    waiting = [[m.level, conditional_escape(m.message), m.extra_tags or ""] for m in storage]
    storage.used = False  # Reading them would otherwise count as showing them.
    return waiting
