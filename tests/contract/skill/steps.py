"""Steps that many of these tests take."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from community.models import Player, ServerEvent
from games.models import Skill
from games.services import leaderboards
from games.skill.scales import scale_of

BOARD, DAILY = "/games/sevens/leaderboard", "/games/sevens/daily"


def skill(player, game="sevens"):
    return next(each for each in player.get("/players/me/skill")["results"] if each["game"] == game)


def establish(player, rating, *, listed=True, days_ago=0, to_go=0):
    """Give the player a Sevens rating that is `to_go` matches from being established."""
    with transaction.atomic():
        Player.objects.filter(id=player.id).update(listed=listed)
        Skill.objects.create(
            player_id=player.id,
            game="sevens",
            mu=rating,
            sigma=80,
            matches=scale_of("sevens").provisional_matches - to_go,
            played_at=timezone.now() - timedelta(days=days_ago),
        )
        leaderboards.update_players([player.id])
    return player


def crowd(*ratings):
    """Listed players who need no token."""
    return [establish(Player.objects.create(name=f"P{rating}"), rating) for rating in ratings]


def lines(client, **query):
    return [(each["rank"], each["rating"]) for each in client.get(BOARD, **query)["results"]]


def ended_event(match):
    (event,) = ServerEvent.objects.filter(type="match.ended", data__match=match["id"])
    return event.data


def rated_table(api, humans, **settings):
    people = [api.new_player() for _ in range(humans)]
    match = people[0].create(humans=humans, visibility="public", rated=True, wait=0, **settings)
    for guest in people[1:]:
        guest.post(f"/matches/{match['id']}/join")
    return match, people
