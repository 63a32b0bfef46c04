"""Two matches that differ only in cards that a viewer can't see give that viewer the same."""

import json
import re
from datetime import datetime

import pytest

from games.models import Match
from games.services import sweeper
from tests.support.client import move
from tests.support.positions import PASS, PLAY_6S, PLAY_KING, SEVENS_FIRST, deck, dobon_offer
from tests.support.tables import post, seat_people, stream

IDS_AND_TIMES = r"[0-9a-f]{64}|[0-9a-f-]{36}|\d{4}-\d\d-\d\dT[\d:.]+Z"


def as_a_real_match(match):
    """A chosen deck makes a practice match, which can't be public and shows its seed."""
    Match.objects.filter(id=match["id"]).update(practice=False, public=True)


def received(api, viewer, match, ticket_url):
    """All that a viewer can get out of the server now, errors included."""
    path, now = f"/matches/{match['id']}", viewer.read(match, after=0)
    with stream(api, f"{ticket_url}&after=0") as messages:
        replies = [now, next(messages), viewer.get("/matches")]
    replies += [viewer.refused("GET", f"{path}/{what}") for what in ("hint", "record", "review")]
    if not now["legal_actions"]:
        replies += [viewer.refused("POST", *move(now, PASS))]
    assert now["seed"] is None
    changed_at = Match.objects.get(id=match["id"]).changed_at
    seconds = now["deadline"] and (datetime.fromisoformat(now["deadline"]) - changed_at).seconds
    return re.sub(IDS_AND_TIMES, "_", json.dumps([replies, seconds]))


@pytest.mark.parametrize("answer", ["pass", "lapse", "pass while away"])
def test_nothing_names_the_seat_that_is_offered_dobon(api, clock, answer):
    def story(to):
        match, people = seat_people(api, 3, **dobon_offer(to))
        as_a_real_match(match)
        if answer == "pass while away":
            row = Match.objects.get(id=match["id"])
            row.seats[1]["away"] = row.seats[2]["away"] = True
            row.save()
        viewers = [people[0], api.new_player()]
        tickets = [post(viewer, match, "stream-ticket")["url"] for viewer in viewers]
        people[0].act(match, PLAY_KING, wait=0)
        seen = [received(api, v, match, t) for v, t in zip(viewers, tickets, strict=True)]
        assert people[to].read(match)["table"]["turn"] == to
        if answer == "lapse":
            clock.skip(seconds=11)
            sweeper.sweep()
        else:
            people[to].act(people[to].read(match), PASS, wait=0)
        return seen + [received(api, v, match, t) for v, t in zip(viewers, tickets, strict=True)]

    assert story(to=1) == story(to=2)


def test_no_reply_says_whether_a_cpu_or_a_human_is_offered_dobon(api):
    """Only the length of the pause can tell, since a CPU answers at once. The docs say so."""

    def story(to):
        match, (player, _) = seat_people(api, 2, **dobon_offer(to))
        as_a_real_match(match)
        ticket = post(player, match, "stream-ticket")["url"]
        player.act(match, PLAY_KING, wait=0)
        assert Match.objects.get(id=match["id"]).to_move == to
        return received(api, player, match, ticket)

    assert story(to=1) == story(to=2)


@pytest.fixture(autouse=True)
def _no_cpu_moves(worker):
    worker.hold()


def test_a_deadline_does_not_tell_whether_a_cpu_or_a_human_let_dobon_go(api):
    match, people = seat_people(api, 3, **dobon_offer(to=2))
    people[0].act(match, PLAY_KING, wait=0)
    people[2].act(people[2].read(match), PASS, wait=0)
    assert Match.objects.get().allowance == 1


def test_swapped_hands_look_the_same_to_a_player_a_watcher_and_someone_who_left(api):
    def story(cards):
        match, people = seat_people(api, 4, **SEVENS_FIRST | {"deck": cards})
        as_a_real_match(match)
        viewers = [people[0], api.new_player(), people[3]]
        tickets = [post(viewer, match, "stream-ticket")["url"] for viewer in viewers]
        post(people[3], match, "leave")
        people[0].act(match, PLAY_6S, wait=0)
        people[1].act(people[1].read(match), PASS, wait=0)
        return [received(api, v, match, t) for v, t in zip(viewers, tickets, strict=True)]

    # In the first, seat 1 blocks with 5S in hand. The leaver's hand differs too.
    first = deck("7D 6S 8S", "5S 2S 3S", "AH 2H 3H", "AC 2C 3C")
    second = deck("7D 6S 8S", "AC 2S 3S", "5S 2H 3H", "AH 2C 3C")
    assert story(first) == story(second)
