"""The old site's counts of views and ratings."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from community.admin.pages import add_page, page, staff_of
from community.admin.studio import ADMINISTRATORS
from community.models import OldTotals
from community.models.games import game_choices
from community.services.importing import totals


class TotalsForm(forms.Form):
    game = forms.ChoiceField(label=_("Game"), choices=game_choices, widget=forms.RadioSelect)
    views = forms.CharField(label=_("Views"), required=False, empty_value=None)
    ratings = forms.CharField(
        label=_("Ratings"),
        required=False,
        empty_value=None,
        help_text=_("How many gave 1 to 5 stars, such as 3,1,12,40,85."),
    )
    wanted: OldTotals | None = None

    def clean(self) -> None:
        if not self.errors:
            self.wanted = totals.wanted(**self.cleaned_data)


def show(request: HttpRequest) -> HttpResponse:
    form = TotalsForm(request.POST if request.method == "POST" else None)
    wanted = form.wanted if form.is_valid() else None
    if wanted and "preview" not in request.POST:
        totals.save(wanted, by=staff_of(request).username)
        messages.success(request, gettext("The old site's counts are set."))
        return redirect("admin:import_totals")
    rows = [
        (name, totals.of(game), wanted if wanted and wanted.game == game else None)
        for game, name in game_choices()
    ]
    title = _("The old site's counts")
    return page(request, "studio/totals", title, form=form, rows=rows, wanted=wanted)


add_page("imports/totals/", show, "import_totals", ADMINISTRATORS)
