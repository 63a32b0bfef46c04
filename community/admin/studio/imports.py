"""Moving an old site in: choose a file, read the preview, confirm, and watch the progress."""

from uuid import UUID, uuid4

from django import forms
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _

from community.admin import menu
from community.admin.pages import add_page, language, page, staff_of
from community.admin.studio import ADMINISTRATORS
from community.models import Import
from community.models.games import game_choices
from community.services.importing import jobs
from community.services.importing.report import Report

RECENT = 10
_TITLE = _("Move an old site in")
_TOO_LARGE = _("The file is over 100 MB. Split it, or use the command line.")


class UploadForm(forms.Form):
    kind = forms.ChoiceField(
        label=_("What it holds"),
        choices=Import.Kind.choices,
        initial=Import.Kind.COMMENTS,
        widget=forms.RadioSelect,
    )
    game = forms.ChoiceField(label=_("Game"), choices=game_choices, widget=forms.RadioSelect)
    file = forms.FileField(
        label=_("File"),
        max_length=255,
        widget=forms.FileInput({"data-largest": jobs.LARGEST_FILE, "data-too-large": _TOO_LARGE}),
    )
    html = forms.BooleanField(
        label=_("The comments are HTML"),
        required=False,
        help_text=_("Line breaks and entities become plain text, and common tags are dropped."),
    )
    # With these, `file` is one piece of an upload: see import.js.
    job = forms.UUIDField(required=False, widget=forms.HiddenInput)
    offset = forms.IntegerField(required=False, min_value=0, widget=forms.HiddenInput)
    size = forms.IntegerField(
        required=False, min_value=1, max_value=jobs.LARGEST_FILE, widget=forms.HiddenInput
    )


def upload(request: HttpRequest) -> HttpResponse:
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if not form.is_valid():
        recent = Import.objects.order_by("-created_at")[:RECENT]
        return page(request, "studio/imports", _TITLE, form=form, recent=recent)
    given, file = form.cleaned_data, form.cleaned_data["file"]
    wanted = Import(
        id=given["job"] or uuid4(),
        kind=given["kind"],
        game=given["game"],
        html=given["html"],
        file_name=file.name,
        size=given["size"] or file.size,
        by=staff_of(request).username,
        language=language(),
    )
    try:
        job = jobs.add_piece(wanted, given["offset"] or 0, file.read())
    except jobs.OutOfOrder:
        raise BadRequest from None
    to_the_job = redirect("admin:import", job.id)
    return JsonResponse({"url": to_the_job.url}) if given["job"] else to_the_job


def show(request: HttpRequest, job_id: UUID) -> HttpResponse:
    job = get_object_or_404(Import, id=job_id)
    if request.method == "POST":
        if request.POST.get("do") == "import":
            jobs.confirm(job, by=staff_of(request).username)
        else:
            jobs.stop(job)
        return redirect("admin:import", job.id)
    if "progress" in request.GET:
        return JsonResponse({"state": job.state, "percent": job.percent})
    running = job.state in Import.RUNNING
    return page(
        request, "studio/import", _TITLE, job=job, running=running, report=Report(**job.report)
    )


add_page("imports/", upload, "imports", ADMINISTRATORS)
add_page("imports/<uuid:job_id>/", show, "import", ADMINISTRATORS)
menu.add(menu.Entry("studio", _TITLE, "imports", ADMINISTRATORS))
