"""One step of a match, for the viewer. This alone decides whether secrets are shown."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from community.admin.pages import language
from community.models import Player
from games.admin import narration
from games.admin.layouts.contract import Layout, face
from games.admin.layouts.registry import LAYOUTS
from games.admin.replay import Frame, frames_of
from games.cpu.levels import CPU_LEVEL
from games.models import Match, Step
from games.services import seat_names
from games.services.seating import empty_seat

# It stands for someone who left before the deal, of whom no record is kept by seat.
_UNKNOWN = UUID(int=0)


def context(match: Match, wanted_step: str) -> dict[str, Any]:
    """The template gets plain values only. Given the match, it could reach the hidden cards."""
    frames = frames_of(match)
    step = _step_number(wanted_step, len(frames))
    frame, players = frames[step - 1], _players(match)
    names = _names_by_step(match, frames, players)
    layout = LAYOUTS.get(match.game, Layout())
    board = layout.board(frame.table) if frame.table else {}
    return {
        "step": step,
        "steps": len(frames),
        "revealed": match.revealed,
        "daily": bool(match.daily),
        "board": board,
        "seats": _seats(match, frame, names[step - 1], players, board.get("notes")),
        "log": _log(frames, frame.round, names, layout),
        "facts": _facts(match),
    }


def _step_number(wanted: str, last: int) -> int:
    try:
        return min(max(int(wanted), 1), last)
    except ValueError:
        return 1


def _players(match: Match) -> list[Player | None]:
    seated = match.participants.filter(seat__isnull=False).select_related("player")
    # Whoever still holds a seat comes last, and so wins it.
    by_seat = {each.seat: each.player for each in seated.order_by("-left")}
    return [by_seat.get(number) for number in range(len(match.seats))]


def _names_by_step(
    match: Match, frames: list[Frame], players: list[Player | None]
) -> list[list[str]]:
    """What the players' own screens called each seat, at each step."""
    own_names = {_UNKNOWN: _("Someone")} | {each.id: each.name for each in players if each}
    seats, found = [empty_seat(for_human=False) for _seat in match.seats], []
    for frame in frames:
        for event in frame.events:
            if event["type"] == "seat_taken":
                number, player = event["seat"], players[event["seat"]]
                who = str(player.id if player else match.seats[number]["player"] or _UNKNOWN)
                seats[number] |= {"kind": "human", "player": who, "since": event["seq"]}
        found.append([name or "" for name in seat_names.of(seats, own_names, language())])
        # The step that tells of someone's leaving still calls them by name.
        for event in frame.events:
            if event["type"] == "seat_left":
                seats[event["seat"]] = empty_seat(for_human=False)
    return found


def _seats(
    match: Match,
    frame: Frame,
    names: list[str],
    players: list[Player | None],
    notes: list[str] | None,
) -> list[dict[str, Any]]:
    table, hands = frame.table, frame.hands() if match.revealed else []
    return [
        {
            "name": name,
            "player": players[number],
            "to_move": bool(table and table["turn"] == number),
            "score": frame.play.scores[number] if frame.play else 0,
            "note": notes[number] if notes else "",
            "hand": [face(card) for card in hands[number]] if hands else [],
            "backs": range(table["seats"][number]["cards"] if table and not hands else 0),
        }
        for number, name in enumerate(names)
    ]


def _log(
    frames: list[Frame], round_: int, names: list[list[str]], layout: Layout
) -> list[dict[str, Any]]:
    return [
        {
            "step": step,
            "text": " ".join(
                narration.sentence(event, names[step - 1], layout) for event in frame.events
            ),
            "by_clock": frame.actor == Step.Actor.CLOCK,
        }
        for step, frame in enumerate(frames, 1)
        if frame.round == round_
    ]


def _facts(match: Match) -> dict[str, object]:
    game, into = match.setup.game, language()
    chosen = match.setup.rules | {game.rounds.key: match.rounds, CPU_LEVEL.key: match.cpu_level}
    facts: dict[str, object] = {
        option.label.into(into): option.values[chosen[option.key]].into(into)
        for option in (game.rounds, CPU_LEVEL, *game.options)
        if chosen.get(option.key) in option.values
    }
    facts[_("Rules version")] = match.rules_version
    facts[_("Match ID")] = match.id
    if match.revealed:
        facts[_("Seed")] = match.seed
    if match.revealed and match.deck:
        facts[_("Deck")] = " ".join(match.deck)
    return facts
