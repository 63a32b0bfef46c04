import pytest
from django.utils import timezone

from games.models import Match, Participant, Step
from games.services import waiting_turns
from games.services.changes import Change
from tests.contract.studio.steps import sign_in, told
from tests.support.processes import eventually
from tests.support.tables import post, seat_people, stream

DAY = 86400


@pytest.fixture
def after(server, clock):
    """`after(seconds)` lets the time pass, and gives all that has been told."""

    def wait(seconds):
        clock.skip(seconds=seconds)
        waiting_turns.announce()
        return told(server, "turn.waiting")

    return wait


def table(api, turn_seconds=DAY, **settings):
    """The match, the player who must decide, and the others."""
    match, people = seat_people(api, 4, turn_seconds=turn_seconds, **settings)
    mover = people.pop(Match.objects.get().to_move)
    return mover.read(match), mover, people


def test_it_is_told_after_five_seconds_and_once(api, server, after):
    match, mover, _ = table(api)
    sign_in(server, "user-1", guest_token=mover.token)
    assert after(3) == []
    expected = {"match": match["id"], "game": "sevens", "deadline": match["deadline"]}
    assert after(4) == [expected | {"player": mover.id, "external_id": "user-1"}]
    assert len(after(3600)) == 1


def test_someone_elses_leaving_does_not_repeat_it_but_the_next_turn_does(api, after, worker):
    match, mover, others = table(api)
    after(7)
    post(others[0], match, "leave")
    assert len(after(7)) == 1
    mover.act(mover.read(match), wait=0)
    worker.finish()
    now = Match.objects.get()
    assert [each["player"] for each in after(7)] == [mover.id, now.seats[now.to_move]["player"]]


def test_it_waits_until_the_player_has_closed_their_stream(api, after, clock):
    match, mover, _ = table(api)
    with stream(mover, match) as matches:
        next(matches)
        clock.skip(seconds=60)
        now = timezone.now()
        eventually(Participant.objects.filter(player=mover.id, heard_at__gte=now).exists)
        assert after(0) == []
    assert after(4) == []
    assert eventually(lambda: after(7))[0]["player"] == mover.id


def test_the_players_own_polling_counts_and_another_players_does_not(api, after):
    match, mover, others = table(api)
    for _ in range(3):
        assert after(3) == []
        mover.read(match)
    with stream(others[0], match) as matches:
        next(matches)
        after(3)
        others[1].read(match)
        assert len(after(4)) == 1


def test_a_table_with_no_clock_has_no_deadline(api, after):
    table(api, turn_seconds=0)
    assert after(7)[0]["deadline"] is None


def test_a_player_alone_with_cpus_is_not_called(api, player, after):
    match, _, others = table(api)
    for other in others:
        post(other, match, "leave")
    player.create()
    assert after(7) == []


def test_a_card_that_the_clock_drew_begins_no_new_turn(api, after):
    table(api, game="dobon", rules={"free_draw": True})
    mover = Match.objects.get().to_move
    assert len(after(7)) == 1
    change = Change(Match.objects.get())
    change.act({"type": "draw"}, Step.Actor.CLOCK)
    change.save()
    assert change.match.to_move == mover
    assert len(after(7)) == 1
