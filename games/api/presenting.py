"""The one function that turns a stored match into what a viewer may see of it."""

from collections.abc import Mapping, Sequence
from typing import cast
from uuid import UUID

from django.utils import timezone

from community.models import Player
from community.services import players
from config.base.text import Language, Text
from games.api.shapes import AnyMatch, Seat, Status
from games.cpu.contract import Level
from games.engine.events import Event
from games.engine.match import ranks
from games.engine.shuffle import commitment
from games.models import Match
from games.services import access, clocks, unreadable

_FORMER_PLAYER = Text("Former player", "退会したプレイヤー")


def present(match: Match, viewer: Player, language: Language, events: Sequence[Event]) -> AnyMatch:
    played_seat = access.seat_played(match, viewer.id)
    return _present(match, viewer, played_seat, language, events, names_in([match], viewer))


def present_all(matches: Sequence[Match], viewer: Player, language: Language) -> list[AnyMatch]:
    matches = [match for match in matches if unreadable.can_read(match)]
    names, played = names_in(matches, viewer), access.seats_played(matches, viewer.id)
    return [_present(match, viewer, played[match.id], language, (), names) for match in matches]


def seat_name(
    match: Match, number: int, names: Mapping[UUID, str], language: Language
) -> str | None:
    """None for an open seat."""
    seat = match.seats[number]
    if seat["kind"] == "human":
        return names.get(UUID(seat["player"])) or _FORMER_PLAYER.into(language)
    return f"CPU {number}" if seat["kind"] == "cpu" else None


def names_in(matches: Sequence[Match], viewer: Player) -> dict[UUID, str]:
    seated = {UUID(seat["player"]) for match in matches for seat in match.seats if seat["player"]}
    others = seated - {viewer.id}
    return {viewer.id: viewer.name} | (players.names_of(others) if others else {})


def _present(
    match: Match,
    viewer: Player,
    played_seat: int | None,
    language: Language,
    events: Sequence[Event],
    names: Mapping[UUID, str],
) -> AnyMatch:
    you = match.seat_of(viewer.id)
    play = match.play if match.state else None
    may_invite = you is not None and match.status == Match.Status.WAITING
    return {
        "id": match.id,
        "game": match.game,
        "status": cast(Status, match.status),
        "version": match.version,
        "you": you,
        "played_seat": played_seat,
        "hinted": played_seat is not None and played_seat == match.hinted_seat,
        "practice": match.practice,
        "rules": match.setup.rules,
        "preset": match.setup.game.preset_of(match.setup.rules),
        "rules_version": match.rules_version,
        "rounds": match.rounds,
        "round": play.round if play else 0,
        "visibility": "public" if match.public else "private",
        "host": match.host,
        "turn_seconds": match.turn_clock,
        "reach_seconds": match.reach_seconds,
        "rematch": match.rematch_id,
        "seats": _seats(match, names, language),
        "table": play.table(you) if play else None,
        "legal_actions": play.legal_actions(you) if play and not match.over else [],
        "deadline": clocks.deadline_for(match, you),
        "results": [result.seen_by(you) for result in match.ended_rounds()],
        "commitment": commitment(match.seed),
        "seed": match.seed if match.over or match.practice else None,
        "invite_code": match.invite_code if may_invite and match.invite_code else None,
        "events": [event.seen_by(you) for event in events],
        "created_at": match.created_at,
        "ended_at": match.end_time,
        "server_time": timezone.now(),
    }


def _seats(match: Match, names: Mapping[UUID, str], language: Language) -> list[Seat]:
    scores = match.scores
    final_ranks = ranks(scores) if match.status == Match.Status.FINISHED else None
    seats: list[Seat] = []
    for number, seat in enumerate(match.seats):
        kind, player = seat["kind"], seat["player"] and UUID(seat["player"])
        seats.append(
            {
                "kind": kind,
                "player": player if player in names else None,
                "name": seat_name(match, number, names, language),
                "cpu_level": cast(Level, match.cpu_level) if kind == "cpu" else None,
                "away": seat["away"],
                "score": scores[number],
                "rank": final_ranks[number] if final_ranks else None,
            }
        )
    return seats
