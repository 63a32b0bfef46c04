"""Replays a record from its seed, and checks every seat, action and score in it."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from games.engine import choices
from games.engine.choices import quote
from games.engine.contract import IllegalAction
from games.engine.match import MatchState, Setup, start
from games.engine.record import RECORD_FORMAT, Record, RecordedAction
from games.engine.record_file import BadRecord
from games.engine.registry import GAMES
from games.engine.shuffle import commitment

LONGEST_SEED = 64
_RECORDS = TypeAdapter(Record)


class Verified(NamedTuple):
    """The match after a record's last action. It is unfinished if a seat is still to move."""

    match: MatchState
    actions: int


def verify(data: object, expected_commitment: str | None = None) -> Verified:
    """Replay a record, or raise BadRecord. The error messages count actions from 1."""
    record = _checked_shape(data)
    setup = _setup(record)
    found = commitment(setup.seed)
    if expected_commitment not in (None, found):
        raise BadRecord(f"the seed's commitment is {found}, not {expected_commitment}")
    match, _ = start(setup)
    for number, step in enumerate(record["actions"], 1):
        match = _replay(match, step, number)
    verified = Verified(match, len(record["actions"]))
    _check_scores(verified, record["scores"])
    return verified


def _checked_shape(data: object) -> Record:
    if not isinstance(data, dict) or "format" not in data:
        raise BadRecord(f'this is not a record, which is an object with "format": {quote(data)}')
    # The versions are checked before the shape, because a newer release may have changed the shape.
    _check_version(data, "format", [RECORD_FORMAT])
    if isinstance(game := data.get("game"), str) and game in GAMES:
        _check_version(data, "rules_version", GAMES[game].versions)
    try:
        return _RECORDS.validate_python(data, strict=True)
    except ValidationError as error:
        raise BadRecord(_describe(error.errors()[0])) from None


def _check_version(data: dict[str, object], key: str, known: Collection[int]) -> None:
    if type(given := data.get(key)) is int and given not in known:
        advice = "upgrade Tefuda" if given > max(known) else "no release wrote that"
        readable = " and ".join(map(str, known))
        raise BadRecord(f"{key} is {quote(given)}, and this release reads {readable}: {advice}")


def _describe(problem: ErrorDetails) -> str:
    field, *inside = problem["loc"]
    place = str(field)
    if inside and isinstance(inside[0], int):
        item = "action" if field == "actions" else f"{field} item"
        place = f"{item} {inside[0] + 1}" + "".join(f"'s {key}" for key in inside[1:2])
    if problem["type"] == "missing":
        return f"{place} is missing"
    wanted = {
        "int_type": "a whole number",
        "string_type": "text",
        "list_type": "a list",
        "dict_type": "an object",
        "string_pattern_mismatch": 'a card such as "7D"',
    }.get(problem["type"], "valid")
    return f"{place} must be {wanted}, not {quote(problem['input'])}"


def _setup(record: Record) -> Setup:
    try:
        game = choices.game_named(record["game"]).versions[record["rules_version"]]
        choices.check_choice(game.players, record["players"], "players")
        choices.check_choice(game.rounds, record["rounds"], "rounds")
        rules = choices.resolve_rules(game, None, record["rules"])
    except choices.BadChoice as error:
        raise BadRecord(str(error)) from None
    seed, deck = record["seed"], record["deck"]
    if not 1 <= len(seed) <= LONGEST_SEED or any("\ud800" <= char <= "\udfff" for char in seed):
        raise BadRecord(f"seed must be 1 to {LONGEST_SEED} Unicode characters, not {quote(seed)}")
    if deck is not None:
        _check_deck(deck, game.cards(rules))
    return Setup(game, record["players"], record["rounds"], rules, seed, deck)


def _check_deck(deck: Sequence[str], cards: Sequence[str]) -> None:
    for card, count in Counter(deck).items():
        if card not in cards:
            raise BadRecord(f"the deck has {card}, which these rules don't use")
        if count > 1:
            raise BadRecord(f"the deck has {card} more than once")
    for card in cards:
        if card not in deck:
            raise BadRecord(f"the deck lacks {card}")


def _replay(match: MatchState, step: RecordedAction, number: int) -> MatchState:
    if match.to_move is None:
        raise BadRecord(f"action {number} is extra: the match ended with action {number - 1}")
    name, seat = f"action {number} (round {match.round})", step["seat"]
    if seat != match.to_move:
        raise BadRecord(f"{name} is by seat {quote(seat)}, but seat {match.to_move} was to move")
    game, action = match.setup.game, step["action"]
    try:
        return match.apply(game.parse_action(action))[0]
    except ValidationError as error:
        fault = choices.action_fault(error)
        raise BadRecord(
            f"{name} is not an action of {game.id}: {quote(action)} ({fault})"
        ) from None
    except IllegalAction as error:
        raise BadRecord(f"{name} is illegal for seat {seat}: {quote(action)} ({error})") from None


def _check_scores(verified: Verified, scores: list[int]) -> None:
    match, actions = verified
    if scores == match.scores:
        return
    mismatch = f"the scores are {quote(scores)}, but the replay gives {match.scores}"
    if match.to_move is None:
        raise BadRecord(f"{mismatch} after action {actions}, the last")
    raise BadRecord(
        f"the record is cut short: it stops after action {actions}, in round {match.round}; "
        f"{mismatch} there"
    )
