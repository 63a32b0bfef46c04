"""Translates the engine's actions into moves in a playout."""

from games.cpu.contract import View
from games.cpu.dobon.bits import set_of
from games.cpu.dobon.playout import DRAW, KEEP, Move, Round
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
        round_.end(*((caller, view.you) if passes else (view.you, caller)))
    elif phase == "reach":
        if passes:
            round_.take(1)
        round_.take_effect(view.you)
    elif action["type"] == "dobon":
        round_.call(view.you)
    elif phase == "dobon":
        _let_dobon_go(round_, view)
    else:
        round_.make(move_of(action))


def _let_dobon_go(round_: Round, view: View) -> None:
    """Decline a dobon. The seats that are still to be asked may call it, or else play goes on."""
    player, dealer, seats = round_.played_by, view.table["dealer"], len(round_.hands)
    last_asked = dealer if player is None else player - round_.step
    if round_.offer_dobon(view.you, (last_asked - view.you) * round_.step % seats):
        return
    round_.reading.nobody_called(round_.top, player)
    if player is None:
        round_.turn = (dealer + 1) % seats
    else:
        round_.take_effect(player)
