"""Signing a player in by the id that they have in the studio's own accounts."""

from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Exists, OuterRef

from community.models import Account, Player, RecoveryCode
from community.services import players, tokens
from community.services.problems import ALREADY_LINKED
from config.base.problems import UNAVAILABLE, invalid
from config.base.text import Language, Text

_NO_GUEST = Text(
    "No player has that guest_token. It may have been signed out or deleted.",
    "その guest_token のプレイヤーが見つかりません。サインアウトか削除をされたのかもしれません。",
)
_GUEST_IS_LINKED = Text(
    "This player already belongs to another account.",
    "このプレイヤーは、すでに別のアカウントとつながっています。",
)


class Session(NamedTuple):
    player: Player
    token: str
    created: bool


@transaction.atomic
def resume(external_id: str) -> Session | None:
    account = Account.objects.filter(external_id=external_id).first()
    player = players.lock_if_there(account.player_id) if account else None
    return Session(player, tokens.issue_another(player), created=False) if player else None


def create(external_id: str, name: str | None, language: Language) -> Session:
    def link(player: Player) -> None:
        _link(player, external_id)

    try:
        return Session(*players.create(name, language, also=link), created=True)
    except IntegrityError:
        # Another request made the player meanwhile.
        if session := resume(external_id):
            return session
        raise UNAVAILABLE(retry_after=1) from None


def adopt_guest(external_id: str, guest_token: str) -> Session:
    """The guest becomes the account's player, with their name and all that they have done."""
    token = tokens.find(guest_token)
    try:
        with transaction.atomic():
            guest = players.lock_if_there(token.player_id) if token else None
            if guest is None:
                raise invalid("guest_token", "not_found", _NO_GUEST)
            linked_to = external_id_of(guest.id)
            if linked_to is None:
                _link(guest, external_id)
            elif linked_to != external_id:
                raise ALREADY_LINKED(_GUEST_IS_LINKED)
            return Session(guest, tokens.issue_another(guest), created=False)
    except IntegrityError:
        raise ALREADY_LINKED() from None


def external_id_of(player_id: UUID) -> str | None:
    return external_ids_of([player_id]).get(player_id)


def external_ids_of(player_ids: Iterable[UUID]) -> dict[UUID, str]:
    linked = Account.objects.filter(player__in=set(player_ids))
    return dict(linked.values_list("player", "external_id"))


def purge() -> None:
    for model in (Account, RecoveryCode):
        model.objects.filter(~_has_player()).delete()


def _link(player: Player, external_id: str) -> None:
    """Raises IntegrityError if the id is another player's."""
    Account.objects.filter(~_has_player(), external_id=external_id).delete()
    Account.objects.create(player=player, external_id=external_id)


def _has_player() -> Exists:
    """An earlier release leaves these rows behind when it deletes a player."""
    return Exists(Player.objects.filter(id=OuterRef("player")))
