"""Values actions by the network, corrected by a look-ahead to the seat's next decision."""

from collections.abc import Sequence
from operator import sub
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

# The variance, in points squared, of the network's error in the gap between two actions.
NETWORK_VARIANCE = 12
# A few deals can miss a rare dobon, so this is added to the variance that they show.
UNSEEN_VARIANCE = 100
# A look-ahead ends in the network and guesses at the other seats, so it never has all the say.
MOST_TRUST = 0.8
# The budget is spent as effort, so that a big table or hand takes no longer: one a seat for each
# deal and each playout, and two for each move valued. This is what a usual playout takes.
USUAL_EFFORT = 10
# Where the network has no opinion, no budget goes below this.
FEWEST_PLAYOUTS = 40
# Fewer deals than this can't show how much they vary.
FEWEST_DEALS = 3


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
            deals = self._look_ahead(actions, max(playouts, FEWEST_PLAYOUTS))
            advice = list(map(Advice, actions, _means(deals)))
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
        deals = self._look_ahead([prior.action for prior in priors], playouts)
        # Only the gaps are corrected: the luck that all actions share says nothing about them.
        gaps = [_centred(deal) for deal in deals]
        surprises = map(sub, _means(gaps), _centred([prior.value for prior in priors]))
        trust = _trust(gaps)
        return [
            Advice(action, value + trust * surprise)
            for (action, value), surprise in zip(priors, surprises, strict=True)
        ]

    def _look_ahead(self, actions: Sequence[Action], playouts: int) -> list[list[float]]:
        """For each sampled deal, what each action leads to."""
        sampler, seats = Sampler(self.known, self.rng), len(self.known.hands)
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
    """How far to move from the network to the look-ahead: further, the more the deals agree."""
    deals, actions, means = len(gaps), len(gaps[0]), _means(gaps)
    if deals < FEWEST_DEALS:
        return 0
    squares = sum(miss * miss for deal in gaps for miss in map(sub, deal, means))
    variance = 2 * squares / (deals - 1) / (actions - 1) + UNSEEN_VARIANCE
    return MOST_TRUST * NETWORK_VARIANCE / (NETWORK_VARIANCE + variance / deals)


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
