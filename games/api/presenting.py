"""The one function that turns a stored match into what a viewer may see of it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, cast
from uuid import UUID

from django.utils import timezone
from pydantic_core import to_json

from community.models import Player
from config.base.text import Language
from games.api.shapes import AnyMatch, Seat, Status
from games.cpu.contract import Level
from games.engine.events import Event
from games.engine.match import ranks
from games.engine.shuffle import commitment
from games.models import Match
from games.models.snapshots import Snapshot
from games.services import access, clocks, rematches, seat_names


class _Viewer(NamedTuple):
    """All that sets one viewer's reply apart from another's, beside the language."""

    seat: int | None
    played_seat: int | None
    rematch: UUID | None


_WATCHER = _Viewer(None, None, None)


def present(match: Match, viewer: Player, language: Language, events: Sequence[Event]) -> AnyMatch:
    return present_all([match], viewer, language, events)[0]


def present_all(
    matches: Sequence[Match], viewer: Player, language: Language, events: Sequence[Event] = ()
) -> list[AnyMatch]:
    """What the replies need beyond the matches' own rows is read once for a whole page."""
    names = seat_names.players_in(matches, viewer)
    played = access.seats_played(matches, viewer.id)
    again = rematches.open_to(viewer.id, matches)
    return [
        _present(
            match,
            _in_common(match, _seats(match, names, language)),
            _Viewer(match.seat_of(viewer.id), played[match.id], again.get(match.id)),
            events,
        )
        for match in matches
    ]


class Presenter:
    """Presents one snapshot to many viewers. Those who may see the same share one reply."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._common: dict[Language, AnyMatch] = {}
        self._replies: dict[tuple[_Viewer, Language, int | None], bytes] = {}

    def json(self, player_id: UUID, language: Language, after: int | None) -> bytes:
        viewer = self._viewer(player_id)
        key = viewer, language, after
        if key not in self._replies:
            match, events = self.snapshot.match, self.snapshot.events_after(after)
            self._replies[key] = to_json(_present(match, self._common_in(language), viewer, events))
        return self._replies[key]

    def _viewer(self, player_id: UUID) -> _Viewer:
        match, sitter = self.snapshot.match, self.snapshot.sitters.get(player_id)
        if sitter is None:
            return _WATCHER
        rematch = rematches.open_to(player_id, [match]).get(match.id)
        return _Viewer(match.seat_of(player_id), sitter.seat, rematch)

    def _common_in(self, language: Language) -> AnyMatch:
        if language not in self._common:
            match = self.snapshot.match
            names = {id_: sitter.name for id_, sitter in self.snapshot.sitters.items()}
            self._common[language] = _in_common(match, _seats(match, names, language))
        return self._common[language]


@lru_cache(maxsize=50)
def presenter_of(news: Snapshot) -> Presenter:
    """A move's own reply and the requests that it wakes all share one presenter."""
    return Presenter(news)


def _present(match: Match, common: AnyMatch, viewer: _Viewer, events: Sequence[Event]) -> AnyMatch:
    you, played_seat = viewer.seat, viewer.played_seat
    play = match.play if match.state else None
    may_invite = you is not None and match.status == Match.Status.WAITING
    return {
        **common,
        "you": you,
        "played_seat": played_seat,
        "hinted": played_seat is not None and played_seat == match.hinted_seat,
        "rating_change": match.rating_change(played_seat),
        "rematch": viewer.rematch,
        "table": play.table(you) if play else None,
        "legal_actions": play.legal_actions(you) if play and not match.over else [],
        "deadline": clocks.deadline_for(match, you),
        "results": [result.seen_by(you) for result in match.ended_rounds()],
        "invite_code": match.invite_code if may_invite and match.invite_code else None,
        "events": [event.seen_by(you) for event in events],
        "server_time": timezone.now(),
    }


def _in_common(match: Match, seats: list[Seat]) -> AnyMatch:
    """What every viewer sees alike. The fields that `_present` fills in are left empty."""
    return {
        "id": match.id,
        "game": match.game,
        "status": cast(Status, match.status),
        "version": match.version,
        "you": None,
        "played_seat": None,
        "hinted": False,
        "practice": match.practice,
        "daily": match.daily,
        "rated": match.rated,
        "rating_change": None,
        "rules": match.setup.rules,
        "preset": match.setup.game.preset_of(match.setup.rules),
        "rules_version": match.rules_version,
        "rounds": match.rounds,
        "round": match.play.round if match.state else 0,
        "visibility": "public" if match.public else "private",
        "host": match.host,
        "owner": match.owner,
        "turn_seconds": match.turn_clock,
        "reach_seconds": match.reach_seconds,
        "rematch": None,
        "seats": seats,
        "table": None,
        "legal_actions": [],
        "deadline": None,
        "results": [],
        "commitment": commitment(match.seed),
        "seed": match.seed if match.revealed or match.practice else None,
        "invite_code": None,
        "events": [],
        "created_at": match.created_at,
        "ended_at": match.end_time,
        "server_time": match.changed_at,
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
