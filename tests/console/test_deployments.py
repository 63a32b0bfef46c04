"""The console as it is shipped: on a plain-http address, and on PostgreSQL and Redis."""

from uuid import uuid4

import pytest

from tests.console.browsing import card, log_in, press
from tests.console.staff import Phone
from tests.support.browser import PHONE, PLAIN_HOST
from tests.support.client import Client
from tests.support.deployments import deployment  # noqa: F401

pytestmark = pytest.mark.browser
COMMENTS = "/games/sevens/comments"


@pytest.fixture
def server_url(deployment):  # noqa: F811
    return deployment.url


@pytest.fixture
def database():
    """A deployment has a database of its own."""


@pytest.fixture
def guests(deployment):  # noqa: F811
    return Client(deployment.http)


@pytest.fixture
def account(deployment):  # noqa: F811
    name = f"staff-{uuid4().hex[:8]}"
    return name, deployment.run("staff", "add", name, "--role", "admin").stdout.split()[-1]


def reported_comment(guests, body):
    comment = guests.new_player().post(COMMENTS, {"body": body})
    guests.new_player().post(f"/comments/{comment['id']}/flags", {"reason": "spam"})


def public(guests):
    return {comment["body"] for comment in guests.get(COMMENTS)["results"]}


def lose_the_next_answer(page):
    """The server carries out the next form, but the browser stays where it is."""

    def drop(route):
        request = route.request
        # This request is made outside the browser, where only the numeric address is known.
        url = request.url.replace(PLAIN_HOST, "127.0.0.1")
        headers = request.all_headers() | {"host": request.url.split("/")[2]}
        cookies = page.context.cookies()
        assert route.fetch(url=url, headers=headers, max_redirects=0).status == 302
        page.context.clear_cookies()
        page.context.add_cookies(cookies)
        route.fulfill(status=204)

    page.route("**/admin/**", drop, times=1)
    return page.expect_response(lambda response: response.status == 204)


def test_open_pages_and_a_half_sent_form_outlast_a_restart(new_page, deployment, guests, account):  # noqa: F811
    reported_comment(guests, "ｼﾞｮｰｶｰあげます")
    queue = new_page(locale="ja", **PHONE)
    editor = new_page(locale="ja", java_script_enabled=False, **PHONE)
    for page in (queue, editor):
        log_in(page, *account)
    queue.goto("/admin/community/comment/?q=じょーかー")
    editor.goto("/admin/community/release/add/")
    editor.select_option("#id_game", "sevens")
    editor.fill("#id_notes_ja", "年末のお知らせ")
    editor.fill("#id_notes_en", "Year-end news")
    with lose_the_next_answer(editor):
        editor.get_by_role("button", name="保存").click()

    deployment.stop()
    deployment.start()

    press(editor, "保存")
    assert "2回送信されました" in editor.inner_text(".messagelist")
    assert editor.get_by_text("年末のお知らせ").count() == 1
    press(card(queue, "あげます"), "非表示")
    assert "ｼﾞｮｰｶｰあげます" not in public(guests)
    press(queue, "元に戻す")
    assert "ｼﾞｮｰｶｰあげます" in public(guests)


def test_a_phone_is_enrolled_lost_and_shut_out(new_page, deployment, guests, account):  # noqa: F811
    reported_comment(guests, "みてください")
    page = new_page(locale="ja", java_script_enabled=False, **PHONE)
    log_in(page, *account)
    page.goto("/admin/two-factor/set-up/")
    page.fill("#code", Phone(page.inner_text("#key")).code())
    with lose_the_next_answer(page):
        page.get_by_role("button", name="次へ").click()
    press(page, "次へ")
    codes = page.locator(".codes code").all_inner_texts()
    page.reload()
    assert len(codes) == 8
    assert page.locator(".codes code").all_inner_texts() == codes
    press(page, "保管しました")

    page.goto("/admin/queue/")
    deployment.run("staff", "reset-two-factor", account[0])
    press(card(page, "みてください"), "非表示")
    assert "何も変更していません" in page.inner_text("h1")
    assert "みてください" in public(guests)
    press(page, "もう一度ログイン", "link")
    log_in(page, *account)
    assert card(page, "みてください").is_visible()
