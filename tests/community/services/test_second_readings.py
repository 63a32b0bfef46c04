"""The worker's second reading of a comment. test_encoder.py has the real encoder."""

import pytest

from community.models import Comment, SecondReading
from community.services import moderation, second_readings, switches
from tests.contract.community.steps import bodies, flag, ids, listed, say

VEILED, KIND = "おひるごはんのあとにもういっかい", "たのしかった！"


class Opinion:
    def holds(self, text, margin, strictness):
        return VEILED in text


@pytest.fixture(autouse=True)
def encoder(settings, monkeypatch):
    settings.ENCODER = "on"
    monkeypatch.setattr(second_readings, "_second_opinion", Opinion)


def test_it_holds_a_published_comment_for_the_queue(api, player, worker):
    assert {say(player, body)["status"] for body in (VEILED, KIND)} == {"public"}
    worker.finish()
    assert bodies(listed(api)) == [KIND]
    held = Comment.objects.get(status="held")
    assert (held.attention, held.held_by_model, bool(held.marks)) == ("model", True, True)
    assert not SecondReading.objects.exists()


def test_nothing_waits_for_it_while_it_is_off(player, settings):
    settings.ENCODER = ""
    say(player, VEILED)
    assert not SecondReading.objects.exists()


def test_it_is_off_with_the_model(api, player, worker, moderator, monkeypatch):
    monkeypatch.setattr(second_readings, "_second_opinion", pytest.fail)
    switches.set_strictness("off", by=moderator)
    say(player, VEILED)
    worker.finish()
    assert bodies(listed(api)) == [VEILED]


def test_a_moderators_approval_or_a_deletion_comes_first(api, player, worker, moderator):
    worker.hold()
    moderation.approve(ids(say(player, VEILED)), by=moderator)
    player.delete(f"/comments/{say(player, VEILED + KIND)['id']}")
    worker.release()
    assert bodies(listed(api)) == [VEILED]
    assert not Comment.objects.exclude(attention="").exists()


def test_it_does_not_demote_a_reported_comment(api, player, worker):
    worker.hold()
    flag(api.new_player(), say(player, VEILED), "contact")
    reported = Comment.objects.get()
    worker.release()
    held = Comment.objects.get(status="held")
    assert held.attention == "reported"
    assert held.gravity >= reported.gravity


def test_a_comment_that_it_cannot_read_holds_up_no_other(api, player, worker, monkeypatch):
    monkeypatch.setattr(Opinion, "holds", lambda _, text, *more: {VEILED: True}[text])
    worker.hold()
    for body in (KIND, VEILED):
        say(player, body)
    worker.release()
    assert bodies(listed(api)) == [KIND]


def test_a_lost_task_is_made_up_for(api, player, worker, clock):
    worker.hold()
    say(player, VEILED)
    worker.held.clear()
    clock.skip(minutes=1)
    assert second_readings.overdue().count() == 1
    second_readings.make_up_for_lost_tasks()
    worker.release()
    assert listed(api) == []
