"""A vectorised Sevens environment: plays thousands of rounds at once in numpy, for training.

This is another implementation of the rules, written for speed. A test plays it move for move
against the engine. The two differ in two rare cases: here a joker and a card can't go down together
across A and K, and the first move on an empty table is as free as any other. Strength is always
measured with the engine.

Hands and tables are bitboards, in arrays indexed by round, or by seat and then round. `at` is
always an array of the rounds that a step applies to. Seat 0 is the learner.

A position has 8 paths, two for each suit (see games/cpu/sevens/rows.py). A move is an index, as in
games/cpu/sevens/policy.py.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from games.cpu.sevens import features
from games.cpu.sevens.features import SEATS, Facts
from games.cpu.sevens.policy import PASS
from games.cpu.sevens.position import UNLIMITED
from games.cpu.sevens.rows import ENDS, SHIFTS, beyond, paths, pattern
from games.cpu.sevens.styles import EAGER, PATIENT, PATTERNS, WARY
from games.engine.events import Json
from games.engine.sevens.game import SEVENS
from games.engine.sevens.shapes import AceKing
from games.engine.sevens.slots import BIT, JOKER_BIT, ROW
from games.engine.sevens.slots import SEVENS as ALL_SEVENS

ACE_KING: tuple[AceKing, ...] = ("ends", "tunnel", "wrap")
SUIT_SHIFT = np.array(SHIFTS)
PATH_SHIFT = np.repeat(SUIT_SHIFT, 2)

# The last style is a careless rival: its noise is so large that it plays almost at random.
STYLES = (EAGER, WARY, PATIENT, EAGER)
NOISE = np.array([0, 0, 6, 60], np.float32)
SCORES = np.array([style.scores for style in STYLES], np.float32)
BLOCKS = np.array([[style.blocks_at, style.waiting_blocks_at] for style in STYLES])
WAITS = np.array([b > 1 and beyond(b).own > 0 and (not b & 1 or beyond(b).before > 0)
                  for b in range(PATTERNS)])  # fmt: skip


def _path_tables() -> tuple[np.ndarray, ...]:
    """Give every possible path an id, and build lookup tables that replace `rows` in numpy.

    They give a row's two path ids, the pattern for a path and a hand, and each path's open slot,
    next slot and side of the seven.
    """
    ids: dict[tuple[int, ...], int] = {(): 0}
    by_row = np.zeros((len(ACE_KING), ROW + 1, 2), np.int32)
    for index, ace_king in enumerate(ACE_KING):
        for row in range(ROW + 1):
            for way, path in enumerate(paths(row, ace_king)):
                by_row[index, row, way] = ids.setdefault(path, len(ids))
    # `pattern` uses only shifts and masks, so it can work on an array of every hand at once.
    hands: Any = np.arange(ROW + 1)
    patterns = [pattern(hands, path) if path else 0 * hands for path in ids]
    slots = [1 << path[0] if path else 0 for path in ids]
    nexts = [1 << p[1] if len(p) > 1 and abs(p[1] - p[0]) == 1 else 0 for p in ids]
    sides = [features.side_of(path[0]) if path else 0 for path in ids]
    return (
        by_row.reshape(-1, 2),
        np.array(patterns, np.uint8).ravel(),
        *map(np.array, (slots, nexts, sides)),
    )


PATH_IDS, PATTERN, SLOT, NEXT, SIDE = _path_tables()


def patterns_of(ids: np.ndarray, hands: np.ndarray) -> np.ndarray:
    return np.asarray(PATTERN.take(ids << 13 | hands[..., None] >> PATH_SHIFT & ROW))


def random_rules(rng: np.random.Generator) -> Json:
    """Choose each option at random now and then, and the joker and ace-king rules more often."""
    rules = SEVENS.rules()
    for option in SEVENS.options:
        if option.key == "starter":
            continue  # These rounds always start with ♦7, and the network is not told who started.
        if rng.random() < (0.65 if option.key in ("joker", "ace_king") else 0.35):
            values = list(option.values)
            rules[option.key] = values[rng.integers(len(values))]
    return rules


class Rounds:
    def __init__(
        self,
        rng: np.random.Generator,
        rule_sets: Sequence[Json],
        which: np.ndarray,
        seats: np.ndarray,
        styles: np.ndarray,
    ) -> None:
        """Round i has `seats[i]` seats, plays `rule_sets[which[i]]`, and has rivals `styles[i]`."""

        def rule(read: Callable[[Json], object]) -> np.ndarray:
            return np.array([read(rules) for rules in rule_sets]).take(which, 0)

        self.rng, self.styles, self.playing = rng, styles, seats.copy()
        self.rule_inputs = rule(features.rule_inputs).astype(np.float32)
        self.no_blocks, self.removes, self.alone, self.pair, self.no_joker_finish = (
            self.rule_inputs.T[:5] > 0
        )
        self.ace_king = rule(lambda rules: ACE_KING.index(rules["ace_king"]))
        self.filled = rule(lambda rules: ALL_SEVENS * rules["lay_sevens"])
        dealt = self.deal(seats)
        self.hands = dealt & ~self.filled
        self.first = (dealt & BIT["7D"]).argmax(0)
        limit = rule(lambda rules: int(rules["pass_limit"].replace("unlimited", str(UNLIMITED))))
        bonus = rule(lambda rules: rules["seven_bonus"]) * np.bitwise_count(dealt & self.filled)
        self.passes = limit + bonus
        # For each seat: just_passed, played, passed_on and the three kinds of skipped, as in Facts.
        self.history = np.zeros((6, SEATS, len(seats)), np.int64)
        self.finished, self.eliminated, self.in_a_row = np.zeros((3, len(seats)), np.int64)
        self.joker_seen = np.zeros(len(seats), bool)
        self.points = np.full(len(seats), -1)
        self.won = np.zeros(len(seats), bool)

    def deal(self, seats: np.ndarray) -> np.ndarray:
        keys = self.rng.random((len(seats), 53))
        keys[:, 52] += ~(self.alone | self.pair)
        deck = 1 << keys.argsort(1)
        deck[~(self.alone | self.pair), 52] = 0
        owner = (np.arange(53) + self.rng.integers(60, size=(len(seats), 1))) % seats[:, None]
        return np.array([(deck * (owner == seat)).sum(1) for seat in range(SEATS)])

    def play(self, learner: Callable[["Turn"], np.ndarray]) -> None:
        """Play to the end. `learner(turn)` returns seat 0's moves."""
        circuit = 0
        while (self.points < 0).any():
            for seat in range(SEATS):
                due = (self.points < 0) & (self.hands[seat] != 0)
                at = np.flatnonzero(due if circuit else due & (self.first <= seat))
                if len(at):
                    turn = Turn(self, seat, at)
                    self._apply(turn, self.rival_moves(turn) if seat else learner(turn))
            circuit += 1

    def rival_moves(self, turn: "Turn") -> np.ndarray:
        style, count = self.styles[turn.at, turn.seat], len(turn.at)
        scores = SCORES.take(style[:, None] * PATTERNS + turn.patterns)
        scores += NOISE[style, None] * (self.rng.random((count, 8), np.float32) - 0.5)
        wishes = np.full((count, PASS + 1), -999, np.float32)
        wishes[:, :8] = scores
        if len(held := turn.with_joker):
            # In half of the rounds the rivals play the joker at once. In the other half they keep
            # it until they have nothing else to play.
            keeps = (turn.at[held, None] & 1) * -200 + 40
            wishes[held, 8:PASS] = np.hstack([scores[held], scores[held] + 5]) + keeps
        waiting = WAITS.take(turn.patterns).any(1).astype(int)
        limit = BLOCKS[style, waiting, (self.passes[turn.seat, turn.at] > 1).astype(int)]
        wishes[:, PASS] = np.where(limit < -50, -900, limit + 0.5)
        return np.asarray(np.where(turn.legal, wishes, -9999).argmax(1))

    def _apply(self, turn: "Turn", moves: np.ndarray) -> None:
        at, seat, each = turn.at, turn.seat, np.arange(len(turn.at))
        kind, way = moves >> 3, moves & 7
        passed, slot = moves == PASS, turn.slots[each, way]
        card = slot * (kind == 0) | (NEXT[turn.ids[each, way]] << PATH_SHIFT[way]) * (kind == 2)
        self.hands[seat, at] ^= card
        self.filled[at] |= card
        self.in_a_row[at] = (self.in_a_row[at] + 1) * passed
        if (jokers := (kind > 0) & ~passed).any():
            self._joker(seat, at[jokers], slot[jokers])
        self._note(turn, card, passed)
        self.passes[seat, at] -= passed
        self._leave(seat, at[self.hands[seat, at] == 0], at[self.passes[seat, at] < 0])

    def _note(self, turn: "Turn", card: np.ndarray, passed: np.ndarray) -> None:
        at, slots = turn.at, np.bitwise_or.reduce(turn.slots.T.copy())
        just_passed, played, passed_on, skipped, twice, for_end = self.history[:, turn.seat]
        others = (slots & ~card) * ~passed
        just_passed[at] = passed
        played[at] |= card
        passed_on[at] |= slots * passed
        twice[at] |= skipped[at] & others
        skipped[at] |= others
        for_end[at] |= others * (card & ENDS != 0)

    def facts(self, turn: "Turn", chosen: np.ndarray) -> Facts:
        """What the learner knows in the chosen rounds of its turn."""
        at = turn.at[chosen]
        hands = self.hands.take(at, 1)
        has_joker = hands & JOKER_BIT != 0
        has_joker[1:] &= self.joker_seen[at]
        by_seat = np.bitwise_count(hands).astype(int), self.passes.take(at, 1), has_joker
        sides = SIDE.take(turn.ids[chosen]) << PATH_SHIFT
        return Facts._make(
            [each.T for each in (*by_seat, *self.history.take(at, 2))]
            + [turn.slots[chosen], sides, turn.patterns[chosen]]
            + [hands[0], self.finished[at], self.eliminated[at], self.rule_inputs[at]]
        )

    def _joker(self, seat: int, at: np.ndarray, slot: np.ndarray) -> None:
        self.hands[seat, at] ^= JOKER_BIT
        self.hands[:, at] ^= (self.hands[:, at] & slot != 0) * (slot | JOKER_BIT)
        self.filled[at] |= slot
        self.joker_seen[at] = True

    def _leave(self, seat: int, done: np.ndarray, out: np.ndarray) -> None:
        self.filled[out] |= self.hands[seat, out] & ~JOKER_BIT * ~self.removes[out]
        self.hands[seat, out] = 0
        gone = np.concatenate([done, out])
        self.playing[gone] -= 1
        if seat == 0:
            self.points[done] = self.playing[done] + self.eliminated[done]
            self.points[out] = self.eliminated[out]
            self.won[done] = self.finished[done] == 0
            return
        self.finished[done] += 1
        self.eliminated[out] += 1
        last = gone[self.playing[gone] == 1]
        self.points[last] = self.eliminated[last]
        self.won[last] = self.finished[last] == 0


class Turn:
    """One seat's turn in each of the rounds `at`, with its paths and a mask of its legal moves."""

    def __init__(self, rounds: Rounds, seat: int, at: np.ndarray) -> None:
        self.seat, self.at = seat, at
        hand = rounds.hands[seat, at]
        rows = rounds.filled[at, None] >> SUIT_SHIFT & ROW | rounds.ace_king[at, None] << 13
        self.ids = PATH_IDS.take(rows, 0).reshape(-1, 8)
        self.slots = SLOT.take(self.ids) << PATH_SHIFT
        self.patterns = patterns_of(self.ids, hand)
        self.legal = np.zeros((len(at), PASS + 1), bool)
        self.legal[:, :8] = self.patterns & 1
        self.with_joker = np.flatnonzero(hand & JOKER_BIT)
        if len(self.with_joker):
            self._allow_jokers(rounds, hand[self.with_joker])
        passes = rounds.passes[seat, at]
        stalled = (passes > UNLIMITED // 2) & (rounds.in_a_row[at] >= rounds.playing[at])
        self.legal[:, PASS] = ~self.legal.any(1) | ~(rounds.no_blocks[at] | (passes == 0) | stalled)

    def _allow_jokers(self, rounds: Rounds, hand: np.ndarray) -> None:
        held = self.with_joker
        at, patterns = self.at[held], self.patterns[held]
        spare = np.bitwise_count(hand).astype(int) - rounds.no_joker_finish[at]
        free = (patterns > 0) & (patterns & 1 == 0)
        follows = (NEXT[self.ids[held]] != 0) & (patterns & 2 != 0)
        self.legal[held, 8:16] = free & (rounds.alone[at] & (spare >= 1))[:, None]
        self.legal[held, 16:24] = free & follows & (rounds.pair[at] & (spare >= 2))[:, None]
