"""The one function that turns a stored match into what a viewer may see of it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast
from uuid import UUID

from django.utils import timezone

from community.models import Player
from config.base.text import Language
from games.api.shapes import AnyMatch, Seat, Status
from games.cpu.contract import Level
from games.engine.events import Event
from games.engine.match import ranks
from games.engine.shuffle import commitment
from games.models import Match
from games.services import access, clocks, rematches, seat_names


class _Context(NamedTuple):
    """What a reply needs beyond the matches' own rows. It is read once for a whole page."""

    viewer: Player
    language: Language
    names: Mapping[UUID, str]
    played_seats: Mapping[UUID, int | None]
    rematches: Mapping[UUID, UUID]


def present(match: Match, viewer: Player, language: Language, events: Sequence[Event]) -> AnyMatch:
    return _present(match, _context([match], viewer, language), events)


def present_all(matches: Sequence[Match], viewer: Player, language: Language) -> list[AnyMatch]:
    context = _context(matches, viewer, language)
    return [_present(match, context, ()) for match in matches]


def _context(matches: Sequence[Match], viewer: Player, language: Language) -> _Context:
    return _Context(
        viewer,
        language,
        seat_names.players_in(matches, viewer),
        access.seats_played(matches, viewer.id),
        rematches.open_to(viewer.id, matches),
    )


def _present(match: Match, context: _Context, events: Sequence[Event]) -> AnyMatch:
    you, played_seat = match.seat_of(context.viewer.id), context.played_seats[match.id]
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
        "rematch": context.rematches.get(match.id),
        "seats": _seats(match, context.names, context.language),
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
    scores, shown_names = match.scores, seat_names.of(match.seats, names, language)
    final_ranks = ranks(scores) if match.status == Match.Status.FINISHED else None
    seats: list[Seat] = []
    for number, seat in enumerate(match.seats):
        kind, player = seat["kind"], seat["player"] and UUID(seat["player"])
        seats.append(
            {
                "kind": kind,
                "player": player if player in names else None,
                "name": shown_names[number],
                "cpu_level": cast(Level, match.cpu_level) if kind == "cpu" else None,
                "away": seat["away"],
                "score": scores[number],
                "rank": final_ranks[number] if final_ranks else None,
            }
        )
    return seats
