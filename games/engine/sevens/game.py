"""Assembles Sevens as a `Game`."""

from config.base.text import Text
from games.engine.cards import DECK, DECK_WITH_JOKER
from games.engine.contract import Game, Shapes
from games.engine.options import players_option, rounds_option
from games.engine.sevens import legal, options, refusals, rules, shapes, view
from games.engine.sevens.state import State

SEVENS = Game(
    id="sevens",
    name=Text("Sevens", "七並べ"),
    players=players_option(3, 4, 5),
    rounds=rounds_option(1, 3, 5, default=1),
    options=options.OPTIONS,
    presets=options.PRESETS,
    reasons=tuple(refusals.SENTENCES),
    shapes=Shapes(
        rules=shapes.SevensRules,
        action=shapes.SevensAction,
        table=shapes.SevensTable,
        events=shapes.EVENTS,
        round_ended=shapes.SevensRoundEnded,
        examples={"play": {"type": "play", "card": "6S"}, "pass": {"type": "pass"}},
    ),
    state_type=State,
    cards=lambda chosen: DECK if chosen["joker"] == "none" else DECK_WITH_JOKER,
    start=rules.start,
    to_move=lambda state: state.turn,
    decision_kind=lambda state: "turn",
    legal_actions=legal.legal_actions,
    apply=rules.apply,
    table=view.table,
    points=State.points,
    next_dealer=lambda state: (state.dealer + 1) % len(state.hands),
    carry_over=State.winner,
)
