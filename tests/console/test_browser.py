"""Players use the API, and a moderator uses Chromium."""

import pytest

from community.models import Comment
from tests.console import rows
from tests.console.browsing import card, go, log_in, press
from tests.console.pages import HTML, HTML_NAME, html_urls
from tests.console.staff import Phone, account
from tests.support.browser import PHONE

pytestmark = pytest.mark.browser
COMMENTS = "/games/sevens/comments"


def public(api):
    return {comment["body"] for comment in api.get(COMMENTS)["results"]}


def test_a_moderators_day(new_page, api, settings, tmp_path):
    settings.REQUIRE_TWO_FACTOR = True
    page = new_page(locale="ja")
    log_in(page, account("moderator").username)
    page.fill("#code", Phone(page.inner_text("#key")).code())
    press(page, "次へ")
    press(page, "保管しました")

    # New players' comments are held, and then sorted out.
    go(page, "受付の設定")
    press(page, "保留を始める")
    kind, rude = api.new_player(), api.new_player()
    kind.post(COMMENTS, {"body": "たのしかった"})
    for body in ("ぽんぽこ", "ぽんぽこぽん"):
        rude.post(COMMENTS, {"body": body})
    assert public(api) == set()
    go(page, "確認待ち")
    page.fill(".why", "確認済み")
    page.keyboard.press("Enter")
    press(card(page, "たのしかった"), "承認")
    assert public(api) == {"たのしかった"}

    card(page, "ぽんぽこぽん").locator("summary").click()
    press(card(page, "ぽんぽこぽん"), "1日ミュート")
    assert rude.refused("POST", COMMENTS, {"body": "もういっかい"})["code"] == "muted"

    # Unticking a row takes it out of "this page", and a slip is undone from the message.
    page.get_by_label("このページをすべて選択").check()
    card(page, "ぽんぽこぽん").get_by_role("checkbox").uncheck()
    assert page.inner_text(".bar output") == "1"
    press(page.locator(".bar"), "承認")
    assert public(api) == {"たのしかった", "ぽんぽこ"}
    press(page, "元に戻す")
    page.get_by_label("このページをすべて選択").check()
    press(page.locator(".bar"), "非表示")
    assert "確認待ちはありません" in page.inner_text("#content")
    assert public(api) == {"たのしかった"}

    go(page, "コメント")
    press(card(page, "たのしかった"), "返信")
    page.fill("#id_body", "ありがとう！")
    press(page, "返信する")
    assert api.get(COMMENTS)["results"][0]["replies"][0]["author"]["staff"]

    # A list from Excel refuses too much, and the innocent word is allowed.
    (tmp_path / "list.csv").write_bytes("語句,リスト\r\nぽんぽこ,拒否\r\n".encode("cp932"))
    go(page, "語句リスト")
    press(page, "CSVを取り込む", "link")
    page.set_input_files("#id_file", tmp_path / "list.csv")
    press(page, "プレビュー")
    press(page, "取り込む")
    with page.expect_download() as download:
        page.get_by_role("link", name="CSVに書き出す").click()
    assert "ぽんぽこ,拒否" in download.value.path().read_text("utf-8-sig")
    innocent = {"body": "ぽんぽこダンスみたい"}
    assert kind.refused("POST", COMMENTS, innocent)["code"] == "text_refused"
    go(page, "拒否された投稿")
    press(page, "語句を許可する", "link")
    page.fill("#id_text", "ぽんぽこダンス")
    press(page, "プレビュー")
    press(page, "保存")
    kind.post(COMMENTS, innocent)

    # A bug report leads to its match.
    match = kind.finish(kind.create())
    kind.post("/games/sevens/bug-reports", {"body": "カードが消えた", "match": match["id"]})
    go(page, "不具合報告")
    press(page, "カードが消えた", "link")
    press(page, "対戦を1手ずつ見る", "link")
    in_hands = page.locator(".hand .card:not(.back)").count()
    with page.expect_navigation():
        page.keyboard.press("ArrowRight")
    assert "step=2" in page.url
    press(page, "最後へ", "link")
    assert page.locator(".hand .card").count() < in_hands

    press(page, "English")
    go(page, "Decisions")
    assert "確認済み" in page.inner_text("#result_list")
    page.click(".top .account")
    press(page, "Log out")
    assert "/admin/login/" in page.url


@pytest.mark.parametrize("locale", ["ja", "en"])
def test_every_page_fits_a_phone_and_runs_nothing_that_was_typed(new_page, locale):
    shown, page = rows.one_of_each(HTML + "w" * 40, HTML_NAME), new_page(locale=locale, **PHONE)
    log_in(page, account("administrator").username)
    for url in html_urls(shown):
        page.goto(url)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390, url
        assert page.locator("img[src=x]").count() == 0, url


def test_on_a_phone_the_queue_stays_where_it_was_after_a_decision(new_page):
    for number in range(12):
        rows.comment(f"コメント{number}。", attention="reported")
    page = new_page(locale="en", **PHONE)
    log_in(page, account("moderator").username)
    page.get_by_label("Menu").click()
    go(page, "Queue")
    press(card(page, "コメント6。"), "Approve")
    assert 0 < card(page, "コメント7。").bounding_box()["y"] < 800
    assert page.locator(".messagelist").bounding_box()["y"] == 0


@pytest.fixture
def phone(new_page):
    page = new_page(locale="ja", **PHONE)
    log_in(page, account("administrator").username)
    return page


def queue_of(page, count):
    author = rows.player()
    for number in range(count):
        rows.comment(f"コメント{number}。", author=author, attention="reported")
    page.goto("/admin/queue/")


def bodies(**which):
    return set(Comment.objects.filter(**which).values_list("body", flat=True))


def test_a_selection_survives_an_untick_and_a_cards_own_button(phone):
    queue_of(phone, 34)
    phone.get_by_label("先頭から34件を選択").check()
    card(phone, "コメント0。").get_by_role("checkbox").uncheck()
    assert phone.inner_text(".bar output") == "33"
    press(card(phone, "コメント1。"), "承認")
    assert phone.inner_text(".bar output") == "32"
    press(phone.locator(".bar"), "非表示")
    assert bodies(status="public") == {"コメント0。", "コメント1。"}
    assert not phone.locator(".bulk").is_visible()


def test_going_back_ticks_the_same_comments_though_the_cards_have_moved(phone):
    queue_of(phone, 3)
    card(phone, "コメント1。").get_by_role("checkbox").check()
    phone.goto("/admin/")
    Comment.objects.filter(body="コメント0。").update(attention="")
    phone.go_back()
    press(phone.locator(".bar"), "非表示")
    assert bodies(status="removed") == {"コメント1。"}


def test_a_second_tap_does_not_land_on_the_card_that_moved_up(phone):
    phone.clock.install()
    queue_of(phone, 3)
    phone.clock.pause_at(phone.evaluate("Date.now()") / 1000 + 60)
    button = card(phone, "コメント0。").get_by_role("button", name="非表示")
    with phone.expect_navigation():
        button.tap()
    box = card(phone, "コメント1。").get_by_role("button", name="非表示").bounding_box()
    phone.touchscreen.tap(box["x"] + 5, box["y"] + 5)
    phone.clock.resume()
    press(card(phone, "コメント2。"), "承認")
    assert bodies(status="removed") == {"コメント0。"}


def test_a_table_has_select_all_on_a_phone(phone):
    queue_of(phone, 2)
    phone.get_by_label("このページをすべて選択").check()
    press(phone.locator(".bar"), "非表示")
    phone.goto("/admin/community/decision/")
    phone.get_by_label("このページをすべて選択").check()
    phone.select_option("[name=action]", "undo_selected")
    press(phone, "実行")
    assert len(bodies(status="public")) == 2


def test_typed_text_survives_the_language_switch(phone):
    queue_of(phone, 1)
    press(phone, "返信")
    phone.fill("#id_body", "かきかけ")
    press(phone, "English")
    press(phone, "Post reply")
    assert bodies(staff=True) == {"かきかけ"}


def test_a_file_too_large_for_the_server_is_stopped_in_the_form(phone):
    phone.goto("/admin/community/phrase/import/")
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": b"a\n" * 1_100_000}
    phone.set_input_files("#id_file", file)
    assert "2 MBを超えています" in phone.evaluate("id_file.validationMessage")
