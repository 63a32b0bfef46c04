"""Deals the unseen cards in ways that fit what each seat has done."""

from random import Random

from games.cpu.dobon.bits import ALL, SUMS, add_up, members
from games.cpu.dobon.playout import Round
from games.cpu.dobon.reading import LIKELY_WEIGHT

_TRIES = 12


class Sampler:
    def __init__(self, known: Round, rng: Random) -> None:
        self.known, self.rng = known, rng
        self.unseen = ALL & ~known.discards & ~known.hands[known.turn]
        self.cards = members(self.unseen)
        # For each card of each other hand, a bag to pick it from, with likely cards repeated.
        bags = {seat: self._bags(seat) for seat in range(len(known.hands)) if seat != known.turn}
        # The hands that we know most about go first, while their cards are still free.
        self.bags = sorted(bags.items(), key=lambda each: sum(map(len, each[1])) / len(each[1]))

    def _bags(self, seat: int) -> list[list[int]]:
        bags = []
        for count, can, likely in self.known.reading.of(seat):
            bag = members(can & self.unseen) + members(likely & self.unseen) * (LIKELY_WEIGHT - 1)
            bags += [bag or self.cards] * count
        return bags

    def sample(self) -> Round:
        round_, free = self.known.copy(), self.unseen
        for seat, bags in self.bags:
            round_.hands[seat] = self._hand(bags, free, round_.reading.uncalled[seat])
            free ^= round_.hands[seat]
        round_.stock = [card for card in self.cards if free >> card & 1]
        self.rng.shuffle(round_.stock)
        return round_

    def _hand(self, bags: list[list[int]], free: int, uncalled: int) -> int:
        """It gives up in the end, because a person may let a dobon go."""
        for _ in range(_TRIES):
            hand = 0
            for bag in bags:
                hand |= 1 << self._card(bag, free ^ hand)
            if not uncalled >> add_up(SUMS, hand) & 1:
                break
        return hand

    def _card(self, bag: list[int], free: int) -> int:
        for _ in range(_TRIES):
            card = bag[int(self.rng.random() * len(bag))]
            if free >> card & 1:
                return card
        return self.rng.choice([card for card in bag if free >> card & 1] or members(free))
