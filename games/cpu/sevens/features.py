"""Builds the network's inputs: a row for each open slot's path, and a row for the table.

A path's row says which of its cards are in the hand, and how each rival has treated it. The table's
row has each seat's cards and passes, and the rules. `rows` explains paths and patterns.

The same code serves one position in play and thousands at once in training. A change here needs
new weights.
"""

from typing import NamedTuple

import numpy as np

from games.cpu.sevens.position import UNLIMITED
from games.cpu.sevens.rows import SEVEN, beyond
from games.cpu.sevens.styles import PATTERNS
from games.engine.events import Json
from games.engine.sevens.slots import SEVENS

SEATS = 5
# A position has room for this many paths, two for each suit.
WAYS = 8
MOST_CARDS, MOST_PASSES = 19, 6


class Facts(NamedTuple):
    """What seat 0 knows in a batch of positions. Every array has a row for each position."""

    # These have a column for each of SEATS, with the meanings that they have in `position.Seat`.
    # An absent seat has no cards.
    cards: np.ndarray
    passes: np.ndarray
    has_joker: np.ndarray
    just_passed: np.ndarray
    played: np.ndarray
    passed_on: np.ndarray
    skipped: np.ndarray
    skipped_twice: np.ndarray
    skipped_for_end: np.ndarray
    # These have a column for each of WAYS, which is 0 if there is no such path: its open slot, the
    # mask of its side of the seven, and the hand's pattern on it.
    slots: np.ndarray
    sides: np.ndarray
    patterns: np.ndarray
    hand: np.ndarray
    finished: np.ndarray
    eliminated: np.ndarray
    # The columns are those of `rule_inputs`.
    rules: np.ndarray


def rule_inputs(rules: Json) -> list[bool]:
    return [
        not rules["blocking"],
        rules["eliminated_hand"] == "removed",
        rules["joker"] in ("alone", "either"),
        rules["joker"] in ("pair", "either"),
        rules["joker"] != "none" and not rules["joker_finish"],
        rules["ace_king"] == "tunnel",
        rules["ace_king"] == "wrap",
    ]


def side_of(place: int) -> int:
    """A mask of the places in a row that are on the same side of the seven as `place`."""
    return 0 if place == SEVEN else 0x3F if place < SEVEN else 0x1F80


def _shape(bits: int) -> list[float]:
    """The inputs for one pattern.

    They fill the first half of the list if the hand holds the open card, and the second half if it
    doesn't, so the network has separate weights for the two cases.
    """
    own, before, past = beyond(bits)
    held = bits >> 1 ^ 1 << own + before + past
    run = (held ^ held + 1).bit_length() - 1
    gap = (held & -held).bit_length() - 1 if held else 0
    counts = [count / 2 for count in (own, before, past, run, gap)]
    flags = [1, own > 0, before > 0, past > 0, run > 0, own + past == 0, past * (own > 0) / 2]
    inputs, blank = [*counts, *flags], [0.0] * (len(counts) + len(flags))
    return inputs + blank if bits & 1 else blank + inputs


def _outline(bits: int) -> list[float]:
    return [1, bits & 1, *(count / 2 for count in beyond(bits))]


def _standing(cards: int, passes: int) -> list[float]:
    hand = [1, cards / 4 - 1.5, cards == 1, cards <= 2, cards <= 4]
    return [each * (cards > 0) for each in (*hand, passes / 3, *(passes == n for n in range(3)))]


# Patterns 0 and 1 stand for no path, so their inputs are zero.
_SHAPE, _OUTLINE = (
    np.pad(np.array([*map(inputs, range(2, PATTERNS))], np.float32), ((2, 0), (0, 0)))
    for inputs in (_shape, _outline)
)
_STANDING = np.array(
    [[_standing(c, p) for p in range(MOST_PASSES + 1)] for c in range(MOST_CARDS + 1)], np.float32
)
# Indexed by the seat's cards and then a rival's.
_COUNTS = np.arange(MOST_CARDS + 1)
_LEAD = np.clip(_COUNTS - _COUNTS[:, None], -3, 3) * (_COUNTS > 0) / 2


class Inputs(NamedTuple):
    # Whether each position has each of WAYS.
    exists: np.ndarray
    # A row for each path that exists, in order of position.
    paths: np.ndarray
    table: np.ndarray


def inputs_of(facts: Facts) -> Inputs:
    exists = facts.patterns > 0
    playing = facts.cards[:, 1:] > 0
    refused = np.bitwise_and.reduce(np.where(playing, facts.passed_on[:, 1:], -1), 1)
    race = _race(facts, refused)
    return Inputs(exists, _paths(facts, exists, refused, race), _table(facts, race))


def _race(facts: Facts, refused: np.ndarray) -> np.ndarray:
    """How far ahead each rival is, and whether the rivals block. Every row of inputs has these.

    `refused` holds the slots that all the rivals passed on, so one of them is blocking there.
    """
    cards = facts.cards
    leads = _LEAD[cards[:, :1], cards[:, 1:]]
    blocked = (facts.played & facts.passed_on)[:, 1:].any(1)
    blocked |= refused & np.bitwise_or.reduce(facts.slots, 1) & ~facts.hand != 0
    return np.concatenate([leads, blocked[:, None], cards[:, :1] / 4 - 1.5], 1, dtype=np.float32)


def _paths(facts: Facts, exists: np.ndarray, refused: np.ndarray, race: np.ndarray) -> np.ndarray:
    at, way = np.nonzero(exists)
    slot, side = facts.slots[at, way, None], facts.sides[at, way, None]
    in_play = facts.cards[:, 1:] > 0

    def marks(mask: np.ndarray, *boards: np.ndarray) -> np.ndarray:
        rivals = np.array(boards)[..., 1:] * in_play
        return np.asarray(rivals.swapaxes(0, 1).reshape(len(race), -1).take(at, 0) & mask != 0)

    # A rival that played a card at its first chance probably holds more on that side, and one that
    # held the card back probably doesn't.
    played, late = facts.played, facts.skipped | facts.passed_on
    # The two sides of a row affect each other only under the rules that join the ace and king.
    joins = facts.rules[at, -2:]
    other = facts.patterns[at, way ^ 1] * np.logical_or(*joins.T)
    columns = [
        _SHAPE.take(facts.patterns[at, way], 0),
        _OUTLINE.take(other, 0),
        marks(slot, facts.passed_on, facts.skipped, facts.skipped_twice, facts.skipped_for_end),
        marks(side, played & ~late, played & late, played & facts.skipped_twice),
        marks(side & (slot << 1 | slot >> 1), played),
        refused[at, None] & slot != 0,
        slot & SEVENS != 0,
        joins,
        race.take(at, 0),
    ]
    return np.concatenate(columns, 1, dtype=np.float32)


def _table(facts: Facts, race: np.ndarray) -> np.ndarray:
    cards, count = facts.cards, len(race)
    standing = _STANDING[cards, np.minimum(facts.passes, MOST_PASSES)].reshape(count, -1)
    # The fewer of these open slots a seat may still hold, the sooner it has to pass.
    theirs = (np.bitwise_or.reduce(facts.slots, 1) & ~facts.hand)[:, None]
    signs = [
        facts.has_joker,
        facts.just_passed,
        facts.played & facts.passed_on != 0,
        np.bitwise_count(theirs & ~facts.passed_on) / 3,
        np.bitwise_count(theirs & ~facts.passed_on & ~facts.skipped) / 3,
        np.bitwise_count(facts.played & facts.skipped) / 3,
    ]
    lead = np.where(cards[:, 1:], cards[:, 1:], MOST_CARDS).min(1, keepdims=True) - cards[:, :1]
    columns = [
        standing,
        (np.array(signs) * (cards > 0)).swapaxes(0, 1).reshape(count, -1),
        _SHAPE.take(facts.patterns.T, 0).sum(0) / 2,
        race,
        lead / 3,
        lead >= np.array([-1, 0, 1]),
        facts.finished[:, None] > 0,
        facts.eliminated[:, None] / 2,
        facts.passes[:, :1] > UNLIMITED // 2,
        facts.rules,
    ]
    return np.concatenate(columns, 1, dtype=np.float32)
