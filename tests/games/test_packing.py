"""A packed match reads exactly as it did before, and can be unpacked again."""

import zlib
from importlib import import_module
from io import StringIO
from threading import Event, Thread

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection, transaction

from games.admin.replay import frames_of
from games.models import Match, Review, Step
from games.services import packing, purging
from tests.support import snapshots
from tests.support.client import at_once, move
from tests.support.positions import DOBON_REACH, SEVENS_FIRST


@pytest.fixture
def pack(clock):
    def after_a_while(passed_over=None):
        clock.skip(seconds=5)
        return packing.pack_some(set() if passed_over is None else passed_over)

    return after_a_while


def ended(player, settings=SEVENS_FIRST):
    return player.post(f"/matches/{player.act(player.create(**settings))['id']}/leave")


def everything_about(match, player, worker):
    path = f"/matches/{match['id']}"
    Review.objects.all().delete()
    player.get(f"{path}/review")
    worker.finish()
    row = Match.objects.get(id=match["id"])
    return [
        [player.read(match, after=after)["events"] for after in (0, 2, row.version - 1)],
        [player.get(f"{path}/{part}") for part in ("record", "replay", "review")],
        [row.events_after(2, up_to) for up_to in range(1, row.version + 1)],
        [(frame.events, frame.table, frame.actor) for frame in frames_of(row)],
    ]


@pytest.mark.parametrize("settings", [SEVENS_FIRST, DOBON_REACH], ids=["sevens", "dobon"])
def test_every_reader_gets_the_same_from_one_row(player, worker, pack, settings):
    match = ended(player, settings)
    before = everything_about(match, player, worker)
    assert (pack(), pack(), Step.objects.count()) == (1, 0, 1)
    assert everything_about(match, player, worker) == before


def test_only_a_match_that_has_been_over_for_a_moment_is_packed(player, pack):
    player.create(**SEVENS_FIRST)
    match = ended(player)
    assert packing.pack_some(set()) == 0
    pack()
    assert [str(each.id) for each in packing.packed()] == [match["id"]]


def test_two_sweepers_pack_a_match_once(player):
    ended(player)
    match = Match.objects.get()
    steps = match.steps_after(0)
    assert sorted(at_once([lambda: packing.pack(match.id)] * 2)) == [False, True]
    assert match.steps_after(0) == steps


def test_a_retried_action_is_still_recognised(player, pack):
    first = player.create(**SEVENS_FIRST)
    player.post(f"/matches/{player.act(first)['id']}/leave")
    events = player.act(first)["events"]
    pack()
    assert player.act(first)["events"] == events
    other = move(first, first["legal_actions"][1])
    assert player.refused("POST", *other)["code"] == "match_not_playing"


def test_a_rematch_follows_the_packed_steps(player, pack):
    match = ended(player)
    pack()
    player.post(f"/matches/{match['id']}/rematch")
    events = player.read(match, after=0)["events"]
    assert [event["seq"] for event in events] == list(range(1, match["version"] + 2))
    assert player.read(match, after=match["version"])["events"] == events[-1:]


def test_a_reader_who_loaded_the_match_in_play_finds_no_gap(player, pack):
    match = player.act(player.create(**SEVENS_FIRST))
    earlier = Match.objects.get()
    events = earlier.events_after(3)
    player.post(f"/matches/{match['id']}/leave")
    assert pack() == 1
    assert earlier.events_after(3) == events


def test_unpacking_restores_every_row(player, pack):
    player.post(f"/matches/{ended(player)['id']}/rematch", wait=10)
    before = list(Step.objects.order_by("pk").values()), list(Match.objects.order_by("pk").values())
    assert pack() == 1
    said = StringIO()
    call_command("unpack_matches", stdout=said)
    assert said.getvalue() == "Unpacked 1 of 1 matches.\n"
    assert list(Step.objects.order_by("pk").values()) == before[0]
    assert list(Match.objects.order_by("pk").values()) == before[1]


def test_a_damaged_pack_does_not_keep_the_others_packed(player, pack):
    damaged, _ = ended(player), ended(player)
    pack()
    Step.objects.filter(match_id=damaged["id"]).update(packed=b"damaged")
    said = StringIO()
    with pytest.raises(CommandError, match="those that stay"):
        call_command("unpack_matches", stdout=said, stderr=said)
    assert f"{damaged['id']} stays packed" in said.getvalue()
    assert [str(each.id) for each in packing.packed()] == [damaged["id"]]


def test_unpacking_says_if_a_sweeper_undoes_it(player, pack, monkeypatch):
    ended(player)
    pack()
    unpack = packing.unpack
    monkeypatch.setattr(packing, "unpack", lambda id_: (unpack(id_), packing.pack(id_)))
    with pytest.raises(CommandError, match="still packing"):
        call_command("unpack_matches", stdout=StringIO())


def test_the_migration_is_not_reversed_over_packed_steps(player, pack):
    refuse = import_module("games.migrations.0009_packed_steps").refuse_to_drop_packed_steps
    ended(player)
    refuse(apps, None)
    pack()
    with pytest.raises(CommandError, match="unpack_matches"):
        refuse(apps, None)


def test_matches_that_cannot_be_packed_are_left_and_block_no_other(player, pack, monkeypatch):
    good, newer, failing = (ended(player)["id"] for _ in range(3))
    Match.objects.filter(id=newer).update(rules_version=99)
    monkeypatch.setattr(packing, "_BATCH", 1)
    before, passed_over = snapshots.contents(), set()
    with monkeypatch.context() as patch:
        # It fails after the rows have been deleted.
        patch.setattr("games.models.steps.json_text", lambda header: None)
        assert (pack(passed_over), pack(passed_over)) == (0, 0)
    assert snapshots.contents() == before
    assert set(map(str, passed_over)) == {newer, failing}
    assert pack(passed_over) == 1
    assert str(packing.packed().get().id) == good


def test_a_locked_match_waits_for_the_next_batch(postgresql, player, pack):
    locked, _ = ended(player), ended(player)
    counts = []
    with transaction.atomic():
        Match.objects.select_for_update().get(id=locked["id"])
        packer = Thread(target=lambda: (counts.append(pack()), connection.close()))
        packer.start()
        packer.join()
    assert [*counts, pack()] == [1, 1]


def test_a_newer_format_is_answered_as_a_match_that_is_kept(player, pack):
    match = ended(player)
    pack()
    Match.objects.update(packed_format=2)
    assert player.refused("GET", f"/matches/{match['id']}/record")["code"] == "unavailable"


def test_format_1_keeps_opening(player):
    ended(player)
    Step.objects.all().delete()
    packed = zlib.compress(b'[[2,[{"public":{"seq":2}}],0,{"type":"pass"},"human",1]]')
    match = Match.objects.get()
    match.steps.create(version=2, events={"format": 1}, packed=packed)
    assert [step._asdict() for step in match.steps_after(0)] == [
        {
            "version": 2,
            "events": [{"public": {"seq": 2}}],
            "seat": 0,
            "action": {"type": "pass"},
            "actor": "human",
            "sent_version": 1,
        }
    ]


def test_a_packed_match_is_purged_whole(player, pack, clock, settings):
    ended(player)
    pack()
    clock.skip(days=2)
    settings.KEEP_MATCHES_DAYS = 1
    purging.purge()
    assert (Match.objects.count(), Step.objects.count()) == (0, 0)


def test_only_what_an_earlier_release_leaves_looks_like_an_upgrade(player, pack, settings):
    settings.PRODUCTION = True
    assert not packing.may_be_upgrading()
    ended(player)
    assert packing.may_be_upgrading()
    pack()
    ended(player)
    assert not packing.may_be_upgrading()


@pytest.mark.parametrize("production", [False, True])
def test_a_sweeper_packs_at_once_unless_it_may_be_upgrading(player, clock, settings, production):
    class Stop(Event):
        def wait(self, seconds):
            self.first_pause = seconds
            self.set()

    ended(player)
    clock.skip(seconds=5)
    settings.PRODUCTION, stop = production, Stop()
    packing.keep_packing(stop)
    assert packing.packed().count() == (0 if production else 1)
    assert (stop.first_pause == packing.UPGRADE_SECONDS) == production
