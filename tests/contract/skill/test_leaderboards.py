from random import Random

import pytest

from community.models import Player
from community.services import moderation, undoing
from config.base.statements import column_values, execute
from games.models import BoardCount, Skill
from games.services import leaderboards, purging, sweeper
from tests.contract.community.steps import ids
from tests.contract.safety.steps import SAFETY, block, unblock
from tests.contract.skill.steps import BOARD, crowd, establish, lines, skill
from tests.support.tables import post


def test_a_name_is_shown_only_while_listed_is_on(api, player):
    establish(player, 1600, listed=False)
    assert lines(api) == []
    player.patch(SAFETY, {"listed": True})
    entry = {"rank": 1, "player": player.id, "name": player.name, "rating": 1600}
    assert player.get(BOARD)["results"] == [entry | {"yours": True}]
    assert api.get(BOARD)["results"] == [entry | {"yours": False}]
    assert api.get("/games/dobon/leaderboard")["results"] == []
    player.patch(SAFETY, {"listed": False})
    assert (lines(api), BoardCount.total()) == ([], 0)


def test_the_last_provisional_match_puts_a_player_on_it(api, player):
    establish(player, 1600, to_go=1)
    assert (lines(api), skill(player)["provisional"]) == ([], True)
    post(player, player.create(rated=True), "leave")
    assert (lines(api), skill(player)["provisional"]) == ([(1, skill(player)["rating"])], False)


def test_thirty_idle_days_take_a_player_off_until_the_next_match(api, player, clock):
    establish(player, 1900, days_ago=29)
    crowd(1500)
    assert lines(api) == [(1, 1900), (2, 1500)]
    clock.skip(days=2)
    assert lines(api) == [(1, 1500)]
    leaderboards.drop_the_lapsed()
    player.patch(SAFETY, {"listed": True})
    assert (lines(api), BoardCount.total()) == ([(1, 1500)], 1)
    post(player, player.create(rated=True), "leave")
    assert len(lines(api)) == 2


def test_a_match_that_is_abandoned_as_idle_puts_nobody_back(api, player, clock):
    establish(player, 1600).create(rated=True)
    clock.skip(days=31)
    sweeper.sweep()
    assert (lines(api), skill(player)["rating"] < 1600) == ([], True)


def test_a_block_hides_both_ways_and_leaves_no_gap(api, player):
    other = establish(api.new_player(), 1700)
    establish(player, 1600)
    crowd(1800, 1500)
    block(player, other)
    assert lines(player) == [(1, 1800), (2, 1600), (3, 1500)]
    assert lines(other) == [(1, 1800), (2, 1700), (3, 1500)]
    assert lines(player, around="me", limit=1) == [(2, 1600)]
    unblock(player, other)
    assert lines(player) == lines(api) == [(1, 1800), (2, 1700), (3, 1600), (4, 1500)]


def test_a_name_reset_and_a_deletion_reach_it(api, player, moderator):
    establish(player, 1600)
    crowd(1500)
    moderation.reset_names(ids(player), by=moderator)
    assert api.get(BOARD)["results"][0]["name"] == player.get("/players/me")["name"] != player.name
    player.delete("/players/me")
    assert lines(api) == [(1, 1500)]


def test_a_moderators_removal_outlasts_the_switch_and_can_be_undone(api, player, moderator):
    establish(player, 1600)
    (done,) = moderation.set_off_leaderboards(ids(player), True, by=moderator)
    assert moderation.set_off_leaderboards(ids(player), True, by=moderator) == []
    player.patch(SAFETY, {"listed": True})
    post(player, player.create(rated=True), "leave")
    assert lines(api) == lines(player, around="me") == []
    assert player.get("/players/me/export")["player"]["off_leaderboards"]
    undoing.undo([done.id], by=moderator)
    assert lines(api) == [(1, skill(player)["rating"])]


def test_undoing_a_removal_does_not_overrule_the_adult_or_a_later_removal(api, player, moderator):
    establish(player, 1600)
    first, _, last = (
        moderation.set_off_leaderboards(ids(player), off, by=moderator)[0]
        for off in (True, False, True)
    )
    assert undoing.undo([first.id], by=moderator) == []
    player.patch(SAFETY, {"listed": False})
    assert len(undoing.undo([last.id], by=moderator)) == 1
    assert lines(api) == []


def test_what_an_earlier_release_turns_off_or_deletes_is_not_shown(api):
    unlisted, deleted = crowd(1700, 1600)
    Player.objects.filter(id=unlisted.id).update(listed=False)
    execute("DELETE FROM community_player WHERE id = %s", column_values(Player, {"id": deleted.id}))
    assert lines(api) == []
    purging.purge_orphans()
    assert Skill.objects.count() == 1


@pytest.fixture
def ranked(database):
    """Many share a rating. This is the whole board, worked out the slow way."""
    ratings = Random(1).choices(range(1490, 1510), k=41)
    crowd(*ratings)
    return [(1 + sum(o > r for o in ratings), r) for r in sorted(ratings, reverse=True)]


def test_pages_add_up_to_the_whole_board(api, ranked):
    page, found = {"next": BOARD}, []
    while page["next"]:
        page = api.get(page["next"], **({} if found else {"limit": 7}))
        found += page["results"]
    assert [(each["rank"], each["rating"]) for each in found] == ranked
    assert len({each["player"] for each in found}) == len(ranked)


@pytest.mark.parametrize(("rating", "index"), [(1600, 0), (1500, 2), (1400, 4)])
def test_around_me_is_a_full_page_with_me_in_the_middle(player, ranked, rating, index):
    establish(player, rating)
    whole, page = player.get(BOARD, limit=100)["results"], player.get(BOARD, around="me", limit=5)
    first = [each["yours"] for each in whole].index(True) - index
    assert page["results"] == whole[first : first + 5]
    following = player.get(page["next"])["results"] if page["next"] else []
    assert following == whole[first + 5 : first + 10]


def test_around_me_shows_an_unlisted_player_their_neighbours(api, player):
    crowd(1900, 1800, 1700, 1500, 1400, 1300)
    establish(player, 1600, listed=False)
    assert lines(player, around="me", limit=3) == [(3, 1700), (4, 1500), (5, 1400)]
    assert api.refused("GET", BOARD, around="me")["code"] == "not_authenticated"
    assert player.get(BOARD, cursor=f"{'9' * 16}_{'0' * 32}", limit=1)["results"][0]["rank"] == 1
