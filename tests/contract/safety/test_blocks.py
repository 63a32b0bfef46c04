"""The list of blocks, and what a block hides among the comments."""

import pytest
from django.db import connection

from community.models import Block, Player
from community.services import blocks, moderation, purging
from config.base.statements import column_values
from tests.contract.community.steps import (
    COMMENTS,
    NOWHERE,
    bodies,
    every_page,
    field_error,
    flag,
    ids,
    listed,
    say,
)
from tests.contract.safety.steps import BLOCKS, block, unblock
from tests.support.client import at_once


def blocked_by(player, **query):
    return [row["id"] for row in every_page(player, BLOCKS, **query)]


class TestTheList:
    def test_it_has_only_your_own_blocks_with_the_latest_first(self, api, player):
        others = [api.new_player(f"Pest {n}") for n in range(3)]
        for other in [*others, others[0]]:
            block(player, other)
        assert blocked_by(player, limit=2) == [other.id for other in reversed(others)]
        assert player.get(BLOCKS)["results"][0]["name"] == "Pest 2"
        assert blocked_by(others[0]) == []

    def test_a_name_in_it_changes_only_when_a_moderator_resets_it(self, api, player, moderator):
        other = api.new_player("Pest")
        block(player, other)
        other.patch("/players/me", {"name": "Unblock me"})
        assert player.get(BLOCKS)["results"][0]["name"] == "Pest"
        moderation.reset_names([other.id], by=moderator)
        assert player.get(BLOCKS)["results"][0]["name"] == other.get("/players/me")["name"]

    def test_unblocking_can_be_repeated_and_ends_only_your_own_block(self, api, player):
        other = api.new_player()
        block(player, other)
        block(other, player)
        unblock(other, player)
        unblock(other, player)
        other.delete(f"{BLOCKS}/{NOWHERE}")
        assert (blocked_by(player), blocked_by(other)) == ([other.id], [])

    def test_it_is_bounded_even_for_requests_at_once(self, api, player, monkeypatch):
        monkeypatch.setattr(blocks, "MOST_BLOCKS", 2)
        paths = [f"{BLOCKS}/{api.new_player().id}" for _ in range(4)]
        replies = at_once([lambda path=path: player.send("PUT", path) for path in paths])
        assert sorted(reply.status_code for reply in replies) == [204, 204, 409, 409]
        assert {r.json()["code"] for r in replies if r.is_error} == {"too_many_blocks"}
        assert player.send("PUT", f"{BLOCKS}/{blocked_by(player)[0]}").status_code == 204

    def test_what_an_earlier_release_leaves_behind_is_hidden_and_purged(self, api, player):
        gone, stays = Player.objects.create(name="Gone"), api.new_player()
        block(player, gone)
        block(player, stays)
        Block.objects.create(blocker=gone, blocked_id=player.id)
        key = column_values(Player, {"id": gone.id})
        connection.cursor().execute("DELETE FROM community_player WHERE id = %s", key)
        assert blocked_by(player) == [stays.id]
        purging.purge()
        assert [each.blocked_id for each in Block.objects.all()] == ids(stays)


@pytest.fixture(params=["the reader blocked", "the writer blocked"])
def apart(request, api):
    """A reader, a writer, and a function that makes the block between them."""
    pair = api.new_player(), api.new_player()
    return *pair, lambda: block(*(pair if request.param == "the reader blocked" else pair[::-1]))


class TestComments:
    def test_a_comment_is_gone_for_the_other_alone(self, api, player, apart):
        reader, writer, part = apart
        say(player, "Fun")
        hidden = say(writer, "Good luck")
        part()
        assert bodies(every_page(reader, COMMENTS, limit=1)) == ["Fun"]
        for path in (f"/comments/{hidden['id']}", f"/comments/{hidden['id']}/replies"):
            assert reader.refused("GET", path) == reader.refused("GET", f"/comments/{NOWHERE}")
        for other in (api, player, writer):
            assert bodies(listed(other)) == ["Good luck", "Fun"]

    def test_previews_counts_and_pages_of_replies_agree(self, player, apart, moderator):
        reader, writer, part = apart
        thread = say(reader)
        for number in range(4):
            removed = say(writer, "Good luck", thread)
            say(player, f"Round {number}", thread)
        moderation.remove(ids(removed), by=moderator)
        part()
        rounds, path = [f"Round {number}" for number in range(4)], f"/comments/{thread['id']}"
        mine = reader.get("/players/me/comments")["results"]
        for shown in (*listed(reader), reader.get(path), *mine):
            assert (shown["reply_count"], bodies(shown["replies"])) == (4, rounds[:3])
        assert bodies(every_page(reader, f"{path}/replies", limit=1, order="oldest")) == rounds
        assert listed(player)[0]["reply_count"] == 7

    def test_staff_replies_stay(self, apart, moderator):
        reader, _, part = apart
        moderation.reply(ids(say(reader)), "Thank you", by=moderator)
        part()
        [thread] = listed(reader)
        assert (thread["reply_count"], bodies(thread["replies"])) == (1, ["Thank you"])
        assert bodies(every_page(reader, f"/comments/{thread['id']}/replies")) == ["Thank you"]

    def test_a_thread_keeps_a_placeholder_only_for_other_peoples_replies(self, player, apart):
        reader, writer, part = apart
        say(writer, parent=say(writer))
        say(player, "Me too", say(writer))
        part()
        [thread] = listed(reader)
        assert (thread["status"], thread["author"], thread["body"]) == ("removed", None, "")
        assert bodies(thread["replies"]) == ["Me too"]

    def test_a_reply_is_refused_as_if_the_comment_were_gone(self, apart):
        reader, writer, part = apart
        parent = say(writer)
        part()
        real, fake = (
            reader.refused("POST", COMMENTS, {"body": "Hello", "parent": id_})
            for id_ in (parent["id"], NOWHERE)
        )
        assert real == fake
        assert field_error(real) == ("parent", "not_found")

    def test_blocking_first_does_not_stop_a_report(self, apart):
        reader, writer, part = apart
        comment = say(writer)
        part()
        flag(reader, comment)
        assert Player.objects.get(id=writer.id).comments.get().attention == "reported"

    def test_unblocking_brings_them_back(self, api, player):
        writer = api.new_player()
        say(writer, "Fun")
        block(player, writer)
        unblock(player, writer)
        assert bodies(listed(player)) == ["Fun"]
