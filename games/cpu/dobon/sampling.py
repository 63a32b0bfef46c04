"""Determinization: deals the unseen cards at random, in ways that fit the readings.

Each sample is a `playout.Round` with every hand and the stock filled in, which the search can play
on as if nothing were hidden.
"""

from random import Random

from games.cpu.dobon.bits import ALL, members, sum_of
from games.cpu.dobon.playout import Round
from games.cpu.dobon.reading import Reading, likely_weight

_TRIES = 12


class Sampler:
    def __init__(self, known: Round, rng: Random) -> None:
        self.known, self.rng = known, rng
        self.unseen = ALL & ~known.discards & ~known.hands[known.turn]
        # Each hidden card is picked from a "bag": a list of the cards that it could be, in which
        # the likely ones are repeated to give them more weight.
        rivals = [seat for seat in range(known.seats) if seat != known.turn]
        bags = {seat: self._bags(known.readings[seat]) for seat in rivals}
        # The hands with the smallest bags are dealt first, before others can take their cards.
        self.bags = sorted(bags.items(), key=lambda each: sum(map(len, each[1])) / len(each[1]))

    def _bags(self, reading: Reading) -> list[list[int]]:
        bags = []
        for place in range(reading.size):
            can = list(members(reading.can[place] & self.unseen or self.unseen))
            likely = list(members(reading.likely[place] & self.unseen))
            bags.append(can + likely * (likely_weight(reading) - 1))
        return bags

    def sample(self) -> Round:
        round_, free = self.known.copy(), self.unseen
        for seat, bags in self.bags:
            round_.hands[seat] = self._hand(bags, free, round_.readings[seat].uncalled)
            free ^= round_.hands[seat]
        round_.stock, round_.order = free, self.rng.sample(range(52), 52)
        return round_

    def _hand(self, bags: list[list[int]], free: int, uncalled: int) -> int:
        """Deal one hand by rejection sampling, avoiding the sums that the seat didn't call.

        After a few tries it accepts any sum, because a person may have chosen not to call dobon.
        """
        for _ in range(_TRIES):
            hand = 0
            for bag in bags:
                hand |= 1 << self._card(bag, free ^ hand)
            if not uncalled >> sum_of(hand) & 1:
                break
        return hand

    def _card(self, bag: list[int], free: int) -> int:
        for _ in range(_TRIES):
            card = bag[int(self.rng.random() * len(bag))]
            if free >> card & 1:
                return card
        return self.rng.choice([card for card in bag if free >> card & 1] or list(members(free)))
