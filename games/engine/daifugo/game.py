"""Assembles Daifugō as a `Game`."""

from typing import get_args

from config.base.text import Text
from games.engine.cards import DECK, DECK_WITH_JOKER
from games.engine.contract import Action, Game, Shapes
from games.engine.daifugo import legal, options, refusals, rules, shapes, view
from games.engine.daifugo.state import State
from games.engine.options import players_option, rounds_option


def _same_action(one: Action, other: Action) -> bool:
    """A play's cards may come in any order, and its face may be left out."""
    if one["type"] != "play" or other["type"] != "play":
        return one == other
    faces = {one.get("face"), other.get("face")} - {None}
    return sorted(one["cards"]) == sorted(other["cards"]) and len(faces) <= 1


DAIFUGO = Game(
    id="daifugo",
    name=Text("Daifugō", "大富豪"),
    players=players_option(3, 4, 5, 6),
    rounds=rounds_option(1, 3, 5, 10, default=3),
    options=options.OPTIONS,
    presets=options.PRESETS,
    reasons=tuple(refusals.SENTENCES),
    shapes=Shapes(
        rules=shapes.DaifugoRules,
        action=shapes.DaifugoAction,
        table=shapes.DaifugoTable,
        events=shapes.EVENTS,
        round_ended=shapes.DaifugoRoundEnded,
        enums={
            "DaifugoFace": get_args(shapes.Face),
            "DaifugoKind": get_args(shapes.Kind),
            "DaifugoTrigger": get_args(shapes.Trigger),
        },
        examples={
            "a pair": {"type": "play", "cards": ["5H", "JOKER"], "face": "5"},
            "give": {"type": "give", "card": "4H"},
        },
    ),
    state_type=State,
    cards=lambda chosen: DECK_WITH_JOKER if chosen["jokers"] else DECK,
    start=rules.start,
    to_move=lambda state: None if state.phase == "over" else state.turn,
    decision_kind=lambda state: "turn",
    legal_actions=legal.legal_actions,
    apply=rules.apply,
    table=view.table,
    points=State.points,
    next_dealer=lambda state: (state.dealer + 1) % len(state.hands),
    carry_over=State.final_ranks,
    same_action=_same_action,
    api_level=2,
)
