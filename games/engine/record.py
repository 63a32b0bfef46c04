"""A match's record: all that anyone needs to replay it."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field
from typing_extensions import TypedDict

from games.engine.cards import Card
from games.engine.contract import Action
from games.engine.match import Setup

RECORD_FORMAT = 1


class RecordedAction(TypedDict):
    """One decision: who made it, and the action as that game defines it."""

    seat: int
    action: dict[str, Any]


class Record(TypedDict):
    """A whole match, which `tefuda verify` replays and checks with no server."""

    format: Annotated[int, Field(description="The version of this layout.", examples=[1])]
    rules_version: Annotated[int, Field(description="The version of this game's rules.")]
    game: Annotated[str, Field(description="The game's id.")]
    players: Annotated[int, Field(description="The number of seats.", examples=[4])]
    rounds: Annotated[int, Field(description="The number of rounds that the match was set to.")]
    rules: Annotated[dict[str, Any], Field(description="Every option's value.")]
    seed: Annotated[str, Field(description="Its SHA-256 is the match's `commitment`.")]
    deck: Annotated[
        list[Card] | None,
        Field(description="The deck of round 1, top card first, if a practice match supplied it."),
    ]
    actions: Annotated[list[RecordedAction], Field(description="Every decision, in order.")]
    scores: Annotated[list[int], Field(description="Each seat's score after the last action.")]


def record_of(
    setup: Setup,
    actions: Sequence[tuple[int, Action]],
    scores: Sequence[int],
    rules_version: int | None = None,
) -> Record:
    return {
        "format": RECORD_FORMAT,
        "rules_version": rules_version or setup.game.rules_version,
        "game": setup.game.id,
        "players": setup.players,
        "rounds": setup.rounds,
        "rules": dict(setup.rules),
        "seed": setup.seed,
        "deck": list(setup.deck) if setup.deck else None,
        "actions": [{"seat": seat, "action": dict(action)} for seat, action in actions],
        "scores": list(scores),
    }
