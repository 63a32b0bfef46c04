"""Translates the engine's actions into moves in a playout."""

from games.cpu.contract import View
from games.cpu.dobon.bits import set_of
from games.cpu.dobon.playout import (
    DRAW,
    KEEP,
    NOBODY,
    Move,
    Round,
    call,
    make,
    offer_dobon,
    take,
    take_effect,
)
from games.engine.cards import ORDER, SUIT, SUITS
from games.engine.contract import Action


def move_of(action: Action) -> Move:
    """Convert a play, a draw, or the pass that keeps a drawn card. Other actions have no Move."""
    if action["type"] != "play":
        return DRAW if action["type"] == "draw" else KEEP
    top = action["cards"][-1]
    return set_of(action["cards"]), ORDER[top], SUITS.index(action["suit"] or SUIT[top])


def carry_out(round_: Round, view: View, action: Action) -> None:
    """Apply any legal action of the viewing seat to a playout, in whichever phase it is."""
    phase, passes = view.table["phase"], action["type"] == "pass"
    if phase == "return":
        caller = next(event["seat"] for event in view.events if event["type"] == "dobon_called")
        round_.winner, round_.caught = (caller, view.you) if passes else (view.you, caller)
    elif phase == "reach":
        if passes:
            take(round_, 1)
        take_effect(round_, view.you)
    elif action["type"] == "dobon":
        call(round_, view.you)
    elif phase == "dobon":
        _let_dobon_go(round_, view)
    else:
        make(round_, move_of(action))


def _let_dobon_go(round_: Round, view: View) -> None:
    """Decline a dobon. The seats that are still to be asked may call it, or else play goes on."""
    player, dealer, seats = round_.played_by, view.table["dealer"], round_.seats
    last_asked = dealer if player == NOBODY else player - round_.step
    if offer_dobon(round_, view.you, (last_asked - view.you) * round_.step % seats):
        return
    if player == NOBODY:
        round_.turn = (dealer + 1) % seats
    else:
        take_effect(round_, player)
