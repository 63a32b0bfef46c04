import re
from html import escape

import pytest
from django.contrib.admin.models import DELETION, LogEntry

from community.models import Comment, Phrase, Refusal
from community.screening import screen
from community.services import phrases
from tests.console import rows
from tests.console.forms import Tab
from tests.console.staff import upload
from tests.support import snapshots

LIST = "/admin/community/phrase/"
FORM = {"text": "ポンポコ", "kind": "refused", "reason": "abuse"}


def verdict(text):
    return screen(text, phrases.current()).verdict


def save_button(page):
    return {"save": re.search(r'name="save" value="([^"]+)"', page.text)[1]}


def tried(client, text, kind):
    return Tab(client, "/admin/try/").press("Try it", text=text, kind=kind).text


def preview_import(client, text, encoding="utf-8", kind="refused"):
    return client.post(f"{LIST}import/", {"file": upload(text, encoding), "kind": kind})


def confirm(client, preview):
    fields = re.findall(r'name="(previewed|opened)" value="([^"]+)"', preview.text)
    return client.post(f"{LIST}import/", dict(fields))


def test_a_phrase_is_saved_only_after_its_hits_were_shown(moderator):
    hit = rows.comment("ぽんぽこだね")
    rows.comment("ぽんぽこ", status="removed")
    rows.comment("たのしい")
    preview = moderator.post(f"{LIST}add/", FORM)
    assert "Public comments that contain it: 1" in preview.text
    assert verdict("ぽんぽこだね") == "accept"
    listed = moderator.get("/admin/community/comment/", {"phrase": "ポンポコ"})
    assert list(listed.context["cl"].result_list) == [hit]
    moderator.post(f"{LIST}add/", FORM | save_button(preview))
    assert verdict("ぽんぽこだね") == "refuse"


def test_a_phrase_edited_after_its_preview_is_previewed_again(moderator):
    preview = moderator.post(f"{LIST}add/", FORM)
    again = moderator.post(f"{LIST}add/", FORM | save_button(preview) | {"text": "の"})
    assert "Public comments that contain it" in again.text
    assert not Phrase.objects.exists()


def test_a_listed_phrase_leads_to_its_entry(moderator):
    listed = rows.phrase("ぽんぽこ")
    assert f"{LIST}{listed.pk}/change/" in moderator.post(f"{LIST}add/", FORM).text


def test_a_wrong_refusal_is_allowed_from_the_list(moderator):
    rows.phrase("ぽんぽこ")
    Refusal.objects.create(kind="comment", text="ぽんぽこ山だ", reason="abuse", matched="ぽんぽこ")
    link = re.search(
        r'href="([^"]+\?refusal=\d+)', moderator.get("/admin/community/refusal/").text
    )[1]
    form = moderator.get(link).context["form"]
    assert (form["text"].value(), form["kind"].value()) == ("ぽんぽこ", "allowed")
    longer = FORM | {"text": "ぽんぽこ山", "kind": "allowed"}
    preview = moderator.post(link, longer)
    assert "Recent refusals that contain it: 1" in preview.text
    moderator.post(link, longer | save_button(preview))
    assert (verdict("ぽんぽこ山だ"), verdict("ぽんぽこだね")) == ("accept", "refuse")


def test_deleting_reaches_the_filter(moderator):
    one, other = rows.phrase("ぽんぽこ"), rows.phrase("ぷんぷく")
    assert verdict("ぽんぽこ") == "refuse"
    moderator.post(f"{LIST}{one.pk}/delete/", {"post": "yes"})
    assert (verdict("ぽんぽこ"), verdict("ぷんぷく")) == ("accept", "refuse")
    moderator.post(LIST, {"action": "delete_selected", "_selected_action": other.pk, "post": "yes"})
    assert verdict("ぷんぷく") == "accept"


def test_trying_a_text_tells_the_verdict_and_stores_nothing(moderator):
    rows.phrase("ぽんぽこ", "suspect")
    before = snapshots.contents()
    assert "<mark>ポンポコ</mark>" in tried(moderator, "ポンポコだ", "comment")
    assert "It would be published<" in tried(moderator, "運営", "comment")
    assert "Please pick a nickname" in tried(moderator, "運営", "name")
    assert snapshots.contents() == before


def test_an_import_is_previewed_and_then_saved(moderator):
    rows.phrase("ぷんぷく")
    rows.phrase("ぺんぺこ")
    rows.comment("ポンポコだね")
    text = "NGワード一覧\r\n\r\n語句,リスト\r\nぽんぽこ,拒否\r\nぷんぷく,許可\r\nぺんぺこ,拒否\r\n"
    preview = preview_import(moderator, text, "cp932")
    for fact in ("1 new, 1 changed, 1 already listed", "NGワード一覧", "these phrases hit 1."):
        assert fact in preview.text
    assert verdict("ぽんぽこ") == "accept"
    confirm(moderator, preview)
    assert (verdict("ぽんぽこ"), verdict("ぷんぷく")) == ("refuse", "accept")


def test_one_bad_row_imports_nothing(moderator):
    page = preview_import(moderator, "phrase,list\nぽんぽこ,refused\nぷんぷく,banned\n")
    assert "Line 3: “banned” is not one of" in page.text
    assert 'name="previewed"' not in page.text
    assert not Phrase.objects.exists()


def test_an_export_in_either_language_imports_as_it_was(moderator):
    for text, note in [("=ぽんぽこ", "+1"), ('a,"b"', "x;=1+1"), ("'@ぷく", "'"), ("🐻くま", "")]:
        rows.phrase(text, "suspect", reason="school", note=note)
    stored = lambda: set(Phrase.objects.values_list("text", "kind", "reason", "note"))  # noqa: E731
    before = stored()
    for language in ("ja", "en"):
        export = moderator.get(f"{LIST}export/", headers={"Accept-Language": language})
        assert export.content.startswith(b"\xef\xbb\xbf")
        Phrase.objects.all().delete()
        confirm(moderator, preview_import(moderator, export.text))
        assert stored() == before


@pytest.mark.parametrize(
    ("kind", "texts"),
    [
        ("name", ["あなた", "ｱﾅﾀ", "あ" * 20, "あ" * 25, "a\u202eb", "\u3164", "運営", "たぬき"]),
        ("comment", ["あなた", "あ" * 501, "\u200b", "https://example.com", "た\nの\nしい"]),
    ],
)
def test_trying_a_text_agrees_with_the_api(moderator, player, kind, texts):
    for text in texts:
        if kind == "name":
            reply = player.send("PATCH", "/players/me", {"name": text})
        else:
            reply = player.send("POST", "/games/sevens/comments", {"body": text})
        told = "It would be published" if reply.is_success else escape(reply.json()["detail"])
        told = "It would be held" if reply.json().get("status") == "held" else told
        assert told in tried(moderator, text, kind), text


def test_allowing_what_stays_refused_says_so(moderator):
    form = Tab(moderator, f"{LIST}add/")
    saved = form.press("Preview", text="あなた", kind="allowed").press("Save")
    assert "is still refused as a name" in saved.text
    rows.phrase("ぽんぽこ")
    refusal = Refusal.objects.create(kind="comment", text="ぽんぽこ山だ", reason="abuse")
    form = Tab(moderator, f"{LIST}add/?refusal={refusal.pk}")
    assert "text is still refused" in form.press("Preview", text="山だ").press("Save").text


def test_a_preview_stops_counting_where_the_review_does(moderator):
    Comment.objects.bulk_create(Comment(game="dobon", body="ぽんぽこ") for _ in range(502))
    assert "contain it: more than 500" in moderator.post(f"{LIST}add/", FORM).text


def test_an_import_is_in_each_phrases_history(moderator):
    moved = rows.phrase("ぷんぷく")
    confirm(moderator, preview_import(moderator, "ぽんぽこ,拒否\nぷんぷく,許可"))
    for phrase, kind in ((moved, "Allowed"), (Phrase.objects.get(text="ぽんぽこ"), "Refused")):
        page = moderator.get(f"{LIST}{phrase.pk}/history/").text
        assert re.search(f"Imported from a file: {kind}.*moderator ·", page, re.S)


def test_over_5000_phrases_are_exported_deleted_at_once_and_imported_again(moderator):
    listed = Phrase.objects.bulk_create(Phrase(text=f"ぽ{n}", key=f"ぽ{n}") for n in range(5001))
    export = moderator.get(f"{LIST}export/").text
    everything = {"action": "delete_selected", "select_across": 1, "_selected_action": listed[0].pk}
    asked = Tab(moderator, LIST).press("Go", **everything)
    assert "5,001 in all" in asked.text
    asked.press("Delete")
    assert not Phrase.objects.exists()
    assert LogEntry.objects.filter(action_flag=DELETION).count() == 5001
    confirm(moderator, preview_import(moderator, export))
    assert Phrase.objects.count() == 5001


def test_a_very_long_list_is_imported_in_several_goes(moderator, monkeypatch):
    monkeypatch.setattr(phrases, "AT_ONCE", 2)
    first = preview_import(moderator, "ぽん\nぷく\nぺこ")
    assert "again for the other 1" in first.text
    confirm(moderator, first)
    assert Phrase.objects.count() == 2
    confirm(moderator, preview_import(moderator, "ぽん\nぷく\nぺこ"))
    assert Phrase.objects.count() == 3
