"""Whatever goes wrong, the page says what happened and has a way back."""

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils.http import urlencode

from community.admin import home
from community.models import Comment, Notice
from config.gateway import handler
from config.gateway.app import CONSOLE_BODY_LIMIT
from tests.console import rows
from tests.console.forms import Tab
from tests.console.staff import PASSWORD, account, decide

JAPANESE = {"Accept-Language": "ja"}
HELD = "/admin/queue/?show=held"


def log_in(tab):
    return tab.press("Log in", username="moderator", password=PASSWORD)


@pytest.fixture
def strict(database):
    """A moderator whose CSRF token is checked."""
    account("moderator")
    client = Client(enforce_csrf_checks=True, headers={"host": "localhost"})
    log_in(Tab(client, "/admin/"))
    return client


def link(tab):
    return tab.text.partition('<a class="btn main" href="')[2].partition('"')[0]


def test_a_decision_after_the_login_expired_says_so_and_leads_back(strict):
    rows.comment(status="held", attention="new_player")
    tab = Tab(strict, HELD)
    Session.objects.all().delete()
    told = tab.press("Approve")
    assert "Nothing was changed" in told.text
    assert Comment.objects.get().status == "held"
    back = log_in(Tab(strict, link(told)))
    assert back.address == HELD
    back.press("Approve")
    assert Comment.objects.get().status == "public"


def test_a_login_ends_after_twelve_hours_however_it_is_used(strict, clock):
    rows.comment(attention="reported")
    clock.skip(hours=11)
    assert Tab(strict, "/admin/queue/").press("Reply").address.startswith("/admin/reply/")
    clock.skip(hours=2)
    assert Tab(strict, "/admin/queue/").address.startswith("/admin/login/")


def test_a_tab_from_before_a_login_gives_back_what_was_typed(strict):
    address = f"/admin/community/bugreport/{rows.bug_report().pk}/change/"
    tab = Tab(strict, address)
    log_in(Tab(strict, "/admin/").press("Log out"))
    told = tab.press("Save", notes="<b>長いメモ")
    assert "Nothing was changed" in told.text
    assert "&lt;b&gt;長いメモ</textarea>" in told.text
    assert link(told) == address


def test_a_form_from_another_site_is_not_echoed(strict):
    headers = {"Referer": "http://example.com/admin/"}
    told = strict.post("/admin/decide/", {"body": "Call us"}, headers=headers)
    assert told.status_code == 403
    assert "Call us" not in told.text
    assert "example.com" not in told.text


def test_a_second_login_tab_leads_on(strict):
    Tab(strict, "/admin/").press("Log out")
    first, second = Tab(strict, HELD), Tab(strict, HELD)
    log_in(first)
    assert log_in(second).address == HELD


@pytest.mark.parametrize("address", ["decide/", "undo/", "logout/", "reply/", "language/"])
def test_a_forms_address_opened_as_a_page_leads_to_a_page(moderator, address):
    assert moderator.get(f"/admin/{address}", follow=True).status_code == 200


def test_the_language_switch_stays_on_the_reply_page(moderator):
    rows.comment("しつもん", attention="reported")
    switched = Tab(moderator, "/admin/queue/").press("Reply").press("日本語")
    assert switched.press("返信する", body="こたえ").address == "/admin/queue/"
    assert Comment.objects.get(staff=True).parent.body == "しつもん"


def test_a_reply_that_shows_nothing_is_asked_for_again(moderator):
    assert "is required" in decide(moderator, "reply", [rows.comment()], body="\u200b").text


def test_a_copy_with_an_error_is_corrected_and_leaves_the_original_alone(editor):
    notice = Notice.objects.get(slug="privacy")
    tab = Tab(editor, f"/admin/community/notice/{notice.pk}/change/")
    again = tab.press("Copy as a draft", title_en="", body_en="New")
    assert "is required" in again.text
    assert 'name="_save"' not in again.text
    again.press("Copy as a draft", title_en="Title")
    versions = Notice.objects.filter(slug="privacy").values_list("published", "body_en")
    assert dict(versions) == {True: notice.body_en, False: "New"}


def test_emptying_the_last_page_of_a_search_keeps_the_search(moderator):
    author = rows.player()
    for _ in range(51):
        rows.comment("スパム", author=author)
    query = urlencode({"q": "スパム", "status__exact": "public", "p": 3})
    tab = Tab(moderator, f"/admin/community/comment/?{query}")
    assert "50 in all" in tab.press("Remove").text


def test_error_pages_are_in_japanese_with_a_way_back(moderator, monkeypatch):
    monkeypatch.setattr(home, "home", lambda request: 1 / 0)
    moderator.raise_request_exception = False
    for address, status, words in [
        ("/admin/nowhere/", 404, "ページが見つかりません"),
        ("/admin/community/comment/?body=x", 400, "正しくありません"),
        ("/admin/community/comment/?q=%00", 400, "正しくありません"),
        ("/admin/", 500, "エラーが起きました"),
    ]:
        page = moderator.get(address, headers=JAPANESE)
        assert (page.status_code, link(page)) == (status, "/admin/")
        assert words in page.text


def test_a_missing_page_outside_the_console_does_not_lead_to_it(moderator):
    assert link(moderator.get("/nowhere")) == "/"


def test_a_body_that_is_too_large_gets_a_page_that_leads_back(http):
    address = "/admin/community/phrase/import/"
    headers = JAPANESE | {"Referer": f"{http.base_url.join(address)}"}
    page = http.post(address, content=b"a" * (CONSOLE_BODY_LIMIT + 1), headers=headers)
    assert (page.status_code, link(page)) == (413, address)
    assert "2 MBまで" in page.text


@pytest.mark.parametrize("limit", ["LONGEST_QUEUE", "LONGEST_WAIT_IN_QUEUE"])
def test_an_overloaded_server_answers_with_a_page_and_no_database(http, monkeypatch, limit):
    monkeypatch.setattr(handler, limit, 0)
    page = http.get(HELD, headers={"Cookie": "django_language=ja; sessionid=" + "a" * 32})
    assert (page.status_code, page.headers["Retry-After"], link(page)) == (503, "1", HELD)
    assert "つながりにくく" in page.text


@pytest.mark.parametrize("referrer", ["", "http://[", "http://127.0.0.1//example.com/"])
def test_a_form_that_was_turned_away_leads_only_into_the_console(http, monkeypatch, referrer):
    monkeypatch.setattr(handler, "LONGEST_QUEUE", 0)
    page = http.post("/admin/decide/", headers={"Referer": referrer})
    assert (page.status_code, link(page)) == (503, "/admin/")
    assert "Nothing was changed" in page.text
    assert "Go back without sending" in page.text
