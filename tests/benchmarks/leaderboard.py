"""The CPU that a leaderboard's page takes with ten thousand rated players, and with a million.

    python -m tests.benchmarks.leaderboard

All of them are on one board, with ratings in a bell curve. The method is that of `growth`, except
that a figure is the web's CPU and the database's together.
"""

import os
from datetime import timedelta
from functools import partial

import django

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()

from django.db import connection
from django.utils import timezone

from community.models import Block, Player
from community.services import tokens
from config.base.counts import triggers
from games.models import BoardCount, Skill
from tests.benchmarks import bulk
from tests.benchmarks.reporting import figure
from tests.benchmarks.request_cpu import clocks, cpu_ms, run_on_each_database
from tests.console.staff import visitor

SIZES = (10_000, 1_000_000)
MOST_GROWTH = 2
PLAYERS = 7
# The sum of three scattered numbers is about 1500 ± 200.
RATING = "(900 + n * 7 % 401 + n * 13 % 397 + n * 29 % 409)"
BOARD = "/api/v1/games/sevens/leaderboard"


def rated_player(rating):
    player = Player.objects.create(name="Quiet Otter", listed=True)
    estimate = {"mu": rating, "sigma": 50, "listed_rating": rating, "played_at": timezone.now()}
    return Skill.objects.create(player=player, game="sevens", matches=999, **estimate)


def add_players(model, numbers):
    """One in ten thousand has just lapsed, which is more than lapse between two sweeps."""
    ids = bulk.uuid(PLAYERS)
    start = timezone.now() - timedelta(days=29)
    played_at = bulk.seconds_after(start, "CASE WHEN n % 10000 = 0 THEN -100000 ELSE n END")
    with bulk.loading(), triggers.suspended():
        bulk.copy(model.player, numbers, id=ids)
        bulk.copy(
            model, numbers, player_id=ids, mu=RATING, listed_rating=RATING, played_at=played_at
        )
    connection.cursor().execute(
        "VACUUM ANALYZE" if connection.vendor == "postgresql" else "ANALYZE"
    )


def requests_of(middling, lowest, wary):
    def get(query, skill):
        headers = {"Authorization": f"Bearer {tokens.issue(skill.player)}"}
        return partial(visitor().get, BOARD + query, headers=headers)

    return {
        "The first page": get("", middling),
        "A page in the middle": get(f"?cursor=1500_{'8' * 32}", middling),
        "around=me, in the middle": get("?around=me", middling),
        "around=me, at the bottom": get("?around=me", lowest),
        "around=me, with 200 blocks": get("?around=me", wary),
    }


def compare():
    middling, lowest, wary = map(rated_player, (1500, 900, 1500))
    requests, clock, costs = requests_of(middling, lowest, wary), clocks(), []
    Block.objects.bulk_create(
        Block(blocker=wary.player, blocked=rated_player(1400 + n).player) for n in range(200)
    )
    for size in SIZES:
        add_players(middling, range(Skill.objects.count(), size))
        assert BoardCount.total() == size
        costs.append({name: cpu_ms(request, clock) for name, request in requests.items()})
    print(f"-- {connection.vendor}")
    for name in requests:
        before, after = (each[name] for each in costs)
        small, large = (sum(each[part] for part in clock) for each in (before, after))
        large *= before["yardstick"] / after["yardstick"]
        figure(f"{name:40} {small:5.1f} to {large:5.1f} ms", large / small, "x", MOST_GROWTH)


if __name__ == "__main__":
    run_on_each_database(compare, __spec__.name)
