import re

from community.models import Phrase, Refusal
from community.screening import screen
from community.services import phrases
from tests.console import rows
from tests.console.staff import upload
from tests.support import snapshots

LIST = "/admin/community/phrase/"
FORM = {"text": "ポンポコ", "kind": "refused", "reason": "abuse"}


def verdict(text):
    return screen(text, phrases.current()).verdict


def save_button(page):
    return {"save": re.search(r'name="save" value="([^"]+)"', page.text)[1]}


def preview_import(client, text, encoding="utf-8", kind="refused"):
    return client.post(f"{LIST}import/", {"file": upload(text, encoding), "kind": kind})


def confirm(client, preview):
    fields = re.findall(r'name="(content|kind)" value="([^"]+)"', preview.text)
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
    tried = lambda text, kind: moderator.post("/admin/try/", {"text": text, "kind": kind}).text  # noqa: E731
    assert "<mark>ポンポコ</mark>" in tried("ポンポコだ", "comment")
    assert "It would be published<" in tried("運営", "comment")
    assert "Please pick a nickname" in tried("運営", "name")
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
    assert 'name="content"' not in page.text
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
