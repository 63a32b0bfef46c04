"""A practice match gives the same answers to the same moves."""

import pytest

from tests.support.client import Client
from tests.support.positions import SEVENS_FIRST, dobon_offer
from tests.support.processes import Web


def course(player, settings, turns=12):
    """Every event of the first turns, and the first hint."""
    match = player.create(**settings)
    events, hint = match["events"], player.get(f"/matches/{match['id']}/hint")["advice"]
    for _ in range(turns):
        if match["status"] == "playing":
            match = player.act(match)
            events += match["events"]
    return events, hint


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
@pytest.mark.parametrize("game", ["sevens", "dobon"])
def test_a_seed_repeats_every_cpu_move_and_hint(api, game, level):
    settings = {"game": game, "cpu_level": level, "seed": "れんしゅう"}
    assert course(api.new_player(), settings) == course(api.new_player(), settings)


@pytest.mark.parametrize("settings", [SEVENS_FIRST, dobon_offer(to=1) | {"rounds": 3}])
def test_so_does_a_deck_alone(player, settings):
    settings = settings | {"cpu_level": "easy"}
    assert course(player, settings) == course(player, settings)


def test_another_seed_gives_other_answers_to_the_same_cards(player):
    settings = SEVENS_FIRST | {"cpu_level": "easy"}
    assert (
        course(player, settings | {"seed": "a"})[0] != course(player, settings | {"seed": "b"})[0]
    )


@pytest.mark.slow
def test_another_process_gives_the_same_answers(player, tmp_path):
    with Web(tmp_path, PYTHONHASHSEED="1") as web:
        for game in ("sevens", "dobon"):
            settings = {"game": game, "cpu_level": "strong", "seed": "elsewhere"}
            assert course(Client(web.http).new_player(), settings) == course(player, settings)


def test_the_seed_of_a_real_match_tells_nothing_of_its_cpus(player, monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda count: "5eed" * (count // 2))
    settings = {"game": "sevens", "cpu_level": "easy"}
    assert course(player, settings)[0] != course(player, settings)[0]
