"""Plays a share of a plan's deals in one process."""

from collections.abc import Generator, Sequence
from contextlib import ExitStack
from hashlib import sha256
from random import Random
from typing import NamedTuple

from games.cpu.arena.plan import ArenaError, Plan
from games.cpu.arena.program import Program, ProgramError
from games.cpu.arena.seats import FunctionSeat, ProgramSeat, Seat
from games.engine.contract import IllegalAction
from games.engine.match import Setup, start


class Outcome(NamedTuple):
    """The result of one round. The lists follow the order of the plan's entrants, not the seats."""

    deal: int
    points: list[int]
    seconds: list[list[float]]


def play_deals(plan: Plan, deals: range) -> Generator[Outcome, None, None]:
    for rotation in range(len(plan.entrants)):
        # Programs are restarted for each rotation. Otherwise a program would meet the same deal
        # again from another seat, and could remember the hand that it held before.
        with ExitStack() as stack:
            seats = [_sit(plan, entrant, rotation, stack) for entrant in range(len(plan.entrants))]
            for deal in deals:
                yield _play_round(plan, seats, deal)


def _sit(plan: Plan, entrant: int, rotation: int, stack: ExitStack) -> Seat:
    player, number = plan.entrants[entrant].player, (entrant + rotation) % len(plan.entrants)
    if not isinstance(player, tuple):
        return FunctionSeat(number, player)
    try:
        program = Program(player, plan.timeout)
    except ProgramError as error:
        raise _blame(plan, entrant, str(error)) from None
    stack.callback(program.close)
    return ProgramSeat(number, program)


def _play_round(plan: Plan, seats: Sequence[Seat], deal: int) -> Outcome:
    seed = _derive(plan, "deal", deal)
    match, events = start(Setup(plan.game, len(seats), plan.length, plan.rules, seed))
    entrant_at = {seat.number: entrant for entrant, seat in enumerate(seats)}
    for seat in seats:
        seat.start_round(Random(_derive(plan, "player", deal, seat.number)))
        seat.see(events)
    while (number := match.to_move) is not None:
        entrant = entrant_at[number]
        try:
            action = seats[entrant].decide(match)
            match, events = match.apply(action)
        except ProgramError as error:
            raise _blame(plan, entrant, str(error)) from None
        except IllegalAction as error:
            raise _blame(plan, entrant, f"chose an illegal action ({error})") from None
        for seat in seats:
            seat.see(events)
    points = [match.scores[seat.number] for seat in seats]
    return Outcome(deal, points, [seat.seconds for seat in seats])


def _derive(plan: Plan, *purpose: object) -> str:
    """Derive a separate seed for one purpose from the plan's seed.

    The hash is one-way, so a player can't work out the deal from the seed that it is given.
    """
    return sha256(repr((plan.seed, *purpose)).encode()).hexdigest()


def _blame(plan: Plan, entrant: int, fault: str) -> ArenaError:
    return ArenaError(f"player {entrant + 1}, {plan.entrants[entrant].name!r}, {fault}")
