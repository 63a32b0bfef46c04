"""Changes ratings, in the transaction that ends a match or frees a seat.

That transaction holds the match's row, and notes the change there, so it happens exactly once.
"""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import cast
from uuid import UUID

from django.utils import timezone

from games.cpu.contract import Level
from games.engine.match import ranks
from games.models import Match, Participant, Skill, Step
from games.services import leaderboards
from games.skill import rating
from games.skill.rating import Estimate, Rival
from games.skill.scales import scale_of

# A player gains nothing if a CPU or a clock made more than this share of their decisions.
MOST_MADE_FOR_A_PLAYER = 1 / 3
_CHANGED_BY_A_RESULT = ("mu", "sigma", "matches", "played_at", "listed_rating")

# For each seat that a human has or had, that player's skill before this result.
Skills = Mapping[int, Skill]


def of_player(player_id: UUID, games: Collection[str]) -> list[Skill]:
    """One for each game. It is an unsaved first estimate until the player has a rated result."""
    stored = {skill.game: skill for skill in Skill.objects.filter(player_id=player_id)}
    return [stored.get(game) or _first_skill(player_id, game) for game in games]


def rate_finishers(match: Match) -> None:
    _rate(match, match.humans, partial(_after_finishing, match), just_played=True)


def rate_as_last(match: Match, seats: Collection[int], *, just_played: bool = True) -> None:
    """For humans who leave or abandon a match. They must still be in their seats."""
    _rate(match, seats, partial(_after_giving_up, match), just_played=just_played)


def _rate(
    match: Match,
    seats: Collection[int],
    after: Callable[[int, Skills], Estimate],
    *,
    just_played: bool,
) -> None:
    if not (match.rated and match.state and seats):
        return
    skills = _skills_by_seat(match, to_lock=seats)
    estimates = {seat: after(seat, skills) for seat in seats}
    changes = {str(seat): estimates[seat].rating - skills[seat].rating for seat in seats}
    changed = [_with_result(skills[seat], estimates[seat], just_played) for seat in seats]
    leaderboards.update(changed)
    Skill.objects.bulk_update(changed, _CHANGED_BY_A_RESULT)
    match.rating_changes = (match.rating_changes or {}) | changes
    Match.objects.filter(id=match.id).update(rating_changes=match.rating_changes)


def _after_finishing(match: Match, seat: int, skills: Skills) -> Estimate:
    """Those who left earlier count as behind all the others."""
    last, own = len(match.seats) + 1, _estimate(skills[seat])
    places = [last if _has_left(match, n) else rank for n, rank in enumerate(ranks(match.scores))]
    rivals = [_rival(match, n, place, skills) for n, place in enumerate(places) if n != seat]
    after = rating.after_match(scale_of(match.game), match.rounds, own, places[seat], rivals)
    if after.mu > own.mu and not _played_it_themselves(match, seat):
        return after._replace(mu=own.mu)
    return after


def _after_giving_up(match: Match, seat: int, skills: Skills) -> Estimate:
    """Every other seat counts as ahead, even an unproven one, or leaving could cost nothing."""
    others = (n for n in range(len(match.seats)) if n != seat)
    rivals = [_rival(match, n, 1, skills)._replace(is_unproven=False) for n in others]
    own = _estimate(skills[seat])
    return rating.after_match(scale_of(match.game), match.rounds, own, 2, rivals)


def _rival(match: Match, seat: int, place: int, skills: Skills) -> Rival:
    scale, has_left = scale_of(match.game), _has_left(match, seat)
    if skill := skills.get(seat):
        is_unproven = has_left or leaderboards.is_provisional(skill)
        return Rival(_estimate(skill), place, is_unproven=is_unproven)
    if match.seats[seat]["kind"] == "cpu" and not has_left:
        return rating.cpu(scale, cast(Level, match.cpu_level), place)
    return Rival(rating.first_estimate(scale), place, is_unproven=True)


def _has_left(match: Match, seat: int) -> bool:
    """Leaving rates a seat at once, and that note outlasts the player's deletion."""
    return match.rating_change(seat) is not None


def _played_it_themselves(match: Match, seat: int) -> bool:
    actors = [step.actor for step in match.steps_after(0) if step.seat == seat]
    made_for_them = sum(actor != Step.Actor.HUMAN for actor in actors)
    return made_for_them <= MOST_MADE_FOR_A_PLAYER * len(actors)


def _skills_by_seat(match: Match, to_lock: Collection[int]) -> Skills:
    """Rows are made and locked in one order, so that two matches that end can't deadlock."""
    players = _players_by_seat(match)
    for player_id in sorted(players[seat] for seat in to_lock):
        Skill.objects.bulk_create([_first_skill(player_id, match.game)], ignore_conflicts=True)
        Skill.objects.select_for_update().get(player_id=player_id, game=match.game)
    stored = Skill.objects.filter(game=match.game, player_id__in=players.values())
    by_player = {skill.player_id: skill for skill in stored}
    return {seat: by_player[id_] for seat, id_ in players.items() if id_ in by_player}


def _players_by_seat(match: Match) -> dict[int, UUID]:
    seated = {seat: UUID(match.seats[seat]["player"]) for seat in match.humans}
    if not match.rating_changes:
        return seated
    former = Participant.objects.filter(match_id=match.id, seat__isnull=False)
    return {seat or 0: id_ for seat, id_ in former.values_list("seat", "player")} | seated


def _first_skill(player_id: UUID, game: str) -> Skill:
    mu, sigma = rating.first_estimate(scale_of(game))
    return Skill(player_id=player_id, game=game, mu=mu, sigma=sigma, played_at=timezone.now())


def _estimate(skill: Skill) -> Estimate:
    return Estimate(skill.mu, skill.sigma)


def _with_result(skill: Skill, after: Estimate, just_played: bool) -> Skill:
    skill.mu, skill.sigma = after
    skill.matches += 1
    if just_played:
        skill.played_at = timezone.now()
    return skill
