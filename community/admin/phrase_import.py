"""Importing a phrase list: choose a file, read what it would do, and confirm."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core import signing
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from community.admin import history, stale
from community.admin.pages import add_page, page
from community.models import Comment, Phrase
from community.screening import Phrases
from community.screening.normalise import folded_view
from community.services import phrase_files, phrases

# The file must fit in a request's body, which the gateway limits to 2 MiB.
LARGEST_FILE = 2_000_000
COMMENTS_TRIED = 5000
ROWS_SHOWN = 200
_TITLE = _("Import CSV")
_TOO_LARGE = _("The file is over 2 MB. Split it into smaller files.")
_FIELDS, _SALT = ("key", *phrase_files.COLUMNS), "phrase-import"


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("File"),
        widget=forms.FileInput(
            {"accept": ".csv,.tsv,.txt", "data-largest": LARGEST_FILE, "data-too-large": _TOO_LARGE}
        ),
    )
    kind = forms.ChoiceField(
        label=_("List, for the rows that name none"),
        choices=Phrase.Kind.choices,
        initial=Phrase.Kind.REFUSED,
        widget=forms.RadioSelect,
    )

    def clean_file(self) -> bytes:
        file = self.cleaned_data["file"]
        if file.size > LARGEST_FILE:
            raise forms.ValidationError(_TOO_LARGE)
        return bytes(file.read())


def import_phrases(request: HttpRequest) -> HttpResponse:
    if "previewed" in request.POST:
        return _confirm(request)
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if not form.is_valid():
        return page(request, "phrase_import", _TITLE, form=form)
    plan = phrase_files.plan_import(form.cleaned_data["file"], form.cleaned_data["kind"])
    if plan.errors:
        return page(request, "phrase_import", _TITLE, form=form, errors=plan.errors)
    incoming = (plan.changed + plan.new)[: phrases.AT_ONCE]
    rows = [[getattr(phrase, name) for name in _FIELDS] for phrase in incoming]
    return page(
        request,
        "phrase_import_preview",
        _TITLE,
        plan=plan,
        changed=plan.changed[:ROWS_SHOWN],
        new=plan.new[:ROWS_SHOWN],
        hits=_hits(incoming),
        later=len(plan.changed) + len(plan.new) - len(incoming),
        tried=COMMENTS_TRIED,
        previewed=signing.dumps(rows, salt=_SALT, compress=True),
    )


def _confirm(request: HttpRequest) -> HttpResponse:
    """Save exactly what was previewed, except over a phrase that someone has changed since."""
    try:
        rows = signing.loads(request.POST["previewed"], salt=_SALT)
    except signing.BadSignature:
        raise BadRequest from None
    changed = history.changed_since(Phrase, stale.opened_at(request))
    listed = Phrase.objects.values_list("pk", "key")
    theirs = {key for pk, key in listed if str(pk) in changed}
    incoming = [Phrase(**dict(zip(_FIELDS, row, strict=True))) for row in rows]
    ours = [phrase for phrase in incoming if phrase.key not in theirs]
    stale.say_skipped(request, len(incoming) - len(ours))
    if ours:
        phrases.save_all(ours)
        what = gettext("Imported from a file: %s")
        labels = {kind: what % label for kind, label in Phrase.Kind.choices}
        history.record(request, ((phrase, labels[phrase.kind]) for phrase in ours))
        messages.success(request, gettext("Phrases imported: %d") % len(ours))
    return redirect("admin:community_phrase_changelist")


def _hits(incoming: list[Phrase]) -> list[tuple[str, str]]:
    """The latest public comments that the refused and suspect phrases would hit, and where."""
    wanted: Any = {p.text: p.reason for p in incoming if p.kind != Phrase.Kind.ALLOWED}
    finder, found = Phrases(wanted, {}, ()), []
    public = Comment.objects.filter(status=Comment.Status.PUBLIC).order_by("-created_at")
    for body in public.values_list("body", flat=True)[:COMMENTS_TRIED]:
        if hit := next(finder.hits(folded_view(body)), None):
            found.append((body, body[slice(*hit.span)]))
    return found


add_page(
    "community/phrase/import/",
    import_phrases,
    "import_phrases",
    "community.add_phrase",
    "community.change_phrase",
)
