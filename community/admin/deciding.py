"""Where every decision's button posts to, for one row or for hundreds."""

import re
from collections.abc import Callable, Iterable
from datetime import timedelta
from functools import partial
from typing import Any, NamedTuple
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from community.admin.pages import add_page, go_back, page, staff_of
from community.admin.queue_reasons import QueueReasons
from community.models import Comment, Decision
from community.models.comments import LONGEST_COMMENT
from community.services import moderation, undoing

AT_ONCE = 500
LONGEST_WHY = 200
COMMENTS, PLAYERS = "community.change_comment", "community.change_player"


class Verb(NamedTuple):
    run: Callable[..., list[Decision]]
    permission: str


def _mute(**duration: int) -> Verb:
    return Verb(partial(moderation.mute, duration=timedelta(**duration)), PLAYERS)


VERBS = {
    "approve": Verb(moderation.approve, COMMENTS),
    "remove": Verb(moderation.remove, COMMENTS),
    "restore": Verb(moderation.restore, COMMENTS),
    "reply": Verb(moderation.reply, COMMENTS),
    "mute_hour": _mute(hours=1),
    "mute_day": _mute(days=1),
    "mute_week": _mute(days=7),
    "mute_month": _mute(days=30),
    "unmute": Verb(moderation.unmute, PLAYERS),
    "reset_name": Verb(moderation.reset_names, PLAYERS),
    "keep_name": Verb(moderation.dismiss_name_reports, PLAYERS),
}


class ReplyBody(forms.CharField):
    def to_python(self, value: Any) -> str:
        # A browser counts a line break as one character, and sends two.
        return str(super().to_python(value)).replace("\r\n", "\n")


class ReplyForm(forms.Form):
    body = ReplyBody(
        label=_("Reply"),
        max_length=LONGEST_COMMENT,
        widget=forms.Textarea({"rows": 4, "autofocus": True}),
    )


@require_POST
def decide(request: HttpRequest) -> HttpResponse:
    """`do` is a verb and one id, from a card; or a verb alone, for the ticked `ids`."""
    name, _space, one = request.POST.get("do", "").partition(" ")
    if name not in VERBS:
        raise BadRequest
    verb, ids = VERBS[name], _uuids([one] if one else request.POST.getlist("ids"))
    if not request.user.has_perm(verb.permission):
        raise PermissionDenied
    if not within_limit(request, len(ids)):
        return go_back(request)
    options: dict[str, Any] = {}
    if name == "reply":
        if not (ids := _answerable(request, ids)):
            return go_back(request)
        form = ReplyForm(request.POST if "body" in request.POST else None)
        if not form.is_valid():
            return _reply_page(request, form, ids)
        options = form.cleaned_data
    why = why_of(request) or QueueReasons(ids).of
    targets = _with_authors(ids) if verb.permission == PLAYERS else ids
    report(request, verb.run(targets, by=staff_of(request), why=why, **options))
    return go_back(request)


@require_POST
def undo(request: HttpRequest) -> HttpResponse:
    """One `decision`, or the whole `batch` of one click."""
    given = request.POST.getlist("decision")
    if not all(re.fullmatch("[0-9]{1,18}", each) for each in given):
        raise BadRequest
    ids = [int(each) for each in given]
    batches = _uuids(request.POST.getlist("batch"))
    ids += Decision.objects.filter(batch__in=batches).values_list("id", flat=True)
    undo_all(request, ids)
    return go_back(request)


def undo_all(request: HttpRequest, ids: list[int]) -> None:
    if not within_limit(request, len(ids)):
        return
    done = undoing.undo(ids, by=staff_of(request), why=why_of(request))
    if done:
        messages.success(request, gettext("Decisions undone: %d") % len(done))
    if skipped := len(ids) - len(done):
        text = gettext("Not undone, because something has changed since: %d")
        messages.warning(request, text % skipped)


def report(request: HttpRequest, done: list[Decision]) -> None:
    """Say what was done. The batch puts an Undo button on the message."""
    if not done:
        messages.warning(request, gettext("Nothing changed. Someone may have decided already."))
        return
    text = str(done[0].get_action_display())
    if len(done) > 1:
        text = gettext("%(decision)s (%(count)d in all)") % {"decision": text, "count": len(done)}
    messages.success(request, text, extra_tags=str(done[0].batch))


def within_limit(request: HttpRequest, count: int) -> bool:
    if not 0 < count <= AT_ONCE:
        messages.warning(request, gettext("Select between 1 and %d rows.") % AT_ONCE)
    return 0 < count <= AT_ONCE


def why_of(request: HttpRequest) -> str:
    return request.POST.get("why", "").replace("\0", "").strip()[:LONGEST_WHY]


def _uuids(values: Iterable[str]) -> set[UUID]:
    try:
        return {UUID(each) for value in values for each in value.split()}
    except ValueError:
        raise BadRequest from None


def _with_authors(ids: set[UUID]) -> set[UUID | None]:
    """On a comment's card, a decision about a player is about its author."""
    return {*ids, *Comment.objects.filter(id__in=ids).values_list("author_id", flat=True)}


def _answerable(request: HttpRequest, ids: set[UUID]) -> set[UUID]:
    public = Comment.objects.filter(id__in=ids, status=Comment.Status.PUBLIC)
    found = set(public.values_list("id", flat=True))
    if skipped := len(ids) - len(found):
        text = gettext("Skipped, because only public comments can be replied to: %d")
        messages.warning(request, text % skipped)
    return found


def _reply_page(request: HttpRequest, form: ReplyForm, ids: set[UUID]) -> HttpResponse:
    comments = Comment.objects.filter(id__in=ids).select_related("author").order_by("created_at")
    return page(
        request,
        "reply",
        _("Reply as staff"),
        form=form,
        ids=[str(each) for each in ids],
        comments=comments[:5],
        next=go_back(request).url,
        why=why_of(request),
    )


add_page("decide/", decide, "decide")
add_page("undo/", undo, "undo", "community.change_decision")
