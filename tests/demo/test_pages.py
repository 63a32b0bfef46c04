import pytest

from tests.demo.visitor import expect
from tests.support.client import Client

pytestmark = pytest.mark.browser

MARKUP = "I love this game! <b>So fun</b> to **play** <img src=x>"


def test_rating_commenting_replying_and_deleting(visit):
    me = visit("#/games/sevens")
    page = me.page
    me.button("4 stars").click()
    expect(page.locator(".rating")).to_contain_text("4.0 from 1 rating")
    page.get_by_label("Your comment").fill(MARKUP)
    me.button("Send").click()
    me.agree_to_reminder()
    expect(page.locator(".counters").first).to_contain_text("1 rating1 comment")

    other = visit("#/games/sevens")
    expect(other.page.locator(".comment .typed")).to_have_text(MARKUP)
    expect(other.page.locator(".comment .typed *")).to_have_count(0)
    other.button("Reply").click()
    other.page.get_by_label("Your reply").fill("I think so too")
    other.page.locator(".reply-box .primary").click()
    other.agree_to_reminder()
    expect(other.page.locator(".replies .typed")).to_have_text("I think so too")
    other.button("Report").click()
    other.page.get_by_label("Spam").check()
    other.page.locator("dialog .primary").click()
    expect(other.page.locator("#toast")).to_contain_text("Thank you")
    other.button("Report").click()
    other.page.get_by_label("The writer’s name").check()
    with other.page.expect_response(lambda reply: reply.ok and "/players/" in reply.url):
        other.page.locator("dialog .primary").click()

    me.button("Delete").click()
    page.locator("dialog .danger").click()
    expect(page.get_by_text("This comment was removed.")).to_be_visible()
    page.reload()
    expect(page.locator(".comment .typed")).to_have_text(["I think so too"])
    me.button("Remove my rating").click()
    expect(page.locator(".rating")).to_contain_text("No ratings yet")


def test_long_threads_and_a_refused_comment(visit, web):
    def post(body, parent=None):
        author = Client(web.http).new_player()
        return author.post("/games/dobon/comments", {"body": body, "parent": parent})

    first = post("Who likes queens?")
    replies = [f"Answer {letter}" for letter in "abcd"]
    for reply in replies:
        post(reply, first["id"])
    for letter in "abcdefghij":
        post(f"Good game {letter}")

    me = visit("#/games/dobon")
    me.button("Show more").click()
    me.button("Show all 4 replies").click()
    expect(me.page.locator(".replies .typed")).to_have_text(replies)

    me.excused.append("422")
    me.page.get_by_label("Your comment").fill("see https://example.com")
    with me.page.expect_response(lambda reply: reply.status == 422) as refusal:
        me.button("Send").click()
        me.agree_to_reminder()
    expect(me.page.locator("form .error:not(:empty)")).to_have_text(refusal.value.json()["detail"])
    expect(me.page.get_by_label("Your comment")).to_have_value("see https://example.com")


def test_the_guide_changelog_notices_and_bug_report(visit):
    me = visit("#/games/sevens")
    page = me.page
    me.button("Report a bug").click()
    page.locator("dialog textarea").fill("The seven fell off the table")
    with page.expect_response(lambda reply: "bug-reports" in reply.url and reply.status == 201):
        page.locator("dialog .primary").click()
    page.get_by_role("link", name="What's new").click()
    expect(page.locator("article")).to_contain_text("Version 1.0.0")

    page.goto("./#/games/sevens/guide")
    expect(page.locator("article table").first).to_be_attached()
    assert page.locator("article img").first.evaluate("i => i.decode().then(() => i.naturalWidth)")
    assert "**" not in page.locator("article").text_content()

    page.goto("./#/notices/privacy")
    me.button("日本語").click()
    expect(page.locator("h1")).to_have_text("プライバシーについて")
    expect(page.locator("html")).to_have_attribute("lang", "ja")


def test_markdown_brings_no_markup_scripts_or_other_hosts(visit):
    me = visit()
    body = "<b>raw</b> **bold** [bad](javascript:void) ![far](http://127.0.0.1:9/a.png)\n\n- one"
    notice = {"title": "Notice", "body": body, "updated_at": "2030-01-01T00:00:00Z"}
    cors = {"Access-Control-Allow-Origin": "*"}
    me.page.route("**/notices/odd?*", lambda route: route.fulfill(json=notice, headers=cors))
    me.page.goto("./#/notices/odd")
    paragraph = me.page.locator("article p").first
    assert paragraph.inner_html() == "&lt;b&gt;raw&lt;/b&gt; <strong>bold</strong> bad far"
    expect(me.page.locator("article li")).to_have_text("one")
