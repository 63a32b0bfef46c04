"""Assembles Dobon as a `Game`."""

from typing import get_args

from config.base.text import Text
from games.engine.cards import DECK
from games.engine.contract import Action, DecisionKind, Game, Shapes, same_cards_and_top
from games.engine.dobon import legal, options, refusals, rules, shapes, view
from games.engine.dobon.state import State
from games.engine.options import players_option, rounds_option

_DECISION_KINDS: dict[str, DecisionKind] = {
    "dobon": "secret_offer",
    "return": "offer",
    "reach": "reach",
}


def _next_dealer(state: State) -> int:
    """The seat before the last winner deals, so that the winner plays first."""
    return state.dealer if state.winner is None else (state.winner - 1) % len(state.hands)


def _lapse(state: State) -> Action | None:
    """When time runs out on a dobon, a dobon return or a reach, the seat passes."""
    return {"type": "pass"} if state.phase in _DECISION_KINDS else None


DOBON = Game(
    id="dobon",
    name=Text("Dobon", "ドボン"),
    players=players_option(3, 4, 5, 6, 7),
    rounds=rounds_option(1, 3, 5, 7, 10, default=3),
    daily_rounds=3,
    options=options.OPTIONS,
    presets=options.PRESETS,
    reasons=tuple(refusals.SENTENCES),
    shapes=Shapes(
        rules=shapes.DobonRules,
        action=shapes.DobonAction,
        table=shapes.DobonTable,
        events=shapes.EVENTS,
        round_ended=shapes.DobonRoundEnded,
        enums={"Direction": get_args(shapes.Direction)},
        examples={"an 8": {"type": "play", "cards": ["8H"], "suit": "S"}, "draw": {"type": "draw"}},
    ),
    state_type=State,
    cards=lambda chosen: DECK,
    start=rules.start,
    to_move=lambda state: None if state.phase == "over" else state.turn,
    decision_kind=lambda state: _DECISION_KINDS.get(state.phase, "turn"),
    legal_actions=legal.legal_actions,
    apply=rules.apply,
    table=view.table,
    points=State.points,
    next_dealer=_next_dealer,
    same_action=same_cards_and_top,
    lapse=_lapse,
    upgrade_event=view.upgrade_event,
)
