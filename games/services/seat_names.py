"""What each seat is called. The API and the console both ask here, so they always agree."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from uuid import UUID

from community.models import Player
from community.services import players
from community.services.writing import as_it_looks
from config.base.text import Language, Text
from games.models import Match, Seat

_FORMER_PLAYER = Text("Former player", "退会したプレイヤー")
# Every reply of a match compares the same few names.
_look = lru_cache(maxsize=10_000)(as_it_looks)


def players_in(matches: Iterable[Match], known: Player | None = None) -> dict[UUID, str]:
    """The seated players' own names. It needs no query if `known` is the only one of them."""
    names = {known.id: known.name} if known else {}
    seated = {UUID(seat["player"]) for match in matches for seat in match.seats if seat["player"]}
    others = seated - names.keys()
    return names | (players.names_of(others) if others else {})


def of(
    seats: Sequence[Seat], own_names: Mapping[UUID, str], language: Language
) -> list[str | None]:
    """A different name for each seat, or None for one that is open."""
    # Seat 0 has a CPU only after its human has left. It takes the one number that is never used.
    names = [
        f"CPU {number or len(seats)}" if seat["kind"] == "cpu" else None
        for number, seat in enumerate(seats)
    ]
    humans = [number for number, seat in enumerate(seats) if seat["kind"] == "human"]
    taken = {_look(name) for name in names if name}
    for number in sorted(humans, key=lambda number: seats[number]["since"]):
        name = own_names.get(UUID(seats[number]["player"])) or _FORMER_PLAYER.into(language)
        names[number] = _claim(name, taken)
    return names


def _claim(name: str, taken: set[str]) -> str:
    """Add the name to `taken`. If it is there already, it becomes "パンダ (2)", and so on."""
    shown, number = name, 1
    while (look := _look(shown)) in taken:
        number += 1
        shown = f"{name} ({number})"
    taken.add(look)
    return shown
