"""The moments that the guide shows. Moves run from seat 0 on, and `+` joins a play's cards."""

from games.engine.daifugo.game import DAIFUGO
from games.engine.events import Json
from games.engine.match import MatchState
from games.guides import practice

_HANDS = (
    "3D 3S 4H 5H 6H 8C 9S 9H 9D 9C QS QD KH 2S",
    "3H 4S 4D 5S 7H 7D 8S 10S 10H JS KS AS 2H",
    "4C 5D 5C 6S 7S 8H 10D JH JD QH KD AH 2D",
    "3C 6D 6C 7C 8D 10C JC QC KC AD AC 2C JOKER",
)

START = ""
SINGLE = "3D 4S 6S 10C"
PAIR = "3S+3D 4S+4D 5D+5C 6D+6C"
LONE_JOKER = "3D 4S 5C JOKER"
REVOLUTION = "9S+9H+9D+9C pass pass pass 2S KS 10D 7C"
LOCK = "3D 4D 5D 6D"


def after(moves: str, **changes: object) -> MatchState:
    rules = DAIFUGO.rules(changes=changes)
    return practice.play(DAIFUGO, rules, _HANDS, map(_action, moves.split()))


def _action(move: str) -> Json:
    return {"type": "pass"} if move == "pass" else {"type": "play", "cards": move.split("+")}
