"""The client as it is shipped: on a plain-http address, and on PostgreSQL and Redis."""

import pytest

from tests.demo.visitor import expect
from tests.support.deployments import Embedded, deployment  # noqa: F401

pytestmark = pytest.mark.browser


@pytest.fixture
def arrive(visit, deployment):  # noqa: F811
    def new_visitor(path):
        return visit(path, at=f"{deployment.url}/demo/", server=deployment)

    return new_visitor


def test_a_move_made_while_the_service_restarts_is_not_lost(arrive, deployment):  # noqa: F811
    me = arrive("#/games/sevens")
    me.excused.append("net::ERR_")
    me.page.locator("[name=cpu_level][value=easy]").check()
    me.button("Start").tap()
    me.take_turn()
    me.page.wait_for_selector(".deciding")
    before = me.match()

    deployment.stop()
    try:
        me.take_turn()
        expect(me.page.locator("#offline")).to_contain_text("No connection")
    finally:
        deployment.start()
    me.finish()

    match = me.match()
    sent = me.sent("POST", "/actions")
    moves = {each.post_data_json["version"]: each.post_data_json["action"] for each in sent}
    record = me.api.get(f"/matches/{match['id']}/record")
    assert before["version"] in moves
    assert [each["action"] for each in record["actions"] if each["seat"] == 0] == [*moves.values()]
    expect(me.page.locator("#offline")).to_be_empty()

    me.button("Check the deal").tap()
    verdict = "https address" if isinstance(deployment, Embedded) else "It matches"
    expect(me.page.locator("dialog")).to_contain_text(verdict)
    me.button("Close").tap()
    me.link("Review").tap()
    expect(me.page.locator(".review")).to_contain_text("choices")
    me.page.go_back()
    me.link("Replay").tap()
    expect(me.page.locator(".hands li")).to_have_count(4)


def test_commenting_and_inviting_a_friend(arrive, deployment):  # noqa: F811
    host = arrive("#/games/dobon")
    secure = not isinstance(deployment, Embedded)
    assert host.page.evaluate("isSecureContext") == secure
    host.page.get_by_label("Your comment").fill("Come and play")
    host.button("Send").tap()
    host.agree_to_reminder()
    expect(host.page.locator(".comment .typed")).to_have_text("Come and play")

    host.choose("Friends to invite", "1")
    host.button("Invite friends").tap()
    link = host.page.locator(".address").inner_text()
    expect(host.button("Copy link")).to_have_count(int(secure))
    friend = arrive("")
    friend.page.goto(link)
    friend.button("Join").tap()
    expect(host.page.locator(".seats")).to_contain_text(friend.match()["seats"][1]["name"])
