"""The pages of webhooks and their deliveries."""

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest, ValidationError
from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic_core import to_json

from community.admin import menu
from community.admin.pages import add_page, confirmation, go_back, page, staff_of
from community.admin.studio import ADMINISTRATORS
from community.models import Delivery, Webhook
from community.models.events import FEED_TYPES
from community.services.studio import feed, webhooks

PER_PAGE = 25
_TITLE = _("Webhooks")


class WebhookForm(forms.Form):
    url = forms.CharField(label=_("URL to post to"), widget=forms.TextInput({"inputmode": "url"}))
    types = forms.MultipleChoiceField(
        label=_("Events"),
        choices=[(each, each) for each in FEED_TYPES],
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("Tick none to be sent them all."),
    )


def show_all(request: HttpRequest) -> HttpResponse:
    form = WebhookForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            added = webhooks.add(**form.cleaned_data, by=staff_of(request).username)
        except ValidationError as error:
            form.add_error("url", error)
        else:
            messages.success(request, gettext("Added. Copy its secret to your server."))
            return redirect("admin:webhook", added.pk)
    rows = [(webhook, _outstanding(webhook)) for webhook in webhooks.listed()]
    return page(request, "studio/webhooks", _TITLE, form=form, rows=rows)


def show_one(request: HttpRequest, webhook_id: int) -> HttpResponse:
    webhook = get_object_or_404(webhooks.listed(), pk=webhook_id)
    if request.method == "POST":
        messages.success(request, _act(request, webhook))
        return go_back(request, "admin:webhooks")
    only_problems = request.GET.get("show") == "problems"
    deliveries = webhook.deliveries.filter(Q(delivered=False) if only_problems else Q())
    ids = deliveries.order_by("-id").values_list("id", flat=True)
    shown = Paginator(ids, PER_PAGE).get_page(request.GET.get("page"))
    rows = list(Delivery.objects.filter(id__in=list(shown)).select_related("event").order_by("-id"))
    bodies = [to_json(each, indent=1).decode() for each in feed.present([r.event for r in rows])]
    return page(
        request,
        "studio/webhook",
        _("Webhook"),
        webhook=webhook,
        outstanding=_outstanding(webhook),
        only_problems=only_problems,
        page=shown,
        rows=list(zip(rows, bodies, strict=True)),
    )


def _outstanding(webhook: Webhook) -> dict[str, int]:
    undelivered = webhook.deliveries.filter(delivered=False)
    return undelivered.aggregate(waiting=Count("due_at"), failed=Count("id") - Count("due_at"))


def _act(request: HttpRequest, webhook: Webhook) -> str:
    """Returns what to tell the administrator."""
    by = staff_of(request).username
    match request.POST.get("do", "").split():
        case ["test"]:
            webhooks.send_test(webhook, by=by)
            return gettext("A test is on its way. Reload the page to see how it went.")
        case ["on" | "off" as state]:
            webhooks.switch(webhook, on=state == "on", by=by)
            return (
                gettext("It is switched on.") if state == "on" else gettext("It is switched off.")
            )
        case ["again", "all"]:
            which = Delivery.objects.filter(delivered=False)
        case ["again", number] if number.isascii() and number.isdigit() and len(number) < 19:
            which = Delivery.objects.filter(pk=number)
        case _:
            raise BadRequest
    return gettext("Deliveries to be sent again: %d") % webhooks.send_again(webhook, which, by=by)


def rotate(request: HttpRequest, webhook_id: int) -> HttpResponse:
    webhook = get_object_or_404(webhooks.listed(), pk=webhook_id)
    if request.method != "POST":
        warning = _("The present secret works for 24 more hours. Give your server the new one.")
        return confirmation(request, _("Rotate the secret"), webhook, warning, back="..")
    webhooks.rotate_secret(webhook, by=staff_of(request).username)
    messages.success(request, gettext("There is a new secret. Copy it to your server."))
    return redirect("admin:webhook", webhook.pk)


def revoke(request: HttpRequest, webhook_id: int) -> HttpResponse:
    webhook = get_object_or_404(Webhook, pk=webhook_id)
    if request.method != "POST":
        warning = _("Nothing more will be sent to it, not even what waits. This can't be undone.")
        return confirmation(request, _("Revoke"), webhook, warning, back="..")
    webhooks.revoke(webhook, by=staff_of(request).username)
    messages.success(request, gettext("Revoked: %s") % webhook)
    return redirect("admin:webhooks")


add_page("webhooks/", show_all, "webhooks", ADMINISTRATORS)
add_page("webhooks/<int:webhook_id>/", show_one, "webhook", ADMINISTRATORS)
add_page("webhooks/<int:webhook_id>/rotate/", rotate, "rotate_secret", ADMINISTRATORS)
add_page("webhooks/<int:webhook_id>/revoke/", revoke, "revoke_webhook", ADMINISTRATORS)
menu.add(menu.Entry("studio", _TITLE, "webhooks", ADMINISTRATORS))
