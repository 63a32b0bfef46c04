import json

from community.services import moderation, switches, undoing
from tests.console.staff import signed_in
from tests.contract.community.steps import BUG_REPORTS, flag, ids, list_phrase, say
from tests.contract.studio.steps import EVENTS, sign_in, told


def test_a_reply_is_told_when_it_becomes_public(server, player, moderator):
    author = sign_in(server, "user-1")
    parent = say(author)
    reply = say(player, "I agree", parent)
    expected = {"parent": parent["id"], "player": author.id, "external_id": "user-1"}
    assert told(server, "comment.replied") == [{"comment": reply["id"], **expected}]

    switches.hold_new_players(True, by=moderator)
    held = say(player, "Me too", parent)
    assert len(told(server, "comment.replied")) == 1
    moderation.approve(ids(held, reply, parent), by=moderator)
    [of_staff] = moderation.reply(ids(parent), "Thank you", by=moderator)
    replies = [each["comment"] for each in told(server, "comment.replied")]
    assert replies == [reply["id"], held["id"], str(of_staff.comment_id)]


def test_a_player_whose_comments_are_off_is_not_named(server, player):
    author = sign_in(server, "user-1")
    parent = say(author)
    server.patch(f"/server/players/{author.id}/safety", {"comments": False})
    say(player, "I agree", parent)
    [replied] = told(server, "comment.replied")
    assert (replied["player"], replied["external_id"]) == (None, None)


def kinds(server):
    return [each["kind"] for each in told(server, "moderation.needed")]


def test_a_comment_is_told_each_time_that_it_joins_the_queue(api, server, player, moderator):
    comment = say(player)
    assert kinds(server) == []
    for _ in range(2):
        flag(api.new_player(), comment)
    assert kinds(server) == ["comment"]
    [approval] = moderation.approve(ids(comment), by=moderator)
    undoing.undo([approval.id], by=moderator)
    assert kinds(server) == ["comment"] * 2


def test_repeats_are_told_with_their_earlier_copies(api, server):
    for _ in range(3):
        say(api.new_player(), "Everyone come and play the new mode tonight")
    assert kinds(server) == ["comment"] * 3


def test_a_name_is_told_once_however_many_report_it(api, server, player):
    for _ in range(2):
        api.new_player().post(f"/players/{player.id}/flags", {"reason": "name"})
    assert kinds(server) == ["name"]


def test_each_link_opens_in_the_console_and_no_text_is_told(api, server, settings):
    settings.PUBLIC_URL = "https://cards.example.com"
    list_phrase("zorblat", "suspect")
    player = api.new_player("Zorblat")
    say(player, "zorblat")
    player.post(BUG_REPORTS, {"body": "zorblat"})
    assert kinds(server) == ["name", "comment", "bug_report"]
    assert "orblat" not in json.dumps(server.get(EVENTS))
    console = signed_in("administrator")
    for each in told(server, "moderation.needed"):
        origin, admin, rest = each["url"].partition("/admin/")
        assert origin == settings.PUBLIC_URL
        assert "orblat" in console.get(admin + rest).text
