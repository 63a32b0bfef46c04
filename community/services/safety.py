"""An adult's switches for one player, and the PIN that guards them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from uuid import UUID

from django.db import transaction

from community.models import Player
from community.services import hooks, pins, players
from community.services.problems import RESTRICTED, WRONG_PIN
from config.base.problems import NOT_AUTHENTICATED
from config.base.text import Text

_NO_PIN = Text(
    "Changing this needs the PIN. Ask your grown-up.",
    "この設定を変えるには、暗証番号が必要です。おうちの人にたのんでください。",
)
_COMMENTS_OFF = Text(
    "Comments are turned off in your safety settings. Ask your grown-up about it.",
    "あんしん設定で、コメントがオフになっています。おうちの人に相談してください。",
)


@dataclass(frozen=True)
class Update:
    # The new values, by the names of `Player`'s fields.
    switches: Mapping[str, bool]
    pin: str | None = field(default=None, repr=False)
    new_pin: str | None = field(default=None, repr=False)


def update(player_id: UUID, wanted: Update, count_wrong_guess: Callable[[], None]) -> Player:
    """Hashing is slow, so it comes before the lock, and is redone if the PIN changed meanwhile."""
    while player := Player.objects.filter(id=player_id).first():
        if player.pin_hash and not _opens(player, wanted.pin):
            return _repeat_or_refuse(player, wanted, count_wrong_guess)
        pin_hash = pins.hashed(wanted.new_pin) if wanted.new_pin else player.pin_hash
        with transaction.atomic():
            locked = players.lock(player_id)
            if locked.pin_hash == player.pin_hash:
                return _store(locked, {**wanted.switches, "pin_hash": pin_hash})
    raise NOT_AUTHENTICATED()


def overrule(player_id: UUID, wanted: Update, *, clear_pin: bool) -> Player | None:
    """For the studio's server, which needs no PIN. None if there is no such player."""
    values: dict[str, object] = dict(wanted.switches)
    if wanted.new_pin or clear_pin:
        values["pin_hash"] = pins.hashed(wanted.new_pin) if wanted.new_pin else ""
    with transaction.atomic():
        player = players.lock_if_there(player_id)
        return _store(player, values) if player else None


def require_comments(player: Player) -> None:
    if not player.uses_comments:
        raise RESTRICTED(_COMMENTS_OFF)


def _opens(player: Player, pin: str | None) -> bool:
    return bool(pin and pins.matches(pin, player.pin_hash))


def _repeat_or_refuse(
    player: Player, wanted: Update, count_wrong_guess: Callable[[], None]
) -> Player:
    """A request that set a PIN has the old one, or none, when it is sent again."""
    changes_nothing = all(getattr(player, name) == on for name, on in wanted.switches.items())
    repeated_pin = wanted.new_pin if changes_nothing else None
    if _opens(player, repeated_pin):
        return player
    for _guess in filter(None, (wanted.pin, repeated_pin)):
        count_wrong_guess()
    raise WRONG_PIN() if wanted.pin else WRONG_PIN(_NO_PIN)


def _store(player: Player, values: Mapping[str, object]) -> Player:
    for name, value in values.items():
        setattr(player, name, value)
    player.save(update_fields=list(values))
    if not player.meets_strangers:
        hooks.matches.stop_waiting_with_strangers(player.id)
    if "listed" in values:
        hooks.matches.update_leaderboards([player.id])
    return player
