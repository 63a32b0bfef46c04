"""Staff accounts: their roles, passwords and second factors."""

from collections.abc import Iterable

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import Group, Permission, User
from django.contrib.sessions.models import Session
from django.db import DEFAULT_DB_ALIAS, IntegrityError, transaction
from django.db.models import Sum
from django.utils import timezone
from django.utils.crypto import get_random_string
from django_otp.models import Device  # type: ignore[import-untyped]
from django_otp.plugins.otp_static.models import StaticDevice, StaticToken  # type: ignore[import-untyped]
from django_otp.plugins.otp_totp.models import TOTPDevice  # type: ignore[import-untyped]

FIRST_ADMIN = "admin"
MODERATOR, EDITOR = "Moderator", "Editor"
_DECIDE, _EDIT = ("view", "change"), ("view", "add", "change", "delete")
ROLES = {
    MODERATOR: {
        *(f"community.{verb}_comment" for verb in _DECIDE),
        *(f"community.{verb}_player" for verb in _DECIDE),
        *(f"community.{verb}_decision" for verb in _DECIDE),
        *(f"community.{verb}_switches" for verb in _DECIDE),
        *(f"community.{verb}_bugreport" for verb in _DECIDE),
        *(f"community.{verb}_phrase" for verb in _EDIT),
        "community.view_refusal",
        "games.view_match",
    },
    EDITOR: {f"community.{verb}_{model}" for verb in _EDIT for model in ("release", "notice")},
}
RECOVERY_CODES = 8
_RECOVERY_CODE_LENGTH = 10
# People copy these by eye, so characters that look alike are left out.
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def make_groups(using: str = DEFAULT_DB_ALIAS) -> None:
    """Give each ready-made group exactly its permissions, which a release may have changed."""
    known = Permission.objects.using(using).values_list("content_type__app_label", "codename", "pk")
    ids = {f"{app}.{codename}": pk for app, codename, pk in known}
    for name, wanted in ROLES.items():
        group, _ = Group.objects.using(using).get_or_create(name=name)
        group.permissions.set([ids[each] for each in wanted if each in ids])


def make_first_admin() -> tuple[str, str] | None:
    """The new administrator's name and password, or None if there already is some staff."""
    if User.objects.filter(is_staff=True).exists():
        return None
    try:
        return FIRST_ADMIN, add_account(FIRST_ADMIN, administrator=True)
    except IntegrityError:  # Another process was quicker.
        return None


@transaction.atomic
def add_account(name: str, *, groups: Iterable[str] = (), administrator: bool = False) -> str:
    """Returns the account's random password."""
    password = _random_password()
    user = User.objects.create_user(name, "", password, is_staff=True, is_superuser=administrator)
    user.groups.set(Group.objects.filter(name__in=groups))
    return password


def save(user: User) -> None:
    """Add or change an account, as from a form. Players have no accounts, so it is staff."""
    user.is_staff = True
    user.save()
    if not user.is_active:
        end_sessions(user)


def reset_password(user: User) -> str:
    password = _random_password()
    user.set_password(password)
    user.save(update_fields=["password"])
    unlock(user)
    return password


def unlock(user: User) -> None:
    AccessAttempt.objects.filter(username=user.username).delete()


def locked_out_names() -> list[str]:
    """The names that some client is locked out of just now."""
    recent = AccessAttempt.objects.filter(
        attempt_time__gte=timezone.now() - settings.AXES_COOLOFF_TIME
    )
    clients = recent.values("username", "ip_address").annotate(tries=Sum("failures_since_start"))
    return [each["username"] for each in clients.filter(tries__gte=settings.AXES_FAILURE_LIMIT)]


def _random_password() -> str:
    return "-".join(get_random_string(5, _LETTERS) for _ in range(4))


def has_second_factor(user: User) -> bool:
    return bool(TOTPDevice.objects.filter(user=user, confirmed=True).exists())


def authenticator_to_enrol(user: User) -> TOTPDevice:
    """The key stays the same until it is confirmed, so a scanned QR code survives a reload."""
    waiting = TOTPDevice.objects.filter(user=user, confirmed=False).first()
    return waiting or TOTPDevice.objects.create(user=user, name="authenticator", confirmed=False)


@transaction.atomic
def enrol(user: User, code: str) -> Device | None:
    """If the code is right, the waiting authenticator replaces any earlier one."""
    device = TOTPDevice.objects.select_for_update().filter(user=user, confirmed=False).first()
    if device is None or not device.verify_token(code):
        return None
    TOTPDevice.objects.filter(user=user).exclude(pk=device.pk).delete()
    device.confirmed = True
    device.save(update_fields=["confirmed"])
    return device


def is_app_code(code: str) -> bool:
    """An app's code is six digits, and a recovery code is ten letters and digits."""
    return len(code) <= 6 or (code.isdecimal() and len(code) != _RECOVERY_CODE_LENGTH)


@transaction.atomic
def check_code(user: User, code: str) -> Device | None:
    """The device that accepts an app's code or a recovery code. Each wrong try doubles a wait."""
    kind = TOTPDevice if is_app_code(code) else StaticDevice
    device = kind.objects.select_for_update().filter(user=user, confirmed=True).first()
    return device if device is not None and device.verify_token(code) else None


@transaction.atomic
def replace_recovery_codes(user: User) -> None:
    device, _ = StaticDevice.objects.get_or_create(user=user, name="recovery codes")
    device.token_set.all().delete()
    codes = [get_random_string(_RECOVERY_CODE_LENGTH, _LETTERS) for _ in range(RECOVERY_CODES)]
    StaticToken.objects.bulk_create(StaticToken(device=device, token=code) for code in codes)


def recovery_codes(user: User) -> list[str]:
    unused = StaticToken.objects.filter(device__user=user).order_by("pk")
    return list(unused.values_list("token", flat=True))


@transaction.atomic
def remove_second_factor(user: User, *, keep_session: str | None = None) -> None:
    """This also logs the account out, or a lost phone would stay in with no second factor."""
    TOTPDevice.objects.filter(user=user).delete()
    StaticDevice.objects.filter(user=user).delete()
    end_sessions(user, keep=keep_session)


def end_sessions(user: User, *, keep: str | None = None) -> None:
    """Only staff have sessions, so there are few enough to read them all."""
    live = Session.objects.filter(expire_date__gt=timezone.now())
    theirs = {s.pk for s in live if s.get_decoded().get(SESSION_KEY) == str(user.pk)}
    Session.objects.filter(pk__in=theirs - {keep}).delete()
