"""Describes what an arena run will play, and validates it before anything starts."""

import re
import secrets
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from games.cpu.contract import Player
from games.cpu.registry import PLAYERS
from games.engine import choices
from games.engine.contract import Game
from games.engine.events import Json

EXEC = "exec:"
DEFAULT_TIMEOUT = 10.0
LONGEST_TIMEOUT = 86_400
MOST_ROUNDS = 10_000_000
_SEAT = re.compile(r"""(?:"[^"]*"|'[^']*'|\\.|[^,])*""")


class ArenaError(Exception):
    """The run can't start or go on. The message is one line that names the cause."""


@dataclass(frozen=True)
class Entrant:
    """One of the players being compared. It takes each seat in turn."""

    name: str
    # A function to call, or the arguments of a program to start.
    player: Player | tuple[str, ...]


@dataclass(frozen=True)
class Plan:
    game: Game[Any]
    entrants: tuple[Entrant, ...]
    rules: Json
    deals: int
    seed: str
    # The seconds that a program has for each answer.
    timeout: float
    # How many rounds each match lasts. Above 1, whole matches are counted in place of rounds.
    length: int = 1

    @property
    def rounds(self) -> int:
        return self.deals * len(self.entrants)


def make_plan(
    game: str,
    seats: Sequence[str | Player],
    rounds: int,
    *,
    preset: str | None = None,
    rules: object = None,
    seed: str | int | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    length: int = 1,
) -> Plan:
    """Validate the arguments and return a plan, or raise ArenaError.

    `rounds` is rounded up, so that every deal is played from every rotation of the seats.
    """
    try:
        chosen = choices.game_named(game)
        choices.check_choice(chosen.players, len(seats), "the number of seats")
        choices.check_choice(chosen.rounds, length, "the length of a match")
        resolved = choices.resolve_rules(chosen, preset, {} if rules is None else rules)
    except choices.BadChoice as error:
        raise ArenaError(str(error)) from None
    if not 1 <= rounds <= MOST_ROUNDS:
        raise ArenaError(f"the number of rounds must be from 1 to {MOST_ROUNDS}, not {rounds}")
    if not 0 < timeout <= LONGEST_TIMEOUT:
        raise ArenaError(f"the timeout must be above 0 and at most {LONGEST_TIMEOUT} seconds")
    entrants = tuple(_entrant(game, seat) for seat in seats)
    # The default seed is random, because a fixed one would let any program work out the deals.
    seed = secrets.token_hex(8) if seed is None else str(seed)
    return Plan(chosen, entrants, resolved, -(-rounds // len(seats)), seed, timeout, length)


def split_seats(text: str) -> list[str]:
    """Split at commas, except those that an `exec:` command quotes or escapes."""
    seats, start = [], 0
    while start <= len(text):
        found = _SEAT.match(text, start)
        assert found is not None, "the pattern matches the empty text"
        seats.append(found.group().strip())
        start = found.end() + 1
    return seats


def _entrant(game: str, seat: str | Player) -> Entrant:
    if not isinstance(seat, str):
        return Entrant(getattr(seat, "__name__", type(seat).__name__), seat)
    if seat.startswith(EXEC):
        return Entrant(seat, _arguments(seat))
    named: dict[str, Player] = dict(PLAYERS[game].levels.items())
    named |= PLAYERS[game].yardsticks
    if seat not in named:
        raise ArenaError(str(choices.not_one_of("a seat", seat, [*named, f"{EXEC}COMMAND"])))
    return Entrant(seat, named[seat])


def _arguments(seat: str) -> tuple[str, ...]:
    try:
        arguments = shlex.split(seat.removeprefix(EXEC))
    except ValueError as error:
        raise ArenaError(f"the seat {choices.quote(seat)} can't be read: {error}") from None
    if not arguments:
        raise ArenaError(f"the seat {EXEC} needs a command, as in '{EXEC}python3 bot.py'")
    return tuple(arguments)
