"""Turns a view into a position, and its legal actions into moves."""

from collections.abc import Iterable, Mapping
from typing import Any

from games.cpu.contract import View
from games.cpu.daifugo import reading
from games.cpu.daifugo.bits import BIT, JOKER, JOKER_FACE, face_of
from games.cpu.daifugo.position import (
    DISCARD,
    EXCHANGE,
    GIVE,
    NEVER,
    NOBODY,
    PASS,
    PLAY,
    SETS,
    SETS_AND_RUNS,
    Move,
    Position,
    rivals_of,
)
from games.engine.cards import ORDER, SUITS
from games.engine.contract import Action
from games.engine.daifugo.plays import PLACE
from games.engine.events import Json

_TRIGGERS = {"none": NEVER, "set": SETS, "set_or_run": SETS_AND_RUNS}
_PHASES = {"play": PLAY, "exchange": EXCHANGE, "give": GIVE, "discard": DISCARD}
_PARTNERS = {"daifugo": "daihinmin", "fugo": "hinmin"}
SWITCHES = (
    "runs",
    "spade_three",
    "pass_locks",
    "suit_lock",
    "foul_finish",
    "eleven_back",
    "five_skip",
    "seven_pass",
    "ten_discard",
)


def bits_of(cards: Iterable[str]) -> int:
    return sum([BIT[card] for card in cards])


def move_of(action: Mapping[str, Any]) -> Move:
    """The move of a legal action, of a `cards_played` event, or of the pile."""
    if "card" in action:
        return BIT[action["card"]], face_of(BIT[action["card"]]), False
    if "cards" not in action:
        return PASS
    cards = bits_of(action["cards"])
    face = JOKER_FACE if action["face"] is None else PLACE[action["face"]]
    return cards, face, cards & ~JOKER & ~(15 << 4 * face) != 0


def choices_of(view: View) -> dict[Move, Action]:
    """The legal actions by their moves, in card order."""

    def card_order(action: Action) -> list[int]:
        cards = [action["card"]] if "card" in action else action.get("cards", [])
        return sorted(ORDER[card] for card in cards)

    return {move_of(action): action for action in sorted(view.legal_actions, key=card_order)}


def position_of(view: View) -> Position:
    """What the table shows. It has no reading of the rivals: see `read_position`."""
    position = _under_rules(view)
    _show_table(position, view)
    return position


def read_position(view: View) -> Position:
    """The table, with what this round's events suggest about the rivals' hands."""
    position = _under_rules(view)
    for event in view.events:
        _follow(position, event)
    _show_table(position, view)
    return position


def _under_rules(view: View) -> Position:
    rules = view.rules
    return Position(
        seats=len(view.table["seats"]),
        revolutions=_TRIGGERS[rules["revolution"]],
        eight_cuts=_TRIGGERS[rules["eight_cut"]],
        **{name: rules[name] for name in SWITCHES},
    )


def _follow(position: Position, event: Json) -> None:
    match event["type"]:
        case "round_started":
            position.counts[: position.seats] = event["counts"]
        case "cards_played":
            reading.note_play(position, event["seat"], move_of(event))
            position.pile, position.pile_face, position.pile_run = move_of(event)
            position.counts[event["seat"]] -= len(event["cards"])
        case "passed":
            reading.note_pass(position, event["seat"])
        case "cards_given":
            reading.note_gift(position, event["seat"], event["to"], bits_of(event["cards"] or []))
            position.counts[event["seat"]] -= event["count"]
            position.counts[event["to"]] += event["count"]
        case "card_discarded":
            position.known[event["seat"]] &= ~BIT[event["card"]]
            position.counts[event["seat"]] -= 1
        case "fallen":
            position.known[event["seat"]] = 0
        case "locked":
            position.lock = _suit_bits(event["suits"])
        case "order_changed":
            position.revolution, position.back = event["revolution"], event["back"]
        case "pile_cleared":
            position.pile, position.lock, position.back = 0, 0, False


def _show_table(position: Position, view: View) -> None:
    table, seats = view.table, view.table["seats"]
    position.turn, position.phase, position.owed = view.you, _PHASES[table["phase"]], table["owed"]
    position.hand = bits_of(table["hand"])
    position.played = bits_of(table["played"]) | (0 if view.rules["jokers"] else JOKER)
    position.counts[: len(seats)] = [seat["cards"] for seat in seats]
    position.playing = sum((seat["state"] == "playing") << at for at, seat in enumerate(seats))
    position.passed = sum(seat["passed"] << at for at, seat in enumerate(seats))
    position.best_points = len(seats) - 1 - sum(seat["state"] == "finished" for seat in seats)
    position.worst_points = sum(seat["state"] in ("fouled", "fallen") for seat in seats)
    position.pile, position.pile_face, position.pile_run = move_of(table["pile"] or {})
    position.pile_seat = table["pile"]["seat"] if table["pile"] else NOBODY
    position.lock = _suit_bits(table["lock"])
    position.revolution, position.back = table["revolution"], table["back"]
    titles = [seat["title"] for seat in seats]
    if view.rules["capital_fall"] and "daifugo" in titles:
        position.champion = titles.index("daifugo")
    if position.phase == EXCHANGE:
        position.receiver = titles.index(_PARTNERS[titles[view.you]])
    elif position.phase == GIVE:
        position.receiver = rivals_of(position)[0]


def _suit_bits(suits: Iterable[str]) -> int:
    return sum(1 << place for place, suit in enumerate(SUITS) if suit in suits)
