import pytest

from games.services import advising
from tests.support.positions import DOBON_REACH, PLAY_6S, SEVENS_FIRST


@pytest.fixture
def thoughts(monkeypatch):
    """Each time that advice is computed."""
    calls, advise = [], advising.advise
    monkeypatch.setattr(
        advising, "advise", lambda *given, **how: calls.append(given) or advise(*given, **how)
    )
    return calls


def hint(player, match):
    return player.get(f"/matches/{match['id']}/hint")


def review(player, match, worker):
    assert player.send("GET", f"/matches/{match['id']}/review").status_code == 202
    worker.finish()
    return player.get(f"/matches/{match['id']}/review")["decisions"]


def leave(player, match):
    player.post(f"/matches/{match['id']}/leave")


@pytest.mark.parametrize("settings", [SEVENS_FIRST, DOBON_REACH], ids=["sevens", "dobon"])
def test_a_hint_values_every_legal_action_best_first(player, settings):
    match = player.create(**settings)
    given = hint(player, match)
    values = [each["value"] for each in given["advice"]]
    assert given["version"] == match["version"]
    assert values == sorted(values, reverse=True)
    assert len(values) == len(match["legal_actions"])
    assert all(each["action"] in match["legal_actions"] for each in given["advice"])


def test_a_hint_is_computed_once_for_its_decision(player, thoughts):
    match = player.create(**SEVENS_FIRST)
    assert hint(player, match) == hint(player, match)
    assert len(thoughts) == 1
    moved = player.act(match)
    assert hint(player, moved)["advice"][0]["action"] in moved["legal_actions"]
    assert len(thoughts) == 2


def test_there_is_no_hint_out_of_turn_or_after_the_end(player, worker):
    worker.hold()
    match = player.act(player.create(**SEVENS_FIRST), PLAY_6S, wait=0)
    assert player.refused("GET", f"/matches/{match['id']}/hint")["code"] == "not_your_turn"
    leave(player, match)
    assert player.refused("GET", f"/matches/{match['id']}/hint")["code"] == "match_not_playing"


@pytest.mark.parametrize("settings", [SEVENS_FIRST, {"game": "dobon", "preset": "house"}])
def test_a_review_judges_each_real_choice_as_a_hint_would_have_then(player, worker, settings):
    match, expected = player.create(**settings, seed="review"), []
    while match["status"] == "playing" and len(expected) < 12:
        advice = hint(player, match)["advice"]
        best, worst = advice[0], advice[-1]
        if len(advice) > 1:
            loss = round(best["value"] - worst["value"], 2)
            expected.append(
                {
                    "version": match["version"],
                    "round": match["round"],
                    "table": match["table"],
                    "action": worst["action"],
                    "best": (best if loss else worst)["action"],
                    "loss": loss,
                }
            )
        match = player.act(match, worst["action"])
    leave(player, match)
    assert review(player, match, worker) == expected
    assert any(decision["loss"] > 0 for decision in expected)


def test_queens_in_another_valid_order_are_judged_too(player, worker):
    queens = {"type": "play", "cards": ["QS", "QD", "QH", "QC"], "suit": None}
    match = player.create(**DOBON_REACH)
    assert queens not in match["legal_actions"]
    leave(player, player.act(match, queens))
    assert [decision["action"] for decision in review(player, match, worker)] == [queens]


def test_a_review_is_computed_once_one_choice_a_task(player, worker, thoughts):
    match = player.act(player.act(player.create(**SEVENS_FIRST)))
    leave(player, match)
    worker.hold()
    for _ in range(3):
        player.get(f"/matches/{match['id']}/review")
    [(task, arguments)] = worker.held
    worker.run(task, *arguments)
    assert len(thoughts) == 1
    worker.release()
    assert len(player.get(f"/matches/{match['id']}/review")["decisions"]) == len(thoughts) == 2


def test_a_review_whose_task_was_lost_is_queued_again(player, worker, clock):
    match = player.act(player.create(**SEVENS_FIRST))
    leave(player, match)
    worker.hold()
    player.get(f"/matches/{match['id']}/review")
    worker.held.clear()
    worker.release()
    clock.skip(seconds=11)
    assert len(review(player, match, worker)) == 1


def test_a_match_that_never_started_has_no_review(player):
    match = player.create(humans=2, wait=0)
    player.post(f"/matches/{match['id']}/leave")
    assert player.refused("GET", f"/matches/{match['id']}/review")["code"] == "not_seated"
