"""Fixed baseline players to measure strength against.

Don't change them: every published figure would have to be measured again.
"""

from random import Random

from games.cpu.contract import View
from games.cpu.sevens.actions import of_type
from games.cpu.sevens.rows import Beyond, Sight
from games.engine.contract import Action

BLOCKS_AT = -6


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


def _joker_or_pass(view: View) -> Action:
    return (of_type(view, "joker") or view.legal_actions)[0]
