"""Real threads against the real database. CI runs these on PostgreSQL too."""

from uuid import UUID, uuid4

import pytest
from django.db import connection, transaction

from community.models import Player, Token
from community.services import tokens
from config.base import wakeups
from games.models import Match, Step
from games.services import access, due, play, sweeper
from tests.support.client import at_once, move
from tests.support.positions import PLAY_6S, PLAY_8S, SEVENS_FIRST
from tests.support.snapshots import disconnect_other_threads
from tests.support.tables import post, seat_people, types


def seats_that_acted():
    return list(Step.objects.exclude(seat=None).order_by("version").values_list("seat", flat=True))


def test_ten_copies_of_one_action_act_once(player):
    match = player.create(**SEVENS_FIRST)
    replies = at_once([lambda: player.act(match, PLAY_6S)] * 10)
    assert all(reply["events"] == replies[0]["events"] for reply in replies)
    assert seats_that_acted() == [0, 1, 2, 3]


def test_of_two_different_actions_one_counts(player):
    match = player.create(**SEVENS_FIRST)
    replies = at_once(
        [lambda a=a: player.send("POST", *move(match, a)) for a in (PLAY_6S, PLAY_8S)]
    )
    assert sorted(reply.status_code for reply in replies) == [200, 409]


def test_workers_and_sweepers_racing_move_once(player, worker, clock):
    worker.hold()
    match = player.act(player.create(**SEVENS_FIRST), PLAY_6S, wait=0)
    clock.skip(seconds=5)
    at_once([lambda: due.advance(UUID(match["id"])), sweeper.sweep] * 4)
    assert seats_that_acted() == [0, 1, 2, 3]
    assert player.read(match)["legal_actions"]


def test_one_stuck_lock_stops_no_other_match(postgresql, player, clock):
    stuck, other = (player.create(**SEVENS_FIRST, turn_seconds=5) for _ in range(2))
    clock.skip(seconds=6)
    with transaction.atomic():
        access.locked().get(id=stuck["id"])
        assert at_once([sweeper.sweep]) == [1]
        assert player.refused("POST", *move(stuck))["code"] == "unavailable"
    assert player.read(other)["version"] > other["version"]


def test_ten_creates_with_one_key_make_one_match(player):
    key = {"Idempotency-Key": "double tap"}
    replies = at_once([lambda: player.post("/matches", SEVENS_FIRST, headers=key)] * 10)
    assert {reply["id"] for reply in replies} == {str(Match.objects.get().id)}


@pytest.mark.parametrize(("seen_here", "expected"), [(True, ["WITH"]), (False, ["SELECT", "WITH"])])
def test_a_move_takes_one_statement_if_this_process_has_seen_the_match(
    postgresql, player, worker, seen_here, expected
):
    worker.hold()
    match, token = player.create(**SEVENS_FIRST), tokens.find(player.token)
    if seen_here:
        player.read(match)
    verbs = []

    def note(execute, sql, *rest):
        verbs.append(sql.split()[0])
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        play.act(play.Move(UUID(match["id"]), token.id, token.player_id, match["version"], PLAY_6S))
    assert verbs == expected


def test_a_move_from_memory_misses_nothing_that_changed_without_an_event(player, worker):
    worker.hold()
    match = player.read(player.create(**SEVENS_FIRST))
    Player.objects.update(name="Renamed")
    assert player.act(match, PLAY_6S, wait=0)["seats"][0]["name"] == "Renamed"
    match = player.read(player.create(**SEVENS_FIRST))
    Match.objects.update(hinted_seat=0)
    assert player.act(match, PLAY_6S, wait=0)["hinted"]


def test_a_refused_move_leaves_the_remembered_match_as_it_was(player, worker):
    worker.hold()
    match = player.read(player.create(**SEVENS_FIRST))
    illegal = {"version": match["version"], "action": {"type": "play", "card": "7S"}}
    assert player.refused("POST", move(match)[0], illegal)["code"] == "illegal_action"
    assert player.act(match, PLAY_6S, wait=0)["version"] == match["version"] + 1


def test_a_token_that_has_just_moved_cannot_move_once_it_is_signed_out(player):
    match = player.act(player.create(**SEVENS_FIRST))
    Token.objects.all().delete()
    for path in (move(match)[0], f"/matches/{uuid4()}/actions"):
        body = {"version": match["version"], "action": match["legal_actions"][0]}
        assert player.refused("POST", path, body)["code"] == "not_authenticated"
    assert Match.objects.get().version == match["version"]


def test_a_signed_out_token_is_forgotten_at_its_first_refusal(player):
    match = player.act(player.create(**SEVENS_FIRST))
    Token.objects.all().delete()
    codes = [player.refused("POST", move(match)[0], {})["code"] for _ in range(2)]
    assert codes[-1] == "not_authenticated"


def test_a_connection_that_the_server_dropped_is_replaced(postgresql, player):
    match = player.act(player.create(**SEVENS_FIRST))
    disconnect_other_threads()
    assert player.act(match)["version"] > match["version"] + 1


def test_a_run_of_cpu_actions_is_one_commit_and_one_wake_up(player, worker, monkeypatch):
    worker.hold()
    match, published = player.act(player.create(**SEVENS_FIRST), PLAY_6S, wait=0), []
    monkeypatch.setattr(wakeups, "publish", lambda topics, news: published.append(topics))
    due.advance(UUID(match["id"]))
    assert (seats_that_acted(), len(published)) == ([0, 1, 2, 3], 1)


def test_a_move_counts_though_someone_leaves_between_its_reading_and_its_writing(api, monkeypatch):
    match, (first, second, _) = seat_people(api, 3, **SEVENS_FIRST)
    leavers, make = [second], play._make

    def after_a_leave(*given):
        if leavers:
            post(leavers.pop(), match, "leave")
        return make(*given)

    monkeypatch.setattr(play, "_make", after_a_leave)
    assert types(first.act(match, PLAY_6S, wait=0)) == ["seat_left", "card_played"]
