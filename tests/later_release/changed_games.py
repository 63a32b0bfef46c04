"""Sevens and Dobon, changed in each of the ways that docs/adding-a-game.md describes."""

from dataclasses import dataclass, fields, replace
from typing import Literal

from typing_extensions import TypedDict

from config.base.newer import Newer
from config.base.text import Text
from games.engine.contract import IllegalAction
from games.engine.dobon import shapes
from games.engine.dobon.game import DOBON
from games.engine.dobon.state import State
from games.engine.events import Event
from games.engine.options import Option, Preset
from games.engine.sevens.game import SEVENS
from tests.later_release import LATER_LEVEL

# A new option. Its last value came later still, so it needs a new level.
DEALING = Option(
    "dealing",
    Text("Dealing", "くばり方"),
    Text("Where the cards are dealt from.", "山札のどこからくばるかを決めます。"),
    "top",
    {
        "top": Text("From the top", "上から"),
        "bottom": Text("From the bottom", "下から"),
        "middle": Text("From the middle", "まん中から"),
    },
    api_levels={"middle": LATER_LEVEL},
)


class DobonRules(shapes.DobonRules):
    dealing: Literal["top", "bottom", "middle"]


@dataclass(slots=True)
class StateWithDealing(State):
    rules: DobonRules


def with_dealing(state, events):
    return StateWithDealing(*(getattr(state, each.name) for each in fields(state))), events


def deal_as_chosen(deal):
    deck = list(deal.deck)
    decks = {"top": deck, "bottom": deck[::-1], "middle": deck[26:] + deck[:26]}
    return with_dealing(*DOBON.start(replace(deal, deck=decks[deal.rules["dealing"]])))


def apply_with_a_new_refusal(state, action):
    if len(action.get("cards", ())) > 4:
        raise IllegalAction("too_many_cards", Text("Four cards at most.", "4枚までです。"))
    return with_dealing(*DOBON.apply(state, action))


DOBON_1 = replace(
    DOBON,
    options=(*DOBON.options, DEALING),
    presets=(*DOBON.presets, Preset("odd", Text("Odd", "ふしぎ"), {"dealing": "middle"})),
    reasons=(*DOBON.reasons, "too_many_cards"),
    newer_reasons={"too_many_cards": Newer(LATER_LEVEL, "card_not_in_hand")},
    shapes=replace(DOBON.shapes, rules=DobonRules),
    state_type=StateWithDealing,
    start=deal_as_chosen,
    apply=apply_with_a_new_refusal,
)
# The top card is burnt. Clients notice nothing new, so this version is for every level.
DOBON_2 = replace(
    DOBON_1,
    rules_version=2,
    earlier=(DOBON_1,),
    start=lambda deal: deal_as_chosen(replace(deal, deck=[*deal.deck[1:], deal.deck[0]])),
)


class SevensBowed(TypedDict):
    seq: int
    type: Literal["bowed"]
    depth: Literal["slight", "deep"]


def start_with_a_bow(deal):
    state, events = SEVENS.start(deal)
    return state, [*events, Event({"type": "bowed", "depth": "deep"})]


# It has a new type of event, so clients of earlier levels go on getting version 1.
SEVENS_2 = replace(
    SEVENS,
    rules_version=2,
    api_level=LATER_LEVEL,
    earlier=(SEVENS,),
    shapes=replace(SEVENS.shapes, events=(*SEVENS.shapes.events, SevensBowed)),
    start=start_with_a_bow,
)
