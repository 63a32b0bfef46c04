"""The phrase lists. A phrase is saved only after its effect has been shown."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from community.admin import history, stale
from community.admin.deciding import AT_ONCE
from community.admin.downloads import csv_download
from community.admin.lists import ExportedList, ListWithPages, moment, selection_fields, tag, typed
from community.admin.pages import page
from community.models import Comment, Phrase, Refusal
from community.screening import contains_phrase, phrase_key
from community.services import phrase_files, phrases, searching, trials

SAMPLES = 5
TONES = {"refused": "bad", "suspect": "warn", "allowed": "good"}


class PhraseForm(stale.EditForm):
    class Meta:
        model = Phrase
        fields = ["text", "kind", "reason", "note"]
        widgets = {"kind": forms.RadioSelect}


@admin.register(Phrase)
class PhraseList(ExportedList, ListWithPages):
    section, title = "filter", _("Phrases")
    lead = _("These add to the built-in filter, and take effect at once.")
    can = ["add", "change", "delete"]
    change_list_template = "console/phrases.html"
    list_display = ["phrase", "on_list", "why", "note", "added"]
    list_filter = ["kind", "reason"]
    ordering = ["-id"]
    search_fields = ["text", "key", "note"]
    search_help_text = _("Search the text")
    actions = ["delete_selected"]

    @admin.display(description=_("phrase"), ordering="key")
    def phrase(self, phrase: Phrase) -> str:
        return typed(phrase.text)

    @admin.display(description=_("list"), ordering="kind")
    def on_list(self, phrase: Phrase) -> str:
        return tag(phrase.get_kind_display(), TONES[phrase.kind])

    @admin.display(description=_("reason"), ordering="reason")
    def why(self, phrase: Phrase) -> str:
        return "" if phrase.kind == Phrase.Kind.ALLOWED else phrase.get_reason_display()

    @admin.display(description=_("added"), ordering="created_at")
    def added(self, phrase: Phrase) -> str:
        return moment(phrase.created_at)

    def export(self, rows: QuerySet[Phrase]) -> HttpResponse:
        return csv_download("phrases", phrase_files.rows_to_export(rows.order_by("kind", "key")))

    def delete_model(self, request: HttpRequest, obj: Phrase) -> None:
        phrases.delete([obj.pk])

    @admin.action(description=_("Delete"), permissions=["delete"])
    def delete_selected(self, request: HttpRequest, rows: QuerySet[Phrase]) -> HttpResponse | None:
        """Django's own action lists every row in its form, which fails at a thousand rows."""
        if rows.count() > phrases.AT_ONCE:
            messages.warning(request, gettext("Select between 1 and %d rows.") % phrases.AT_ONCE)
            return None
        if "post" not in request.POST:
            context = {"rows": rows[:SAMPLES], "total": rows.count()}
            return page(request, "delete", _("Delete"), again=selection_fields(request), **context)
        if ids := stale.as_shown(request, rows):
            self.log_deletions(request, Phrase.objects.filter(pk__in=ids))
            messages.success(request, gettext("Phrases deleted: %d") % phrases.delete(ids))
        return None

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        if not (refusal := _refusal(request)):
            return self.row_page(request, Phrase())
        allowed = Phrase(text=refusal.matched, kind=Phrase.Kind.ALLOWED, reason=refusal.reason)
        return self.row_page(request, allowed)

    def row_page(self, request: HttpRequest, row: Phrase) -> HttpResponse:
        form, preview = PhraseForm(request.POST or None, instance=row), None
        if form.is_valid():
            # If the phrase or its list was edited after the preview, it is previewed again.
            shown = f"{row.kind} {phrase_key(row.text)}"
            if request.POST.get("save") == shown:
                return self._save(request, row)
            # It is worked out as the page is drawn, when the form's transaction is over.
            preview = SimpleLazyObject(lambda: _preview(row) | {"shown": shown})
        context = {"form": form, "phrase": row, "preview": preview, "refusal": _refusal(request)}
        same = Phrase.objects.filter(key=phrase_key(form["text"].value() or "")).exclude(pk=row.pk)
        return page(request, "phrase", _("Phrase"), listed=same.first(), **context)

    def _save(self, request: HttpRequest, phrase: Phrase) -> HttpResponse:
        phrases.save(phrase)
        history.record(request, [(phrase, f"{phrase.get_kind_display()}: {phrase.text}")])
        if phrase.kind == Phrase.Kind.ALLOWED and (text := _still_refused(request, phrase)):
            messages.warning(request, text)
        else:
            messages.success(request, gettext("Saved. The filter is using it now."))
        return redirect("admin:community_phrase_changelist")


def _still_refused(request: HttpRequest, allowed: Phrase) -> str:
    """A warning, if allowing the phrase doesn't let through what it was meant to."""
    if trials.is_reserved_name(allowed.text):
        text = gettext("Saved, but “%s” is still refused as a name. Screens use it as a label.")
        return text % allowed.text
    refusal = _refusal(request)
    if refusal and trials.outcome(refusal.text, refusal.kind).message:
        return gettext("Saved, but that text is still refused. Use Try a text to see why.")
    return ""


def _refusal(request: HttpRequest) -> Refusal | None:
    """The refusal whose Allow button led here."""
    wanted = request.GET.get("refusal", "")
    if not (wanted.isdecimal() and request.user.has_perm("community.view_refusal")):
        return None
    return Refusal.objects.filter(pk=int(wanted[:18])).first()


def _preview(phrase: Phrase) -> dict[str, Any]:
    ids = phrases.public_comments_with(phrase.text, AT_ONCE + 1)
    likely = Refusal.objects.filter(searching.may_have_phrase("text", phrase.text))
    refused = likely.order_by("-id") if phrase.kind == Phrase.Kind.ALLOWED else []
    refusals = [refusal for refusal in refused if contains_phrase(refusal.text, phrase.text)]
    return {
        "hits": len(ids),
        "most": AT_ONCE,
        "comments": Comment.objects.filter(id__in=ids[:SAMPLES]).order_by("-created_at"),
        "refusal_count": len(refusals),
        "refusals": refusals[:SAMPLES],
    }
