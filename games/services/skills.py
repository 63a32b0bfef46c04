"""Changes ratings, in the transaction that ends a match or frees a seat.

That transaction holds the match's row, and notes the change there, so it happens exactly once.
"""

from collections.abc import Collection, Mapping
from typing import cast
from uuid import UUID

from django.utils import timezone

from games.cpu.contract import Level
from games.engine.match import ranks
from games.models import Match, Participant, Skill
from games.services import leaderboards
from games.skill import rating
from games.skill.rating import Estimate, Rival
from games.skill.scales import scale_of

_CHANGED_BY_A_RESULT = ("mu", "sigma", "matches", "played_at", "listed_rating")


def of_player(player_id: UUID, games: Collection[str]) -> list[Skill]:
    """One for each game. It is an unsaved first estimate until the player has a rated result."""
    stored = {skill.game: skill for skill in Skill.objects.filter(player_id=player_id)}
    return [stored.get(game) or _first_skill(player_id, game) for game in games]


def rate_finishers(match: Match) -> None:
    """Those who left earlier count as behind all the others."""
    last, places = len(match.seats) + 1, ranks(match.scores)
    places = [last if _has_left(match, seat) else place for seat, place in enumerate(places)]
    _rate(match, dict.fromkeys(match.humans, places))


def rate_as_last(match: Match, seats: Collection[int]) -> None:
    """For humans who leave or abandon a match. They must still be in their seats."""
    everyone = range(len(match.seats))
    _rate(match, {seat: [2 if each == seat else 1 for each in everyone] for seat in seats})


def _rate(match: Match, places_for: Mapping[int, list[int]]) -> None:
    """Rate each of these seats by its own list of every seat's place."""
    if not (match.rated and match.state and places_for):
        return
    players = _players_by_seat(match)
    skills = _lock(match.game, [players[seat] for seat in places_for])
    stored = Skill.objects.filter(game=match.game, player_id__in=players.values())
    before = {each.player_id: Estimate(each.mu, each.sigma) for each in stored}
    estimates = {seat: before[id_] for seat, id_ in players.items() if id_ in before}
    changes = {}
    for seat, places in places_for.items():
        after = _after(match, seat, places, estimates)
        changes[str(seat)] = after.rating - estimates[seat].rating
        _note_result(skills[players[seat]], after)
    leaderboards.update(skills.values())
    Skill.objects.bulk_update(skills.values(), _CHANGED_BY_A_RESULT)
    match.rating_changes = (match.rating_changes or {}) | changes
    Match.objects.filter(id=match.id).update(rating_changes=match.rating_changes)


def _after(
    match: Match, seat: int, places: list[int], estimates: Mapping[int, Estimate]
) -> Estimate:
    rivals = [_rival(match, n, place, estimates) for n, place in enumerate(places) if n != seat]
    own = estimates[seat]
    after = rating.after_match(scale_of(match.game), match.rounds, own, places[seat], rivals)
    # A CPU has been playing for someone who is away, and its wins are not theirs.
    return after._replace(mu=min(after.mu, own.mu)) if match.seats[seat]["away"] else after


def _rival(match: Match, seat: int, place: int, estimates: Mapping[int, Estimate]) -> Rival:
    scale, has_left = scale_of(match.game), _has_left(match, seat)
    if match.seats[seat]["kind"] == "cpu" and not has_left:
        return rating.cpu(scale, cast(Level, match.cpu_level), place)
    return Rival(estimates.get(seat, rating.first_estimate(scale)), place, is_easy_prey=has_left)


def _has_left(match: Match, seat: int) -> bool:
    """Leaving rates a seat at once, and that note outlasts the player's deletion."""
    return match.rating_change(seat) is not None


def _players_by_seat(match: Match) -> dict[int, UUID]:
    seated = {seat: UUID(match.seats[seat]["player"]) for seat in match.humans}
    if not match.rating_changes:
        return seated
    former = Participant.objects.filter(match_id=match.id, seat__isnull=False)
    return {seat or 0: id_ for seat, id_ in former.values_list("seat", "player")} | seated


def _lock(game: str, player_ids: Collection[UUID]) -> dict[UUID, Skill]:
    """Rows are made and locked in one order, so that two matches that end can't deadlock."""
    locked = {}
    for player_id in sorted(player_ids):
        Skill.objects.bulk_create([_first_skill(player_id, game)], ignore_conflicts=True)
        locked[player_id] = Skill.objects.select_for_update().get(player_id=player_id, game=game)
    return locked


def _first_skill(player_id: UUID, game: str) -> Skill:
    mu, sigma = rating.first_estimate(scale_of(game))
    return Skill(player_id=player_id, game=game, mu=mu, sigma=sigma, played_at=timezone.now())


def _note_result(skill: Skill, after: Estimate) -> None:
    skill.mu, skill.sigma = after
    skill.matches += 1
    skill.played_at = timezone.now()
