from datetime import datetime, time, timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from community.models import Rating, ViewCount
from games.models import DailyDeal, DailyEntry, Match
from tests.benchmarks import console as benchmark
from tests.console import rows


def charts(client, game=0, **query):
    shown = client.get("/admin/", query).context["games"][game]["charts"]
    counts = lambda chart: [int(title.split()[1]) for *_, title in chart["bars"]]  # noqa: E731
    return {str(chart["label"]): counts(chart) for chart in shown}


def test_the_charts_count_by_game_and_by_the_operators_day(moderator):
    today = timezone.localdate()
    midnight = timezone.make_aware(datetime.combine(today, time()))
    for before in (timedelta(), timedelta(seconds=1), timedelta(days=29), timedelta(days=30)):
        rows.comment(created_at=midnight - before)
    rows.comment(status="removed")
    rows.comment(game="dobon")
    match = rows.match(moves=0)
    Match.objects.update(rated=True)
    deal = DailyDeal.objects.create(game="sevens", day=today - timedelta(days=1), rules_version=1)
    DailyEntry.objects.create(deal=deal, match=match, player=rows.player(), score=2)
    DailyDeal.objects.create(game="sevens", day=today, rules_version=1)
    Rating.objects.create(game="sevens", player=rows.player(), score=4)
    ViewCount.objects.create(game="sevens", day=today - timedelta(days=2), count=40)
    ViewCount.objects.create(game="sevens", day=today, count=2)
    assert charts(moderator) == {
        "Views": [0] * 27 + [40, 0, 2],
        "Matches": [0] * 29 + [1],
        "Rated matches": [0] * 29 + [1],
        "Daily deals": [0] * 28 + [1, 0],
        "Ratings": [0] * 29 + [1],
        "Comments": [1] + [0] * 27 + [1, 1],
    }
    assert sum(charts(moderator, game=1)["Comments"]) == 1
    weekly = charts(moderator, period="weeks")
    assert (weekly["Views"][-1], weekly["Comments"][-5:]) == (42, [2, 0, 0, 0, 2])


def test_the_tiles_count_what_waits(moderator):
    rows.one_of_each("ぽんぽこたぬき", "たぬき")
    tiles = {
        str(tile["label"]): tile["count"] for tile in moderator.get("/admin/").context["tiles"]
    }
    assert tiles == {
        "Comments to review": 2,
        "Held until you decide": 1,
        "Names to check": 1,
        "New bug reports": 1,
        "Refused in 24 hours": 1,
    }


def test_no_list_makes_more_queries_as_it_fills(administrator):
    def queries():
        counts = {}
        for name, address in benchmark.PAGES.items():
            with CaptureQueriesContext(connection) as made:
                assert administrator.get(address).status_code == 200
            counts[name] = len(made)
        return counts

    benchmark.add_comments(20)
    few = queries()
    benchmark.add_comments(100)
    assert queries() == few
