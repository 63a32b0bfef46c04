"""What the filter refused lately, so that a moderator can spot a mistake."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from community.admin.lists import ListWithPages
from community.models import Refusal


@admin.register(Refusal)
class RefusalList(ListWithPages):
    section, title = "filter", _("Refusals")
    lead = _("Texts that the filter refused in the last 7 days. No other player has seen them.")
    change_list_template = "console/refusals.html"
    list_filter = ["reason", "kind"]
    ordering = ["-created_at"]
    search_fields = ["text"]
    search_help_text = _("Search the text")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Refusal]:
        return Refusal.objects.select_related("player")

    def row_page(self, request: HttpRequest, row: Refusal) -> HttpResponse:
        return redirect("admin:community_refusal_changelist")
