"""The daily deal: the same cards against the same CPUs, once for each player."""

import secrets
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from community.services import players
from games.cpu import repeatable
from games.cpu.contract import Level
from games.engine.contract import Game
from games.engine.registry import GAMES
from games.models import DailyDeal, DailyEntry, Match
from games.services import access, advising, creating, seating, sweeper

RIVALS: Level = "normal"


@transaction.atomic
def enter(player_id: UUID, game_id: str, level: int) -> Match:
    """The player's match of today's deal, whatever has become of it, or else a new one."""
    players.lock(player_id)
    deal = _todays_deal(GAMES[game_id])
    if entry := DailyEntry.objects.filter(player_id=player_id, deal=deal).first():
        return access.find(entry.match_id, player_id, level)
    sweeper.refuse_if_behind()
    match = _unsaved_match(deal)
    access.require_fit(match, level)
    DailyEntry.objects.create(match_id=match.id, player_id=player_id, deal=deal)
    return seating.sit_down(match, player_id)


def strong_score(match: Match) -> int | None:
    """What `strong` scored with this match's cards, once `work_out_strong_score` has run."""
    deals = DailyDeal.objects.filter(game=match.game, day=match.daily) if match.daily else []
    return next((deal.strong_score for deal in deals), None)


def work_out_strong_score(match: Match, *, in_child: bool) -> None:
    if not match.daily or strong_score(match) is not None:
        return
    levels: list[Level] = ["strong", *[RIVALS] * (len(match.seats) - 1)]
    given = match.game, match.rules_version, match.setup.rules, match.rounds, match.seed, levels
    play = repeatable.scores_of
    scores = advising.child.call(play, *given) if in_child else play(*given)
    DailyDeal.objects.filter(game=match.game, day=match.daily).update(strong_score=scores[0])


def _todays_deal(game: Game[Any]) -> DailyDeal:
    # Everyone must get the same rules, so they are the newest that the oldest client can read.
    version = game.at_level(game.first_api_level).rules_version
    new = {"seed": secrets.token_hex(32), "rules_version": version}
    return DailyDeal.objects.get_or_create(game=game.id, day=timezone.localdate(), defaults=new)[0]


def _unsaved_match(deal: DailyDeal) -> Match:
    game = GAMES[deal.game].versions[deal.rules_version]
    settings = creating.Settings(
        game=game.id,
        players=int(game.players.default),
        rounds=game.daily_rounds,
        rules=game.basic_rules,
        cpu_level=RIVALS,
        # With no clock on the server, a slow network can't cost anyone their reach.
        reach_seconds=0,
        rules_version=game.rules_version,
    )
    match = creating.unsaved_match(settings)
    match.daily, match.seed = deal.day, deal.seed
    return match
