"""One deal, and the moments in it that the guide shows."""

from games.engine.cards import JOKER
from games.engine.events import Json
from games.engine.match import MatchState
from games.engine.sevens.game import SEVENS
from games.guides import practice

_HANDS = (
    "3S 4S 6S 2H 10H QH 5D 7D 9D KD AC 5C 8C",
    "5S 7S 10S KS 3H 8H JH AD 4D 10D 2C 6C JC",
    "2S 8S JS AH 6H 7H 9H 3D 8D QD 4C 9C KC",
    "AS 9S QS 4H 5H KH 2D 6D JD 3C 7C 10C QC",
)

# Moves from seat 0 on, in circuits of four. `*5S` puts the joker on that slot.
START = ""
SECOND_TURN = "6S pass 6H 6D"
MIDDLE = f"{SECOND_TURN}  5D 6C 8D 5H  9D 8H 8S 9S"
JOKER_PLAYED = f"{SECOND_TURN}  *5S"
ONE_IS_OUT = "6S 8H 8D 6D  5D 6C 9H pass  9D 5S pass pass  4S 4D pass pass  10H JH pass pass"
SPADES_REACH_THE_ACE = "6S 5S 8S 6D  4S 8H 6H 5H  3S 6C 2S AS"


def after(moves: str, **changes: str) -> MatchState:
    rules = SEVENS.rules(changes=changes)
    yours = _HANDS[0] if rules["joker"] == "none" else f"{_HANDS[0]} {JOKER}"
    return practice.play(SEVENS, rules, (yours, *_HANDS[1:]), map(_action, moves.split()))


def _action(move: str) -> Json:
    if move == "pass":
        return {"type": "pass"}
    if move.startswith("*"):
        return {"type": "joker", "slot": move[1:]}
    return {"type": "play", "card": move}
