"""Values actions with the network, and corrects those values with a short Monte Carlo search.

The search uses determinization: it samples deals of the unseen cards, and plays each action on each
deal up to this seat's next decision, where the network values the position. All actions are tried
on the same deals (common random numbers), so the luck of a deal cancels when they are compared.

A few deals give a noisy result, so it is shrunk towards a prior, which is the network's own value.
The less the deals vary, the more weight the search gets.
"""

from collections.abc import Sequence
from operator import sub
from random import Random

from games.cpu.contract import Advice, View
from games.cpu.dobon import network
from games.cpu.dobon.actions import carry_out, move_of
from games.cpu.dobon.opponent import greedy_move
from games.cpu.dobon.playout import NOBODY, Round, go_out, make, moves_of, score
from games.cpu.dobon.position import known_round
from games.cpu.dobon.sampling import Sampler
from games.engine.contract import Action

# The variance, in points squared, of the network's error in the difference between two actions.
NETWORK_VARIANCE = 4
# This is added to the variance of the sampled deals, because a small sample can miss a rare dobon.
UNSEEN_VARIANCE = 100
# The most weight that the search can get. It is below 1 because the search also relies on the
# network, and only guesses how the other seats play.
MOST_TRUST = 0.8
# The budget is converted to units of effort, so that a big table or hand takes no longer than a
# small one. Each deal and each playout costs one unit for every seat, and each move that the
# network values costs two. This constant is the cost of a typical playout.
USUAL_EFFORT = 10
# The least budget for a decision that the network can't value, where the search is all there is.
FEWEST_PLAYOUTS = 40
# With fewer deals than this the variance can't be estimated, so the search is ignored.
# With the stock empty, two seats can skip the rest for ever. After this many moves, nobody scores.
LONGEST_WAIT = 200
FEWEST_DEALS = 3


def ends_round(view: View, action: Action) -> bool:
    return action["type"] == "dobon" or len(action.get("cards", ())) == len(view.table["hand"])


def needs_playouts(view: View, actions: Sequence[Action]) -> bool:
    """The network can't value a call or a win, because in training every such chance was taken."""
    return any(action["type"] == "reach" or ends_round(view, action) for action in actions)


class Search:
    def __init__(self, view: View, rng: Random) -> None:
        self.view, self.rng = view, rng
        self.known = known_round(view)

    def weigh(self, actions: Sequence[Action], playouts: int, within: float) -> list[Advice]:
        """Value the actions, and return them best first.

        Actions that the network puts more than `within` points behind the best are left out.
        """
        if needs_playouts(self.view, actions):
            deals = self._look_ahead(actions, max(playouts, FEWEST_PLAYOUTS))
            advice = list(map(Advice, actions, _means(deals)))
        else:
            advice = self._refine(self._contenders(actions, within), playouts)
        return sorted(advice, key=lambda each: -each.value)

    def _contenders(self, actions: Sequence[Action], within: float) -> list[Advice]:
        values = network.values_of(self.known, [move_of(action) for action in actions])
        least = max(values) - within
        return [
            Advice(a, value) for a, value in zip(actions, values, strict=True) if value >= least
        ]

    def _refine(self, priors: list[Advice], playouts: int) -> list[Advice]:
        if len(priors) == 1 or not playouts:
            return priors
        deals = self._look_ahead([prior.action for prior in priors], playouts)
        # Only the differences between actions are corrected. Luck that all of them share on a deal
        # says nothing about which is best.
        gaps = [_centred(deal) for deal in deals]
        surprises = map(sub, _means(gaps), _centred([prior.value for prior in priors]))
        trust = _trust(gaps)
        return [
            Advice(action, value + trust * surprise)
            for (action, value), surprise in zip(priors, surprises, strict=True)
        ]

    def _look_ahead(self, actions: Sequence[Action], playouts: int) -> list[list[float]]:
        """Return a row for each sampled deal, with the value that each action led to."""
        sampler, seats = Sampler(self.known, self.rng), self.known.seats
        deals, effort_left = [], playouts * USUAL_EFFORT
        while effort_left > 0:
            deal, outcomes = sampler.sample(), []
            effort_left -= seats
            for action in actions:
                round_ = deal.copy()
                carry_out(round_, self.view, action)
                value, moves = _play_on(round_, self.view.you)
                outcomes.append(value)
                effort_left -= seats + 2 * moves
            deals.append(outcomes)
        return deals


def _means(deals: list[list[float]]) -> list[float]:
    return [sum(outcomes) / len(deals) for outcomes in zip(*deals, strict=True)]


def _centred(values: list[float]) -> list[float]:
    mean = sum(values) / len(values)
    return [value - mean for value in values]


def _trust(gaps: list[list[float]]) -> float:
    """The weight of the search against the network. It grows as the deals agree more."""
    deals, actions, means = len(gaps), len(gaps[0]), _means(gaps)
    if deals < FEWEST_DEALS:
        return 0
    squares = sum(miss * miss for deal in gaps for miss in map(sub, deal, means))
    variance = 2 * squares / (deals - 1) / (actions - 1) + UNSEEN_VARIANCE
    return MOST_TRUST * NETWORK_VARIANCE / (NETWORK_VARIANCE + variance / deals)


def _play_on(round_: Round, you: int) -> tuple[float, int]:
    """Play up to the seat's next turn. Return the value there, and how many moves were valued."""
    for _ in range(LONGEST_WAIT):
        if round_.winner != NOBODY or round_.turn == you:
            break
        make(round_, greedy_move(round_))
    else:
        return 0, 0
    go_out(round_)
    if round_.winner != NOBODY:
        return score(round_, you), 0
    moves = moves_of(round_)
    return max(network.values_of(round_, moves)), len(moves)
