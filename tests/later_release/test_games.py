"""Shared code knows a game only by its contract, so a game that it has never met works whole."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from games.engine.registry import GAMES
from games.skill.scales import UNFITTED
from tests.later_release import LATER_LEVEL
from tests.later_release.changed_games import SEVENS_2
from tests.later_release.duel import PLAIN_DUEL
from tests.later_release.serving import LATER, STUDIO, serving
from tests.support.client import move
from tests.support.processes import eventually, run
from tests.support.tables import types

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def player(tmp_path_factory):
    with serving(LATER, tmp_path_factory.mktemp("later")) as (_, api):
        yield api.at_level(LATER_LEVEL).new_player()


def review_of(player, match):
    return eventually(lambda: player.get(f"/matches/{match['id']}/review").get("decisions"))


def test_a_game_says_what_carries_over_between_rounds(player):
    first, second, third = player.finish(player.create("duel", seed="carry"))["results"]
    champions = [result["table"]["champion"] for result in (first, second, third)]
    assert champions == [None, first["points"].index(1), second["points"].index(1)]


def test_a_game_has_a_daily_deal_and_a_rating_before_anything_is_fitted(player):
    player.finish(player.post("/games/duel/daily", wait=10))
    assert player.get("/games/duel/daily")["players"] == 1
    change = player.finish(player.create("duel", rated=True))["rating_change"]
    skill = player.get("/players/me/skill")["results"][-1]
    assert (skill["game"], skill["rating"]) == ("duel", UNFITTED.first_rating + change)


def test_a_game_says_when_two_actions_are_the_same(player):
    match = player.create("duel", rounds=1)
    listed, other = match["legal_actions"][:2]
    ended = player.act(match, listed | {"cheer": True})
    assert player.act(match, listed)["version"] == ended["version"]
    assert player.refused("POST", *move(match, other))["code"] == "match_not_playing"
    assert [decision["loss"] for decision in review_of(player, ended)] == [0]


def test_a_game_says_what_a_lapsed_decision_does(player):
    match = player.create("duel", turn_seconds=5)
    lapsed = player.read(match, after=match["version"], wait=30)
    assert types(lapsed)[:2] == ["timed_out", "staked"]
    assert lapsed["events"][1]["stake"] is None  # The CPU would have staked a card.


@pytest.mark.slow
def test_a_game_that_was_written_for_the_first_release_works_unchanged(tmp_path):
    with serving(STUDIO, tmp_path) as (web, api):
        # It is the studio's own level 1, so Tefuda's released schema has no say here.
        web.http.event_hooks["response"].clear()
        player = api.new_player()
        match = player.create("duel")
        assert len(player.get(f"/matches/{match['id']}/hint")["advice"]) == 3
        match = player.finish(match)
        assert (match["status"], len(review_of(player, match))) == ("finished", 3)
        assert len(player.get(f"/matches/{match['id']}/replay", round=3)["steps"]) == 5
        assert player.get("/players/me/matches")["results"][0]["round"] == 3
        assert player.put("/games/duel/rating", {"score": 5})["count"] == 1
        (tmp_path / "r.json").write_text(json.dumps(player.get(f"/matches/{match['id']}/record")))
    assert run("verify", "r.json", folder=tmp_path, DJANGO_SETTINGS_MODULE=STUDIO).returncode == 0


def test_a_game_that_says_nothing_takes_only_equal_actions_for_one():
    assert not PLAIN_DUEL.same_action({"cards": [1, 2, 3]}, {"cards": [2, 1, 3]})
    assert PLAIN_DUEL.same_action({"bets": [{}, {"seat": 1}]}, {"bets": [{}, {"seat": 1}]})


def test_a_third_rules_version_keeps_the_first():
    third = replace(SEVENS_2, rules_version=3, earlier=(SEVENS_2,))
    assert (list(third.versions), third.first_api_level) == ([1, 2, 3], 1)


def test_shared_code_names_no_game():
    def is_shared(path):
        own = set(GAMES) & {*path.parts, path.stem}
        return not own and path.name != "registry.py" and "migrations" not in path.parts

    folders = ("games", "config", "community/api", "community/services", "community/admin")
    files = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    files = [path for path in files if is_shared(path.relative_to(ROOT))]
    assert len(files) > 100
    named = re.compile("|".join(GAMES), re.IGNORECASE)
    assert [str(path) for path in files if named.search(path.read_text("utf-8"))] == []
