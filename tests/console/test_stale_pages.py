"""Two people have the same thing open, and neither overwrites the other unawares."""

from django.contrib.auth.models import Group

from community.models import NameFlag, Notice, Phrase
from community.services import players
from tests.console import rows
from tests.console.forms import Tab
from tests.console.staff import account, signed_in, upload

STALE, SKIPPED = "Nothing was saved, because someone", "changed after you opened the page"


def fresh(row):
    row.refresh_from_db()
    return row


def both_open(address, *clients):
    return [Tab(client, f"/admin/{address}") for client in clients]


def test_a_bug_report_keeps_both_peoples_work(moderator, administrator):
    report, fix = rows.bug_report(), rows.release("1.1.0")
    a, b = both_open(f"community/bugreport/{report.pk}/change/", moderator, administrator)
    a.press("Save", notes="再現した\r\n2行目", fixed_in=fix.pk)
    warned = b.press("Save", status="confirmed")
    assert STALE in warned.text
    assert "someone else saved here: Fixed" in warned.text
    assert "cleared if you change the status" in warned.text
    assert (fresh(report).status, report.fixed_in) == ("fixed", fix)
    warned.press("Save")
    assert (fresh(report).status, report.notes) == ("confirmed", "再現した\r\n2行目")


def test_a_notice_keeps_both_peoples_work(editor, administrator):
    notice = Notice.objects.get(slug="privacy")
    a, b = both_open(f"community/notice/{notice.pk}/change/", editor, administrator)
    a.press("Save", body_ja="Aの本文", published=[])
    warned = b.press("Save", title_en="B's title")
    assert STALE in warned.text
    assert fresh(notice).title_en != "B's title"
    warned.press("Save")
    assert (fresh(notice).body_ja, notice.title_en) == ("Aの本文", "B's title")
    assert not notice.published


def test_a_release_shows_the_text_that_saving_would_replace(editor, administrator):
    release = rows.release("1.1.0")
    a, b = both_open(f"community/release/{release.pk}/change/", editor, administrator)
    a.press("Save", notes_en="<b>A's</b>", date="2026/1/2")
    warned = b.press("Save", notes_en="B's")
    assert "saved here: &lt;b&gt;A" in warned.text
    warned.press("Save")
    assert (fresh(release).notes_en, str(release.date)) == ("B's", "2026-01-02")


def test_the_same_change_by_both_is_no_conflict(editor, administrator):
    release = rows.release("1.1.0")
    a, b = both_open(f"community/release/{release.pk}/change/", editor, administrator)
    a.press("Save", published="on")
    assert STALE not in b.press("Save", published="on", notes_en="B's").text
    assert fresh(release).notes_en == "B's"


def test_a_phrase_keeps_both_peoples_work(moderator, administrator):
    phrase = rows.phrase("ぽんぽこ")
    a, b = both_open(f"community/phrase/{phrase.pk}/change/", moderator, administrator)
    b = b.press("Preview", note="メモ")
    a.press("Preview", kind="allowed").press("Save")
    warned = b.press("Save")
    assert STALE in warned.text
    warned.press("Preview").press("Save")
    assert (fresh(phrase).kind, phrase.note) == ("allowed", "メモ")


def test_an_old_form_does_not_give_an_account_its_access_back(administrator):
    user, editors = account("moderator"), Group.objects.get(name="Editor")
    a, b = both_open(f"auth/user/{user.pk}/change/", administrator, administrator)
    a.press("Save", is_active=[], groups=editors.pk)
    b.press("Save", username="renamed").press("Save")
    assert (fresh(user).username, user.is_active, user.groups.get()) == ("renamed", False, editors)


def test_a_bulk_action_skips_reports_that_changed_or_came_since(moderator, administrator):
    fixed, plain = rows.bug_report(), rows.bug_report()
    listed = Tab(moderator, "/admin/community/bugreport/")
    Tab(administrator, f"/admin/community/bugreport/{fixed.pk}/change/").press(
        "Save", status="fixed"
    )
    late = rows.bug_report()
    done = listed.press("Go", action="close", select_across=1, _selected_action=plain.pk)
    assert SKIPPED in done.text
    assert [fresh(report).status for report in (fixed, plain, late)] == ["fixed", "closed", "new"]


def test_an_import_skips_a_phrase_that_was_saved_after_its_preview(moderator, administrator):
    form = Tab(moderator, "/admin/community/phrase/import/")
    preview = form.press("Preview", file=upload("ぽんぽこ\nぷんぷく"))
    adding = Tab(administrator, "/admin/community/phrase/add/")
    adding.press("Preview", text="ポンポコ", kind="allowed").press("Save")
    assert SKIPPED in preview.press("Import").text
    assert dict(Phrase.objects.values_list("key", "kind")) == {
        "ぽんぽこ": "allowed",
        "ぷんぷく": "refused",
    }


def reported_player():
    player = rows.player("まえのなまえ")
    NameFlag.objects.create(player=player, reporter=rows.player(), reason="abuse")
    return player


def test_a_name_that_the_moderator_never_saw_is_not_kept(moderator):
    player = reported_player()
    tab = Tab(moderator, "/admin/queue/names/")
    players.rename(player.id, "あとのなまえ")
    after = tab.press("Keep name")
    assert SKIPPED in after.text
    assert "あとのなまえ" in after.text
    assert "Nothing is waiting" in after.press("Keep name").text


def test_two_moderators_reset_a_name_once(moderator):
    player = reported_player()
    for tab in both_open("queue/names/", moderator, signed_in("administrator")):
        tab.press("Reset name")
    assert player.decisions.count() == 1
