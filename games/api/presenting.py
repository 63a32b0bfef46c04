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
from games.services import clocks

_FORMER_PLAYER = Text("Former player", "退会したプレイヤー")


def present(match: Match, viewer: Player, language: Language, events: Sequence[Event]) -> AnyMatch:
    return _present(match, viewer, language, events, _names([match], viewer))


def present_all(matches: Sequence[Match], viewer: Player, language: Language) -> list[AnyMatch]:
    names = _names(matches, viewer)
    return [_present(match, viewer, language, (), names) for match in matches]


def _names(matches: Sequence[Match], viewer: Player) -> dict[UUID, str]:
    seated = {UUID(seat["player"]) for match in matches for seat in match.seats if seat["player"]}
    others = seated - {viewer.id}
    return {viewer.id: viewer.name} | (players.names_of(others) if others else {})


def _present(
    match: Match,
    viewer: Player,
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
        "practice": match.practice,
        "rules": (play.setup if play else match.setup).rules,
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
        "results": [Event.load(result).seen_by(you) for result in match.results],
        "commitment": commitment(match.seed),
        "seed": match.seed if match.over or match.practice else None,
        "invite_code": match.invite_code if may_invite and match.invite_code else None,
        "events": [event.seen_by(you) for event in events],
        "created_at": match.created_at,
        "server_time": timezone.now(),
    }


def _seats(match: Match, names: Mapping[UUID, str], language: Language) -> list[Seat]:
    scores = match.scores
    final_ranks = ranks(scores) if match.status == Match.Status.FINISHED else None
    seats: list[Seat] = []
    for number, seat in enumerate(match.seats):
        kind, player, name = seat["kind"], None, None
        if kind == "cpu":
            name = f"CPU {number}"
        elif kind == "human":
            player = UUID(seat["player"]) if UUID(seat["player"]) in names else None
            name = names[player] if player else _FORMER_PLAYER.into(language)
        seats.append(
            {
                "kind": kind,
                "player": player,
                "name": name,
                "cpu_level": cast(Level, match.cpu_level) if kind == "cpu" else None,
                "away": seat["away"],
                "score": scores[number],
                "rank": final_ranks[number] if final_ranks else None,
            }
        )
    return seats
