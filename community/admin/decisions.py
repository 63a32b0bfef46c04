"""The log of decisions, where any of them can be undone."""

from datetime import datetime
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.helpers import ActionForm
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from community.admin import deciding
from community.admin.lists import ChoiceFilter, ListWithPages, moment, tag, typed
from community.models import Decision, Switches


class WhyForm(ActionForm):
    why = forms.CharField(label=_("Why"), required=False, max_length=deciding.LONGEST_WHY)


class ModeratorFilter(ChoiceFilter):
    title, parameter_name = _("moderator"), "moderator_name"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(user.username, user.username) for user in User.objects.order_by("username")]


@admin.register(Decision)
class DecisionList(ListWithPages):
    section, title = "moderation", _("Decisions")
    list_display = ["what", "about", "moderator_name", "reason", "when", "undo_button"]
    list_display_links = None
    list_filter = ["action", ModeratorFilter]
    lookups = ["batch", "player"]
    ordering = ["-created_at", "-id"]
    sortable_by = []
    actions = ["undo_selected"]
    action_form = WhyForm

    def get_queryset(self, request: HttpRequest) -> QuerySet[Decision]:
        return Decision.objects.select_related("comment", "player")

    def row_page(self, request: HttpRequest, row: Decision) -> HttpResponse:
        return redirect(f"{reverse('admin:community_decision_changelist')}?batch={row.batch}")

    def has_undo_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("community.change_decision")

    @admin.action(description=_("Undo"), permissions=["undo"])
    def undo_selected(self, request: HttpRequest, rows: QuerySet[Decision]) -> None:
        deciding.undo_all(request, list(rows.values_list("id", flat=True)[: deciding.AT_ONCE + 1]))

    @admin.display(description=_("decision"))
    def what(self, decision: Decision) -> str:
        link = '<a href="?batch={}" title="{}"><b>{}</b></a><span class="detail">{}</span>'
        hint = _("All that this click did")
        action = decision.get_action_display()
        return format_html(link, decision.batch, hint, action, _detail(decision))

    @admin.display(description=_("about"))
    def about(self, decision: Decision) -> str:
        if comment := decision.comment:
            url = reverse("admin:community_comment_change", args=[comment.pk])
            text = comment.body or str(_("(deleted by its author)"))
        elif player := decision.player:
            url, text = reverse("admin:community_player_change", args=[player.pk]), player.name
        else:
            return decision.get_game_display()
        return format_html('<a href="{}">{}</a>', url, typed(text, 60))

    @admin.display(description=_("why"))
    def reason(self, decision: Decision) -> str:
        return typed(decision.why, deciding.LONGEST_WHY)

    @admin.display(description=_("decided"))
    def when(self, decision: Decision) -> str:
        return moment(decision.created_at)

    @admin.display(description="")
    def undo_button(self, decision: Decision) -> str:
        if decision.undone_at:
            return tag(_("Undone"))
        if decision.action == Decision.Action.UNDO:
            return tag(_("An undo"))
        button = '<button class="btn" formaction="{}" name="decision" value="{}">{}</button>'
        return format_html(button, reverse("admin:undo"), decision.pk, _("Undo"))


def _detail(decision: Decision) -> str:
    if decision.action == Decision.Action.MUTE:
        until = moment(datetime.fromisoformat(decision.after["muted_until"]))
        return format_html("→ {}", until)
    if decision.action == Decision.Action.RESET_NAME and decision.before:
        return typed(f"{decision.before['name']} → {decision.after['name']}")
    if decision.action == Decision.Action.SET_STRICTNESS:
        states = decision.before, decision.after
        return " → ".join(str(Switches.Strictness(each["strictness"]).label) for each in states)
    return ""
