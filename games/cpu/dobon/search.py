"""Values actions by the network, corrected by a look-ahead to the seat's next decision."""

from collections.abc import Sequence
from random import Random

from games.cpu.contract import Advice, View
from games.cpu.dobon import network
from games.cpu.dobon.actions import carry_out, move_of
from games.cpu.dobon.features import Outlook
from games.cpu.dobon.opponent import plain_move
from games.cpu.dobon.playout import Move, Round
from games.cpu.dobon.position import known_round
from games.cpu.dobon.sampling import Sampler
from games.engine.contract import Action

# The network's opinion of an action is as exact as the mean of about this many playouts.
PRIOR_PLAYOUTS = 300
# A playout's effort is one for each seat and two for each move valued at its end. The budget is
# spent as effort, so that a big table or hand takes no longer. This is a usual playout's.
USUAL_EFFORT = 8
# Where the network has no opinion, no budget goes below this.
FEWEST_PLAYOUTS = 40


def ends_round(view: View, action: Action) -> bool:
    return action["type"] == "dobon" or len(action.get("cards", ())) == len(view.table["hand"])


class Search:
    def __init__(self, view: View, rng: Random) -> None:
        self.view, self.rng = view, rng
        self.known = known_round(view, rng)

    def weigh(self, actions: Sequence[Action], playouts: int, within: float) -> list[Advice]:
        """Best first. Actions more than `within` points behind at first sight are left out."""
        if any(action["type"] == "reach" or ends_round(self.view, action) for action in actions):
            # The network learnt from players who never let such a chance go.
            totals, samples = self.look_ahead(actions, max(playouts, FEWEST_PLAYOUTS))
            advice = [Advice(a, total / samples) for a, total in zip(actions, totals, strict=True)]
        else:
            advice = self._refine(self._contenders(actions, within), playouts)
        return sorted(advice, key=lambda each: -each.value)

    def _contenders(self, actions: Sequence[Action], within: float) -> list[Advice]:
        values = _values(self.known, [move_of(action) for action in actions])
        least = max(values) - within
        return [
            Advice(a, value) for a, value in zip(actions, values, strict=True) if value >= least
        ]

    def _refine(self, priors: list[Advice], playouts: int) -> list[Advice]:
        if len(priors) == 1 or not playouts:
            return priors
        totals, samples = self.look_ahead([prior.action for prior in priors], playouts)
        return [
            Advice(action, (PRIOR_PLAYOUTS * value + total) / (PRIOR_PLAYOUTS + samples))
            for (action, value), total in zip(priors, totals, strict=True)
        ]

    def look_ahead(self, actions: Sequence[Action], playouts: int) -> tuple[list[float], int]:
        """Each action's total over the same deals, so that their luck cancels, and how many."""
        sampler, totals = Sampler(self.known, self.rng), [0.0] * len(actions)
        samples, effort_left = 0, playouts * USUAL_EFFORT
        while effort_left > 0:
            deal = sampler.sample()
            samples += 1
            for place, action in enumerate(actions):
                round_ = deal.copy()
                carry_out(round_, self.view, action)
                value, moves = _play_on(round_, self.view.you)
                totals[place] += value
                effort_left -= len(round_.hands) + 2 * moves
        return totals, samples


def _play_on(round_: Round, you: int) -> tuple[float, int]:
    """The worth of the round at the seat's next turn, and how many moves that took valuing."""
    while round_.points is None and round_.turn != you:
        round_.make(plain_move(round_))
    if round_.points is not None:
        return round_.points[you], 0
    moves = round_.moves()
    if any(move[0] == round_.hands[you] for move in moves):
        round_.end(you, None)
        return _play_on(round_, you)
    return max(_values(round_, moves)), len(moves)


def _values(round_: Round, moves: list[Move]) -> list[float]:
    outlook = Outlook(round_)
    return [network.value(outlook.describe(move)) for move in moves]
