"""The page where a moderator writes one reply to the selected comments."""

from typing import Any
from uuid import UUID, uuid4

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from community.admin.pages import add_page, go_back, page
from community.models import Comment
from community.models.comments import LONGEST_COMMENT
from community.services import writing

# A selection can be too long for an address, so the session keeps the latest few.
_SELECTIONS, _KEPT = "reply_selections", 5


class ReplyBody(forms.CharField):
    def to_python(self, value: Any) -> str:
        # A browser counts a line break as one character, and sends two.
        body = str(super().to_python(value)).replace("\r\n", "\n")
        return "" if writing.shows_nothing(body) else body


class ReplyForm(forms.Form):
    body = ReplyBody(
        label=_("Reply"),
        max_length=LONGEST_COMMENT,
        widget=forms.Textarea({"rows": 4, "autofocus": True}),
    )


def answerable(request: HttpRequest, ids: set[UUID]) -> set[UUID]:
    public = Comment.objects.filter(id__in=ids, status=Comment.Status.PUBLIC)
    found = set(public.values_list("id", flat=True))
    if skipped := len(ids) - len(found):
        text = gettext("Skipped, because only public comments can be replied to: %d")
        messages.warning(request, text % skipped)
    return found


def ask_for_text(request: HttpRequest, ids: set[UUID], why: str) -> HttpResponse:
    """Lead to a page with an address of its own, which survives a reload or a language switch."""
    key, selection = uuid4().hex, {"ids": [str(each) for each in ids], "why": why}
    kept = [*request.session.get(_SELECTIONS, {}).items(), (key, selection)][-_KEPT:]
    request.session[_SELECTIONS] = dict(kept)
    query = urlencode({"selection": key, "next": go_back(request).url})
    return redirect(f"{reverse('admin:reply')}?{query}")


def show(request: HttpRequest) -> HttpResponse:
    if selection := request.session.get(_SELECTIONS, {}).get(request.GET.get("selection")):
        return form_page(request, ReplyForm(), **selection)
    messages.warning(request, gettext("Choose the comments to reply to again."))
    return go_back(request)


def form_page(request: HttpRequest, form: ReplyForm, ids: list[str], why: str) -> HttpResponse:
    comments = Comment.objects.filter(id__in=ids).select_related("author").order_by("created_at")
    context = {"form": form, "ids": ids, "comments": comments[:5], "why": why}
    return page(request, "reply", _("Reply as staff"), next=go_back(request).url, **context)


add_page("reply/", show, "reply", "community.change_comment")
