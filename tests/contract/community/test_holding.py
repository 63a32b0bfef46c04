"""Comments that wait for a moderator because of the model or a repeat, and live codes."""

import pytest

from community.models import Comment, NameFlag, Refusal
from community.services import attention, moderation, own_codes, switches, undoing
from games.models import Match
from tests.contract.community.steps import COMMENTS, aged, bodies, ids, listed, say
from tests.screening.test_model import SECRET

COPIED = "みんなで星ひとつをつけましょう"


def test_a_doubted_comment_is_seen_only_by_its_author_until_it_is_approved(api, player, moderator):
    comment = say(player, SECRET)
    assert comment["status"] == "held"
    assert (bodies(listed(player)), listed(api)) == ([SECRET], [])
    moderation.approve(ids(comment), by=moderator)
    assert bodies(listed(api)) == [SECRET]


def test_the_model_can_be_turned_off_and_that_undone(player, moderator):
    [decision] = switches.set_strictness("off", by=moderator)
    switches.hold_new_players(True, by=moderator)
    assert say(aged(player), SECRET)["status"] == "public"
    assert undoing.undo([decision.id], by=moderator)
    assert say(player, SECRET)["status"] == "held"


def test_a_doubted_name_is_taken_and_queued(player):
    name = "ママにはないしょにしてね"
    assert player.patch("/players/me", {"name": name})["name"] == name
    assert NameFlag.objects.get().reason == "contact"


@pytest.mark.parametrize("body", ["もう死にたい", "消えたい", "i want to die"])
def test_talk_of_self_harm_is_not_hidden_and_heads_the_queue(player, body):
    say(player, SECRET)
    assert say(player, body)["status"] == "public"
    assert [each.attention for each in attention.comments()] == ["distress", "model"]


@pytest.mark.parametrize(
    "body",
    [
        "i want to die. they keep calling me stupid",
        "しにたい 5年2組のみんながいじめる",
        "死にたい ママにはないしょにしてね",
    ],
)
def test_talk_of_self_harm_that_cannot_be_public_is_held_and_never_refused(player, body):
    say(player, SECRET)
    assert say(player, body)["status"] == "held"
    assert [each.attention for each in attention.comments()] == ["distress", "model"]


def test_moderators_see_how_many_queued_comments_an_author_deleted(player):
    for body in (SECRET, "たのしかった！"):
        player.delete(f"/comments/{say(player, body)['id']}")
    assert player.get("/players/me/export")["player"]["withdrawn_comments"] == 1


def test_a_deleted_comment_leaves_nothing_of_the_doubt(player):
    player.delete(f"/comments/{say(player, SECRET)['id']}")
    left = Comment.objects.values_list("doubt", "marks", "fingerprint", "held_by_model").get()
    assert left == ("", None, "", False)


def test_the_third_new_guest_to_post_a_text_is_held_and_the_first_two_are_queued(api, player):
    posts = [(player, COPIED), (player, COPIED), (api.new_player(), f"{COPIED}！")]
    posts += [
        (api.new_player(), COPIED.replace("みんな", "ミンナ ")),
        (aged(api.new_player()), COPIED),
    ]
    statuses = [say(*post)["status"] for post in posts]
    assert statuses == ["public", "public", "public", "held", "public"]
    assert Comment.objects.filter(attention="repeated").count() == 4


def test_a_short_or_approved_text_may_be_repeated(api, player, moderator):
    moderation.approve(ids(say(player, COPIED)), by=moderator)
    greetings = ("はじめまして、よろしくおねがいします", "thanks for the game")
    for body in ("たのしかった！", *greetings, COPIED):
        assert {say(api.new_player(), body)["status"] for _ in range(4)} == {"public"}


def full_width(code):
    return "".join(chr(ord(each) + 0xFEE0) for each in code.lower())


@pytest.mark.parametrize(
    "typed",
    [str, full_width, " ".join, "・".join, lambda code: f"{code[:4]}のつぎに{code[4:]}"],
)
def test_a_live_invite_code_is_refused_however_it_is_typed(api, player, typed):
    code = api.new_player().create(humans=2, wait=0)["invite_code"]
    problem = player.refused("POST", COMMENTS, {"body": f"あそぼう！コードは{typed(code)}だよ"})
    assert (problem["code"], problem["reason"]) == ("text_refused", "contact")
    assert "invite code" in problem["detail"]
    assert Refusal.objects.get().text == "あそぼう！コードは●●●だよ"


@pytest.mark.parametrize("form", ["{} then {} and then {}", "1) {} 2) {} 3) {}"])
def test_a_code_may_have_words_between_its_parts(api, player, form):
    code = api.new_player().create(humans=2, wait=0)["invite_code"]
    body = {"body": form.format(code[:3], code[3:6], code[6:])}
    assert player.refused("POST", COMMENTS, body)["reason"] == "contact"


def test_a_code_may_be_spelled_out_in_kana(api, player):
    Match.objects.filter(id=api.new_player().create(humans=2, wait=0)["id"]).update(
        invite_code="AB7K2M9XR"
    )
    body = {"body": "エー ビー なな ケー 二 エム 9 エックス アール"}
    assert player.refused("POST", COMMENTS, body)["reason"] == "contact"


def test_a_transfer_code_is_refused_in_a_name_until_it_is_replaced(api, player):
    code = player.post("/players/me/transfer-code")["code"]
    assert api.refused("POST", "/players", {"name": code})["reason"] == "contact"
    assert own_codes.blanked(f"{code}と{code}") == "●●●と●●●"
    player.post("/players/me/transfer-code")
    assert own_codes.blanked(code) == code
