"""Importing a phrase list: choose a file, read what it would do, and confirm."""

from base64 import b64decode, b64encode
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from community.admin.pages import add_page, page
from community.models import Comment, Phrase
from community.screening import Phrases
from community.screening.normalise import folded_view
from community.services import phrase_files, phrases

# The confirmation carries the file again, and must fit in a request's body.
LARGEST_FILE_KB = 1000
COMMENTS_TRIED = 5000
ROWS_SHOWN = 200
_TITLE = _("Import CSV")


class UploadForm(forms.Form):
    file = forms.FileField(label=_("File"), widget=forms.FileInput({"accept": ".csv,.tsv,.txt"}))
    kind = forms.ChoiceField(
        label=_("List, if the file has no column for it"),
        choices=Phrase.Kind.choices,
        initial=Phrase.Kind.REFUSED,
        widget=forms.RadioSelect,
    )

    def clean_file(self) -> bytes:
        file = self.cleaned_data["file"]
        if file.size > LARGEST_FILE_KB * 1000:
            raise forms.ValidationError(gettext("The file is over %d KB.") % LARGEST_FILE_KB)
        return bytes(file.read())


def import_phrases(request: HttpRequest) -> HttpResponse:
    if "content" in request.POST:
        return _confirm(request)
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if not form.is_valid():
        return page(request, "phrase_import", _TITLE, form=form)
    content, kind = form.cleaned_data["file"], form.cleaned_data["kind"]
    reading = phrase_files.read(content, kind)
    if reading.errors:
        return page(request, "phrase_import", _TITLE, form=form, errors=reading.errors)
    return page(
        request,
        "phrase_import_preview",
        _TITLE,
        reading=reading,
        changed=reading.changed[:ROWS_SHOWN],
        new=reading.new[:ROWS_SHOWN],
        hits=_hits(reading.new + reading.changed),
        tried=COMMENTS_TRIED,
        content=b64encode(content).decode(),
        kind=kind,
    )


def _confirm(request: HttpRequest) -> HttpResponse:
    try:
        content = b64decode(request.POST["content"], validate=True)
    except ValueError:
        raise BadRequest from None
    reading = phrase_files.read(content, request.POST.get("kind", ""))
    if reading.errors:
        return page(request, "phrase_import", _TITLE, form=UploadForm(), errors=reading.errors)
    saved = phrases.save_all(reading.new + reading.changed)
    messages.success(request, gettext("Phrases imported: %d") % saved)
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
