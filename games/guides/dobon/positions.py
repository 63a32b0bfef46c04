"""The moments that the guide shows. Moves run from seat 0 on, and `+` joins queens."""

from games.engine.dobon.game import DOBON
from games.engine.events import Json
from games.engine.match import MatchState
from games.guides import practice

_HANDS = ("5S KH AD 3C 6D", "9S 7H 10H 4C JD", "9D 3H 2S 6C QS", "9H 4S 5D 7C KC")
_TO_THE_OFFER = "5S 9S 9D 9H  KH 10H"


def start() -> MatchState:
    return _after(_HANDS, "")


def dobon_offered() -> MatchState:
    return _after(_HANDS, _TO_THE_OFFER)


def dobon_called() -> MatchState:
    return _after(_HANDS, f"{_TO_THE_OFFER} dobon")


def facing_twos() -> MatchState:
    return _after(("5S 6H 2D 8C KC", *_HANDS[1:3], "2H 4S 5D 7C 9H"), "5S 9S 2S 2H")


def your_reach() -> MatchState:
    hands = ("QH QS QD QC 9C", _HANDS[1], "9D 3H 2S 6C KS", _HANDS[3])
    return _after(hands, "QH+QS+QD+QC")


def next_seat_in_reach() -> MatchState:
    hands = ("5S AC 2C JC 7D", "QS QH QD QC 9C", "6C 3H 9D KS 4H", "4C 4S 5D 7H KH")
    return _after(hands, "5S QS+QH+QD+QC 6C 4C")


def _after(hands: tuple[str, ...], moves: str) -> MatchState:
    return practice.play(DOBON, DOBON.rules(), hands, map(_action, moves.split()), top="5H")


def _action(move: str) -> Json:
    return {"type": "dobon"} if move == "dobon" else {"type": "play", "cards": move.split("+")}
