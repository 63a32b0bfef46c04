"""What moderators see of the screening model, and one player's texts as a conversation."""

import re
from datetime import timedelta

from django.utils import timezone

from community.admin import conversation
from community.models import Comment, Decision, Refusal
from community.services import comments, flags, switches
from tests.console import rows
from tests.console.staff import decide
from tests.screening.test_model import SECRET


def posted(body):
    return comments.post(rows.player().id, "sevens", body)


def test_the_queue_puts_the_gravest_first_and_says_why(moderator):
    flags.flag_comment(posted("ふつうのコメント").id, rows.player().id, "spam")
    posted("クソゲーかも")
    posted(f"<b>{SECRET}")
    page = moderator.get("/admin/queue/").text
    text = re.sub("</?mark>", "", page)
    assert re.search("&lt;b&gt;.*ないしょ.*クソゲー.*ふつうのコメント", text, re.S)
    assert re.search("<mark>[^<]*ないしょ", page)
    assert "Held by the model" in page
    assert "read like a request for secrecy" in page


def test_the_page_counts_what_moderators_overturned(moderator):
    held = [posted(SECRET + "!" * n) for n in range(5)]
    decide(moderator, "approve", held[:1])
    decide(moderator, "remove", held[1:4])
    decide(moderator, "remove", [posted("たのしい")])
    total, secrecy = moderator.get("/admin/model/").context["outcomes"]
    assert (*total[1:], total.percent_overturned) == (1, 3, 1, 25)
    assert secrecy[1:] == total[1:]


def test_strictness_is_set_once_and_logged(moderator):
    for strictness, status in (("strict", 302), ("strict", 302), ("harsh", 400)):
        assert moderator.post("/admin/model/", {"strictness": strictness}).status_code == status
    assert (switches.current().strictness, Decision.objects.count()) == ("strict", 1)
    assert "Normal → Strict" in moderator.get("/admin/community/decision/").text


def test_play_with_strangers_is_turned_off_and_that_undone(moderator):
    moderator.post("/admin/switches/", {"switch": "public_play", "to": "off"})
    assert not switches.current().public_play
    moderator.post("/admin/undo/", {"decision": Decision.objects.get().pk})
    assert switches.current().public_play


def test_a_trial_says_that_a_text_would_be_held(moderator):
    page = moderator.post("/admin/try/", {"text": SECRET, "kind": "comment", "preview": ""}).text
    assert "It would be held" in page
    assert not Comment.objects.exists()


def test_a_conversation_has_all_that_one_player_wrote_in_order(moderator, monkeypatch):
    player, start = rows.player(), timezone.now() - timedelta(hours=1)
    times = ({"created_at": start + timedelta(minutes=n)} for n in range(4))
    rows.comment("いちばんめ", author=player, parent=rows.comment("しつもん"), **next(times))
    Refusal.objects.create(
        kind="comment", player=player, text="にばんめ", reason="name", **next(times)
    )
    rows.bug_report("さんばんめ", player=player, **next(times))
    rows.comment("よんばんめ", author=player, status="removed", **next(times))
    rows.comment("べつの人")
    url = f"/admin/conversation/{player.pk}/"

    def texts(query=""):
        return re.findall(
            "しつもん|..?ばんめ|べつの人", re.sub("<[^>]*>", "\n", moderator.get(url + query).text)
        )

    assert texts() == ["しつもん", "いちばんめ", "にばんめ", "さんばんめ", "よんばんめ"]
    monkeypatch.setattr(conversation, "PER_PAGE", 3)
    assert texts() == ["にばんめ", "さんばんめ", "よんばんめ"]
    assert texts("?page=2") == ["しつもん", "いちばんめ"]
