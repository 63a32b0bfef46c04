import json
from random import Random

import pytest
from django.core.management import call_command

from tests.support import snapshots
from tests.support.client import move
from tests.support.positions import DOBON_REACH, PLAY_6S, PLAY_8S, PLAY_QUEENS, SEVENS_FIRST


@pytest.fixture
def match(player):
    return player.create(**SEVENS_FIRST)


@pytest.mark.parametrize(
    "settings",
    [
        {"game": "sevens", "cpu_level": "easy", "players": 5, "rounds": 3},
        {"game": "sevens", "cpu_level": "strong", "preset": "joker_tunnel", "players": 3},
        {"game": "sevens", "rules": {"joker": "either", "eliminated_hand": "removed"}},
        {"game": "dobon", "cpu_level": "easy", "players": 7, "preset": "house"},
        {"game": "dobon", "cpu_level": "strong", "players": 3, "rounds": 1},
        {"game": "dobon", "rules": {"auto_reach": False}},
    ],
    ids=str,
)
def test_a_whole_match_is_one_request_a_turn(player, settings, tmp_path, caplog):
    choose = Random(1).choice
    match = player.create(**settings)
    events = match["events"]
    while match["status"] == "playing":
        match = player.act(match, choose(match["legal_actions"]))
        events += match["events"]

    assert [event["seq"] for event in events] == list(range(1, match["version"] + 1))
    assert events == player.read(match, after=0)["events"]
    assert match["results"] == [event for event in events if event["type"] == "round_ended"]
    assert len(match["results"]) == match["rounds"]
    scores = [sum(points) for points in zip(*(r["points"] for r in match["results"]), strict=True)]
    assert [seat["score"] for seat in match["seats"]] == scores
    assert match["seats"][scores.index(max(scores))]["rank"] == 1
    assert (events[-1]["type"], match["legal_actions"]) == ("match_ended", [])
    assert [record for record in caplog.records if record.levelname != "INFO"] == []

    record = player.get(f"/matches/{match['id']}/record")
    assert record["scores"] == scores
    (tmp_path / "record.json").write_text(json.dumps(record))
    call_command("verify", tmp_path / "record.json", commitment=match["commitment"])


def test_the_move_is_stored_before_the_reply(player, match, worker):
    worker.hold()
    moved = player.act(match, PLAY_6S, wait=0)
    assert [(event["type"], event["seat"]) for event in moved["events"]] == [("card_played", 0)]
    assert moved["legal_actions"] == []
    assert player.read(match)["table"] == moved["table"]


def test_a_retry_is_a_200_and_does_nothing_new(player, match):
    first = player.act(match, PLAY_6S)
    before = snapshots.contents()
    assert player.act(match, PLAY_6S)["events"] == first["events"]
    assert snapshots.contents() == before


def test_a_retry_may_spell_out_a_null(player):
    match = player.create(**DOBON_REACH)
    first = player.act(match, PLAY_QUEENS)
    assert player.act(match, PLAY_QUEENS | {"suit": None})["version"] == first["version"]


@pytest.mark.parametrize("end", ["finish", "leave"])
def test_a_retry_is_a_200_even_after_the_end(player, match, end):
    moved = player.act(match, PLAY_6S)
    player.finish(moved) if end == "finish" else player.post(f"/matches/{match['id']}/leave")
    assert player.act(match, PLAY_6S)["status"] != "playing"
    assert player.refused("POST", *move(match, PLAY_8S))["code"] == "match_not_playing"


def test_another_action_at_an_old_version_is_stale(player, match):
    player.act(match, PLAY_6S)
    assert player.refused("POST", *move(match, PLAY_8S))["code"] == "stale_version"


def test_a_version_from_the_future_is_stale(player, match):
    match["version"] += 1
    assert player.refused("POST", *move(match, PLAY_6S))["code"] == "stale_version"


def test_a_move_out_of_turn_is_refused_before_the_rules_are_asked(player, match, worker):
    worker.hold()
    moved = player.act(match, PLAY_6S, wait=0)
    assert player.refused("POST", *move(moved, PLAY_6S))["code"] == "not_your_turn"


@pytest.mark.parametrize(
    ("language", "detail"),
    [
        ("en", "♠4 can't be played yet. Spades is open at 6 and 8."),
        ("ja", "♠4はまだ出せません。スペードで今出せるのは6と8です。"),
    ],
)
def test_an_illegal_action_says_why_and_changes_nothing(player, match, language, detail):
    before = snapshots.contents()
    problem = player.refused("POST", *move(match, {"type": "play", "card": "4S"}), lang=language)
    assert (problem["status"], problem["code"]) == (422, "illegal_action")
    assert (problem["reason"], problem["detail"]) == ("slot_not_open", detail)
    assert snapshots.contents() == before


def test_no_reply_holds_another_seats_cards(player, match):
    others = {card for n, card in enumerate(SEVENS_FIRST["deck"]) if n % 4 and card[0] not in "678"}
    replies = json.dumps([match, player.read(match, after=0), player.get("/matches")])
    assert [card for card in others if f'"{card}"' in replies] == []


def test_the_record_waits_for_the_end(player, match):
    assert player.refused("GET", f"/matches/{match['id']}/record")["code"] == "match_not_over"
