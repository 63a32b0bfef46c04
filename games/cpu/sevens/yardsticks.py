"""Fixed baseline players to measure strength against.

Don't change them: every published figure would have to be measured again.
"""

from random import Random

from games.cpu.contract import View
from games.cpu.sevens.actions import of_type
from games.cpu.sevens.rows import SEVEN, Beyond, Sight
from games.engine.cards import ORDER
from games.engine.contract import Action

BLOCKS_AT = -6
# `gatekeeper` holds back the cards that are this near a seven, until any seat has this few cards.
GATE, ALARM = 2, 2


def greedy_score(beyond: Beyond) -> int:
    return 8 * beyond.own - beyond.others


def blocker_score(beyond: Beyond) -> int:
    if beyond.own:
        return 10 + 2 * beyond.own + 4 * beyond.before - 3 * beyond.past
    return -3 * beyond.others if beyond.others else 6


def random(view: View, rng: Random) -> Action:
    return rng.choice(of_type(view, "play") + of_type(view, "joker") or view.legal_actions)


def greedy(view: View, rng: Random) -> Action:
    plays, sight = of_type(view, "play"), Sight.of(view)
    if not plays:
        return _joker_or_pass(view)
    return max(plays, key=lambda play: greedy_score(sight.beyond(play["card"])))


def blocker(view: View, rng: Random) -> Action:
    plays, sight = of_type(view, "play"), Sight.of(view)
    if not plays:
        return _joker_or_pass(view)
    scores = [blocker_score(sight.beyond(play["card"])) for play in plays]
    passes, left = of_type(view, "pass"), view.table["seats"][view.you]["passes_left"]
    if max(scores) <= BLOCKS_AT and passes and (left is None or left >= 2):
        return passes[0]
    return plays[scores.index(max(scores))]


def gatekeeper(view: View, rng: Random) -> Action:
    """Play from the outside in, and sit on 5s, 6s, 8s and 9s, as people often do.

    It goes by a card's rank where the others count the cards beyond it. Training never meets it, so
    it shows how `strong` does against an unfamiliar way of playing. Keep it out of training.
    """
    plays, sight = of_type(view, "play"), Sight.of(view)
    if not plays:
        return _joker_or_pass(view)

    def distance(play: Action) -> int:
        return abs(ORDER[play["card"]] % 13 - SEVEN)

    free = [each for each in plays if distance(each) > GATE or sight.beyond(each["card"]).own]
    alarmed = any(0 < seat["cards"] <= ALARM for seat in view.table["seats"])
    if not free and not alarmed and (passes := of_type(view, "pass")):
        return passes[0]
    farthest = max(map(distance, free or plays))
    return rng.choice([each for each in free or plays if distance(each) == farthest])


def _joker_or_pass(view: View) -> Action:
    return (of_type(view, "joker") or view.legal_actions)[0]
