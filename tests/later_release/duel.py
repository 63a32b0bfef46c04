"""Duel: each seat gets two cards and stakes one, and the highest stake wins the round.

The last round's winner gets a head start of one. A seat that is too slow folds.
"""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypeAliasType, TypedDict

from config.base.text import Text
from games.cpu.contract import Advice, Players
from games.engine.cards import DECK, NUMBER, Card, in_order
from games.engine.contract import Game, IllegalAction, Shapes
from games.engine.events import Event
from games.engine.options import Preset, players_option, rounds_option, switch
from games.engine.shuffle import deal_out
from tests.later_release import LATER_LEVEL


class DuelRules(TypedDict):
    low_wins: bool


class DuelStake(TypedDict):
    """The `cheer` makes no difference to the game."""

    type: Literal["stake"]
    stake: Card
    cheer: bool


class DuelFold(TypedDict):
    type: Literal["fold"]


DuelAction = TypeAliasType(
    "DuelAction", Annotated[DuelStake | DuelFold, Field(discriminator="type")]
)


class DuelSeat(TypedDict):
    cards: int
    stake: Card | None


class DuelTable(TypedDict):
    turn: int | None
    hand: list[Card] | None
    seats: list[DuelSeat]
    champion: int | None


class DuelRoundStarted(TypedDict):
    seq: int
    type: Literal["round_started"]
    round: int


class DuelStaked(TypedDict):
    seq: int
    type: Literal["staked"]
    seat: int
    stake: Card | None


class DuelRoundEnded(TypedDict):
    seq: int
    type: Literal["round_ended"]
    round: int
    points: list[int]
    hands: list[list[Card]]
    table: DuelTable


@dataclass(frozen=True)
class State:
    rules: DuelRules
    round: int
    hands: list[list[str]]
    # One for each seat that has decided, from seat 0 on. None is a fold.
    stakes: list[str | None]
    champion: int | None = None


def start(deal, champion=None):
    dealt = deal_out(deal.deck[: 2 * deal.players], deal.players, deal.dealer)
    state = State(deal.rules, deal.round, list(map(in_order, dealt)), [], champion)
    return state, [Event({"type": "round_started", "round": deal.round})]


def to_move(state):
    return len(state.stakes) if len(state.stakes) < len(state.hands) else None


def legal_actions(state):
    if (seat := to_move(state)) is None:
        return []
    stakes = [{"type": "stake", "stake": card, "cheer": False} for card in state.hands[seat]]
    return [*stakes, {"type": "fold"}]


def apply(state, action):
    seat, stake = to_move(state), action.get("stake")
    if stake and stake not in state.hands[seat]:
        raise IllegalAction("not_yours_to_stake", Text("That isn't your card.", "持っていません。"))
    hands = [[card for card in hand if card != stake] for hand in state.hands]
    state = replace(state, hands=hands, stakes=[*state.stakes, stake])
    events = [Event({"type": "staked", "seat": seat, "stake": stake})]
    if to_move(state) is None:
        ending = {"points": points(state), "hands": hands, "table": table(state, None)}
        events.append(Event({"type": "round_ended", "round": state.round, **ending}))
    return state, events


def table(state, viewer):
    stakes = dict(enumerate(state.stakes))
    return {
        "turn": to_move(state),
        "hand": None if viewer is None else list(state.hands[viewer]),
        "seats": [{"cards": len(h), "stake": stakes.get(n)} for n, h in enumerate(state.hands)],
        "champion": state.champion,
    }


def winner(state):
    def strength(seat):
        number = NUMBER[state.stakes[seat]]
        return (-number if state.rules["low_wins"] else number) + (seat == state.champion)

    return max((n for n, stake in enumerate(state.stakes) if stake), key=strength, default=None)


def points(state):
    return [int(seat == winner(state)) for seat in range(len(state.hands))]


# It has only what the first release's contract had, as a studio's own game would.
PLAIN_DUEL = Game(
    id="duel",
    name=Text("Duel", "一騎打ち"),
    players=players_option(2, 3, 4),
    rounds=rounds_option(1, 3, default=3),
    options=(
        switch(
            "low_wins",
            Text("Low wins", "小さい数が勝ち"),
            Text("The lowest stake wins.", "いちばん小さい数を出した人が勝ちます。"),
            default=False,
        ),
    ),
    presets=(Preset("basic", Text("Basic", "きほん"), {}),),
    reasons=("not_yours_to_stake",),
    shapes=Shapes(
        DuelRules,
        DuelAction,
        DuelTable,
        (DuelRoundStarted, DuelStaked, DuelRoundEnded),
        DuelRoundEnded,
    ),
    state_type=State,
    cards=lambda rules: DECK,
    start=start,
    to_move=to_move,
    decision_kind=lambda state: "turn",
    legal_actions=legal_actions,
    apply=apply,
    table=table,
    points=points,
    next_dealer=lambda state: 0,
)
DUEL = replace(
    PLAIN_DUEL,
    api_level=LATER_LEVEL,
    start=lambda deal: start(deal, deal.carried),
    carry_over=winner,
    same_action=lambda one, other: one.get("stake") == other.get("stake"),
    lapse=lambda state: {"type": "fold"},
)


def first_card(view, random):
    return view.legal_actions[0]


DUEL_PLAYERS = Players(
    levels=dict.fromkeys(["easy", "normal", "strong"], first_card),
    yardsticks={},
    advise=lambda view, random: [Advice(a, -n) for n, a in enumerate(view.legal_actions)],
)
