"""A history reads the same whether or not its matches have been archived."""

from datetime import timedelta
from functools import partial
from random import Random
from uuid import UUID

import pytest
from django.db import connection
from django.utils import timezone

from community.services import hooks
from games.models import Hint, Match, Participant, ResultCount
from games.services import archive, creating, purging, statistics
from tests.contract.community.steps import every_page
from tests.support.client import at_once

STATS = "/players/me/stats"


def store(player, game="sevens", *, days_ago=0, hinted=False, own=None, **fields):
    """The rows are as an earlier release leaves them: none is archived."""
    match = creating.unsaved_match(creating.Settings(game, players=4, rounds=1, rules={}))
    when = timezone.now().replace(microsecond=0) - timedelta(days=days_ago)
    for name, value in {"status": "finished", "created_at": when, **fields}.items():
        setattr(match, name, value)
    match.changed_at = when
    match.save()
    own = {"seat": 0, "active": False, "rank": 1, "score": 10} | (own or {})
    Participant.objects.create(match=match, player_id=player.id, **own)
    if hinted:
        Hint.objects.create(match=match, decision_version=1, advice=[])
    return match


def store_a_mixture(player):
    pick = Random(1)
    for _ in range(40):
        left = {"left": True, "rank": 4, "score": -3}
        status, own = pick.choice(
            [
                *[("finished", {"rank": rank, "score": pick.randrange(-9, 9)}) for rank in (1, 2)],
                *[(status, left) for status in ("finished", "abandoned", "waiting")],
                ("abandoned", {"left": True, "seat": None, "rank": None, "score": None}),
                ("waiting", {"active": True, "rank": None, "score": None}),
            ]
        )
        store(
            player,
            pick.choice(["sevens", "dobon"]),
            # Many share a time, so that their ids decide the order.
            days_ago=pick.randrange(4),
            hinted=pick.random() < 0.2,
            own=own,
            status=status,
            practice=pick.random() < 0.2,
            people=pick.choice([1, 1, 2]),
            cpu_level=pick.choice(["easy", "strong"]),
            api_level=pick.choice([1, 1, 1, 2]),
            rules_version=pick.choice([1] * 7 + [99]),
        )


def everything_read_by(player):
    filters = [{}, {"game": "dobon"}, {"status": ["abandoned", "waiting"]}]
    lists = [("/matches", {}), *(("/players/me/matches", each) for each in filters)]
    return player.get(STATS), [
        [match["id"] for match in every_page(player, path, limit=6, **query)]
        for path, query in lists
    ]


@pytest.fixture
def eager(monkeypatch):
    monkeypatch.setattr(archive, "MOST_WAITING", 0)


def results(player):
    sevens = player.get(STATS)["games"][0]
    return sevens["matches"], sevens["wins"], sevens["mean_rank"], sevens["mean_points"]


@pytest.mark.parametrize("level", [1, 2])
def test_lists_and_statistics_do_not_change(player, monkeypatch, level):
    store_a_mixture(player)
    monkeypatch.setattr(archive, "MOST_WAITING", 100)
    before = everything_read_by(player.at_level(level))
    assert all(before[1])
    assert not ResultCount.objects.exists()
    monkeypatch.setattr(archive, "MOST_WAITING", 0)
    assert everything_read_by(player.at_level(level)) == before
    assert {row.match.status for row in archive.unarchived(player.id)} == {"waiting"}


def test_archived_and_recent_results_add_up_until_they_are_purged(player, monkeypatch, settings):
    monkeypatch.setattr(archive, "MOST_WAITING", 1)
    store(player, days_ago=40)
    store(player, own={"rank": 2, "score": 4})
    store(player, hinted=True)
    store(player, practice=True)
    assert results(player) == (2, 1, 1.5, 7)
    store(player, hinted=True, status="abandoned", own={"left": True, "rank": 4, "score": 1})
    assert results(player) == (3, 1, 2.33, 5)
    assert archive.unarchived(player.id).count() == 1
    settings.KEEP_MATCHES_DAYS = 30
    purging.purge()
    assert results(player) == (2, 0, 3, 2.5)


def test_starting_a_match_archives_too_and_deleting_the_player_leaves_nothing(player, eager):
    store(player)
    player.create(wait=0)
    assert ResultCount.total(player_id=player.id) == 1
    player.delete("/players/me")
    assert not ResultCount.objects.exists()


def test_an_archived_match_counts_as_finished_only_for_those_who_stayed(player, eager):
    def has_finished_one():
        archive.recent(player.id)
        return hooks.matches.has_finished_one(player.id)

    store(player, own={"left": True})
    store(player, status="abandoned")
    assert not has_finished_one()
    store(player)
    assert has_finished_one()


def test_requests_that_archive_at_once_each_count_every_match_once(player, postgresql):
    for _ in range(30):
        store(player)
    answers = at_once([partial(statistics.tallies, UUID(player.id), 1)] * 4)
    assert [sum(tally.matches for tally in each) for each in answers] == [30] * 4
    assert ResultCount.total() == 30


def test_a_read_only_database_still_answers(player, postgresql, eager):
    store(player)
    connection.cursor().execute("SET default_transaction_read_only = on")
    try:
        assert [tally.matches for tally in statistics.tallies(UUID(player.id), 1)] == [1]
    finally:
        connection.close()
    assert Match.objects.get().participants.get().ended_as == ""
