"""Staff accounts, for administrators."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import UserChangeForm
from django.contrib.auth.models import Group, User
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_otp.plugins.otp_totp.models import TOTPDevice  # type: ignore[import-untyped]

from community.admin import history
from community.admin.lists import ConsoleList, moment, tag
from community.admin.stale import EditForm
from community.services import staff

ROLE_NAMES = {staff.MODERATOR: _("Moderator"), staff.EDITOR: _("Editor")}

# Importing UserAdmin registered both. The ready-made groups are kept by `staff.make_groups`.
admin.site.unregister([User, Group])


def _role_name(group: Group) -> str:
    return str(ROLE_NAMES.get(group.name, group.name))


class AccountForm(EditForm, UserChangeForm):  # type: ignore[type-arg]
    """The stock form's password field is left out, since it shows part of the hash."""

    password = None  # type: ignore[assignment]


@admin.register(User)
class AccountList(ConsoleList, UserAdmin):  # type: ignore[type-arg]
    section, title = "staff", _("Staff accounts")
    lead = _("When someone leaves, untick Active. Their decisions stay in the log.")
    can = ["add", "change"]
    form = AccountForm
    list_display = ["username", "roles", "standing", "last_seen"]
    list_filter = []
    search_fields = []
    filter_horizontal = []
    add_form_template = "console/form.html"
    change_user_password_template = "console/set_password.html"
    actions = ["unlock", "reset_two_factor"]
    fieldsets = [
        (None, {"fields": ["username", "groups", "is_superuser", "is_active", "new_password"]})
    ]
    add_fieldsets = [
        (None, {"fields": ["username", "password1", "password2", "groups", "is_superuser"]})
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        enrolled = Exists(TOTPDevice.objects.filter(user=OuterRef("pk"), confirmed=True))
        locked = Q(username__in=staff.locked_out_names())
        return User.objects.annotate(enrolled=enrolled, locked=locked).prefetch_related("groups")

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        """Administrators can't demote or deactivate themselves, so there is always one left."""
        return ["new_password", *(["is_superuser", "is_active"] if obj == request.user else [])]

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "is_superuser":
            about = _("An administrator can do everything, and manages these accounts.")
            return db_field.formfield(label=_("Administrator"), help_text=about)
        if db_field.name == "groups":
            about = _(
                "Moderators look after what players write. Editors write releases and notices."
            )
            widget = forms.CheckboxSelectMultiple
            field = db_field.formfield(label=_("Roles"), help_text=about, widget=widget)
            field.label_from_instance = _role_name
            return field
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        staff.save(obj)

    @admin.display(description=_("Password"))
    def new_password(self, user: User) -> str:
        return format_html('<a href="../password/">{}</a>', _("Change password"))

    @admin.display(description=_("Roles"))
    def roles(self, user: User) -> str:
        names = [gettext("Administrator")] if user.is_superuser else []
        return ", ".join([*names, *map(_role_name, user.groups.all())])

    @admin.display(description=_("status"))
    def standing(self, user: Any) -> str:
        tags = [
            (not user.is_active, tag(_("Inactive"))),
            (user.locked, tag(_("Locked out"), "bad")),
            (user.enrolled, tag(_("Two-factor login"), "good")),
        ]
        return format_html_join(" ", "{}", ([shown] for applies, shown in tags if applies))

    @admin.display(description=_("last login"), ordering="last_login")
    def last_seen(self, user: User) -> str:
        return moment(user.last_login) if user.last_login else ""

    @admin.action(description=_("Unlock after wrong passwords"), permissions=["change"])
    def unlock(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            staff.unlock(user)
        history.record(request, ((user, gettext("Unlock after wrong passwords")) for user in users))
        messages.success(request, gettext("They can log in again."))

    @admin.action(description=_("Reset two-factor login"), permissions=["change"])
    def reset_two_factor(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            staff.remove_second_factor(user, keep_session=request.session.session_key)
        history.record(request, ((user, gettext("Reset two-factor login")) for user in users))
        text = gettext("They are logged out, and can log in by password and set up a new phone.")
        messages.success(request, text)
