import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from community.models import Comment, CommentFlag, Decision, NameFlag, Switches
from community.services import moderation, players
from tests.console import rows
from tests.console.staff import decide, said


def fresh(row):
    row.refresh_from_db()
    return row


def held(body="はじめまして", **fields):
    return rows.comment(body, status="held", attention="new_player", **fields)


def test_a_card_shows_the_thread_the_reason_and_the_authors_history(moderator):
    author, first = rows.player("おこりんぼ"), rows.comment("コツある？")
    rows.comment("7のとなり", parent=first)
    reply = rows.comment("へたすぎ", author=author, parent=first, attention="reported")
    for _ in range(2):
        CommentFlag.objects.create(comment=reply, reporter=rows.player(), reason="abuse", trusted=1)
    decide(moderator, "remove", [rows.comment("まえのコメント", author=author)])
    rows.comment("べつのスレッド")
    page = moderator.get("/admin/queue/").text
    assert re.search("コツある？.*7のとなり.*おこりんぼ.*へたすぎ", page, re.S)
    assert all(fact in page for fact in ("Reported by players", "Abuse ×2", "Removed 1"))
    assert "べつのスレッド" not in page


def test_one_click_decides_on_its_own_card_whatever_is_ticked(moderator):
    clicked, ticked = held(), held()
    reply = decide(moderator, f"approve {clicked.pk}", [ticked], next="/admin/queue/?show=held")
    assert reply.url == "/admin/queue/?show=held"
    assert (fresh(clicked).status, fresh(ticked).status) == ("public", "held")


def test_the_log_says_who_and_why_even_if_nothing_was_typed(moderator):
    decide(moderator, "remove", [held()], why="宣伝")
    decide(moderator, "remove", [rows.comment(attention="filter", filter_reason="school")])
    assert list(Decision.objects.order_by("id").values_list("moderator_name", "why")) == [
        ("moderator", "宣伝"),
        ("moderator", "In the queue for: Flagged by the filter / School"),
    ]


@pytest.mark.parametrize("verb", ["remove", "reply", "mute_day"])
def test_each_row_of_a_bulk_decision_logs_its_own_reason(moderator, verb):
    reported = rows.comment(attention="reported", parent=rows.comment())
    CommentFlag.objects.create(comment=reported, reporter=rows.player(), reason="spam", trusted=1)
    filtered = rows.comment(attention="filter", filter_reason="school")
    decide(moderator, verb, [reported, filtered, rows.comment()], body="Thanks")
    assert sorted(Decision.objects.values_list("why", flat=True)) == [
        "",
        "In the queue for: Flagged by the filter / School",
        "In the queue for: Reported by players / Spam",
    ]


def test_a_name_taken_after_a_reset_is_shown_as_such(moderator):
    player = rows.player()
    decide(moderator, "reset_name", [player])
    players.rename(player.id, player.name)
    assert "Renamed after a report or a reset" in moderator.get("/admin/queue/names/").text
    decide(moderator, "keep_name", [player])
    assert "Renamed after" in Decision.objects.get(action="dismiss_name").why


def test_a_reply_skips_a_held_comment_and_says_so(moderator):
    public, hidden = rows.comment(), held()
    assert f"reply {hidden.pk}" not in moderator.get("/admin/queue/").text
    reply = decide(moderator, "reply", [public, hidden], body="Welcome")
    assert "Skipped, because only public comments can be replied to: 1" in said(reply)
    assert Comment.objects.get(staff=True).parent == public


def test_500_are_decided_at_once_and_undone_from_the_message(moderator):
    author = rows.player()
    waiting = {"game": "dobon", "author": author, "status": "held", "attention": "new_player"}
    Comment.objects.bulk_create(Comment(body=str(n), **waiting) for n in range(501))
    page = moderator.get("/admin/queue/").text
    first_500 = re.findall(r'name="ids" value="([^"]+)" data-all', page)[1]
    done = moderator.post("/admin/decide/", {"do": "approve", "ids": first_500}, follow=True)
    assert "Approved a comment (500 in all)" in done.text
    assert Comment.objects.filter(status="held").count() == 1
    moderator.post("/admin/undo/", {"batch": re.search(r'"batch" value="([^"]+)', done.text)[1]})
    assert Comment.objects.filter(status="held").count() == 501
    too_many = decide(moderator, "remove", Comment.objects.all())
    assert "Select between 1 and 500 rows." in said(too_many)
    assert not Comment.objects.filter(status="removed").exists()


def test_a_removed_comment_is_restored(moderator):
    comment = rows.comment()
    decide(moderator, "remove", [comment])
    assert f"restore {comment.pk}" in moderator.get("/admin/community/comment/").text
    decide(moderator, f"restore {comment.pk}")
    assert fresh(comment).status == "public"


def test_comments_are_searched_in_any_letter_case(moderator):
    wanted, _other = rows.comment("CPUがつよい"), rows.comment()
    for query in ("cpu", "つよい"):
        found = moderator.get("/admin/community/comment/", {"q": query}).context["cl"].result_list
        assert list(found) == [wanted]


def test_a_second_moderator_is_told_that_nothing_changed(moderator, administrator):
    comment = held()
    decide(administrator, "remove", [comment])
    assert said(decide(moderator, "approve", [comment]))[0].startswith("Nothing changed")
    assert fresh(comment).status == "removed"


@pytest.mark.parametrize(
    ("verb", "hours"), [("hour", 1), ("day", 24), ("week", 168), ("month", 720)]
)
def test_muting_from_a_comment_mutes_its_author_for_that_long(moderator, verb, hours):
    comment, before = held(), timezone.now()
    decide(moderator, f"mute_{verb} {comment.pk}")
    assert before <= fresh(comment.author).muted_until - timedelta(hours=hours) <= timezone.now()
    assert "Muted until" in moderator.get("/admin/community/player/?muted=yes").text
    decide(moderator, "unmute", [comment.author])
    assert not fresh(comment.author).muted


def test_a_reported_name_is_reset_or_kept(moderator):
    rude, fine = rows.player("いやななまえ"), rows.player("ふつうのなまえ")
    for player in (rude, fine):
        NameFlag.objects.create(player=player, reporter=rows.player(), reason="abuse")
    assert "いやななまえ" in moderator.get("/admin/queue/names/").text
    decide(moderator, f"reset_name {rude.pk}")
    decide(moderator, f"keep_name {fine.pk}")
    assert fresh(rude).name != "いやななまえ"
    assert fresh(fine).name == "ふつうのなまえ"
    assert "Nothing is waiting" in moderator.get("/admin/queue/names/").text


def test_a_reply_asks_for_its_text_and_goes_to_each_thread(moderator):
    comments = [rows.comment(), rows.comment()]
    assert "Post reply" in decide(moderator, "reply", comments, follow=True).text
    assert "at most 500" in decide(moderator, "reply", comments, body="あ" * 501).text
    decide(moderator, "reply", comments, body="あ" * 498 + "\r\nい")
    replies = Comment.objects.filter(staff=True, body="あ" * 498 + "\nい")
    assert {reply.parent for reply in replies} == set(comments)


def test_a_thread_opens_at_the_page_of_the_comment(moderator):
    first = rows.comment("さいしょ")
    last = [rows.comment(f"へんじ{n}。", parent=first, author=first.author) for n in range(30)][-1]
    address = f"/admin/community/comment/{last.pk}/change/"
    assert "へんじ29。" in moderator.get(address).text
    assert "さいしょ" in moderator.get(address, {"page": 1}).text


def test_the_log_undoes_what_is_selected_and_says_what_it_could_not(moderator):
    kept, decided_again = held(), held()
    decide(moderator, "approve", [kept, decided_again])
    approvals = list(Decision.objects.values_list("id", flat=True))
    decide(moderator, "remove", [decided_again])
    action = {"action": "undo_selected", "_selected_action": approvals, "why": "まちがい"}
    page = moderator.post("/admin/community/decision/", action, follow=True).text
    assert "something has changed since: 1" in page
    assert (fresh(kept).status, fresh(decided_again).status) == ("held", "removed")
    assert Decision.objects.get(action="undo").why == "まちがい"


def test_the_switches_are_flipped_shown_on_the_home_page_and_undone(moderator):
    moderator.post("/admin/switches/", {"switch": "hold", "to": "on"})
    moderator.post("/admin/switches/", {"switch": "dobon", "to": "on", "why": "荒らし"})
    home = moderator.get("/admin/").text
    assert "are being held" in home
    assert home.count("Closed to comments") == 1
    moderator.post("/admin/switches/", {"switch": "hold", "to": "off"})
    moderator.post("/admin/undo/", {"decision": Decision.objects.get(why="荒らし").pk})
    assert Switches.objects.values_list("hold_new_players", "closed_games").get() == (False, [])


def test_a_decision_never_leads_off_the_site(moderator):
    assert decide(moderator, "approve", [held()], next="//example.com/").url == "/admin/"


def test_a_mangled_decision_is_refused(moderator):
    replies = [
        decide(moderator, "explode", [held()]),
        decide(moderator, "remove not-an-id"),
        moderator.post("/admin/undo/", {"decision": "9" * 30}),
        moderator.post("/admin/switches/", {"switch": "chess", "to": "on"}),
    ]
    assert [reply.status_code for reply in replies] == [400] * 4


def test_a_short_mute_leaves_a_longer_one_alone_and_says_so(moderator):
    long, new = held(), held()
    decide(moderator, "mute_month", [long])
    until = fresh(long.author).muted_until
    assert "left as they are: 1" in " ".join(said(decide(moderator, "mute_hour", [long, new])))
    assert moderation.mute([long.author_id], timedelta(hours=1), by=User.objects.get()) == []
    assert (fresh(long.author).muted_until, fresh(new.author).muted) == (until, True)


@pytest.mark.parametrize("about", ["name", "comment"])
def test_a_report_for_another_reason_comes_back_to_the_queue(moderator, player, about):
    comment = rows.comment()
    route, queue, verb = {
        "name": (f"/players/{comment.author_id}/flags", "/admin/queue/names/", "keep_name"),
        "comment": (f"/comments/{comment.id}/flags", "/admin/queue/", "approve"),
    }[about]
    player.post(route, {"reason": "abuse"})
    decide(moderator, verb, [comment])
    player.post(route, {"reason": "abuse"})
    assert "Nothing is waiting" in moderator.get(queue).text
    player.post(route, {"reason": "school"})
    assert "School ×1" in moderator.get(queue).text
