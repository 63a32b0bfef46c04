"""Trying a text against the filter. Nothing is stored."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from community.admin import menu
from community.admin.pages import add_page, language, page
from community.models import DoubtKind, Reason, Refusal
from community.services import trials

_TITLE = _("Try a text")


class TrialForm(forms.Form):
    text = forms.CharField(label=_("Text"), max_length=1000, widget=forms.Textarea({"rows": 4}))
    kind = forms.ChoiceField(
        label=_("Try it as"),
        choices=Refusal.Kind.choices,
        initial=Refusal.Kind.COMMENT,
        widget=forms.RadioSelect,
    )


def try_text(request: HttpRequest) -> HttpResponse:
    form = TrialForm(request.POST or None)
    result = _screened(**form.cleaned_data) if form.is_valid() else None
    return page(request, "trial", _TITLE, form=form, result=result)


def _screened(text: str, kind: str) -> dict[str, object]:
    # A browser sends two characters for a line break, where an app sends one.
    text, verdict, message = trials.outcome(text.replace("\r\n", "\n"), kind)
    return verdict._asdict() | {
        "text": text,
        "reason": verdict.reason and Reason(verdict.reason).label,
        "kind": verdict.doubt and DoubtKind(verdict.doubt.kind).label,
        "score": verdict.doubt and round(100 * verdict.doubt.score),
        "message": message and message.into(language()),
    }


add_page("try/", try_text, "try_text", "community.view_phrase")
menu.add(menu.Entry("filter", _TITLE, "try_text", "community.view_phrase"))
