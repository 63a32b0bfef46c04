from datetime import timedelta

import pytest

from community.models import BugReport
from community.services import moderation
from tests.contract.community.steps import BUG_REPORTS, field_error, ids

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_1 like Mac OS X) AppleWebKit/605.1.15"
    " (KHTML, like Gecko) Version/17.1 Mobile/15E148 Safari/604.1"
)


def test_the_server_attaches_the_version_and_the_browser(player):
    match = player.create(wait=0)
    sent = {"body": "動かない\n<b>", "match": match["id"], "client_version": "2.4"}
    receipt = player.post(BUG_REPORTS, sent, headers={"User-Agent": IPHONE})
    assert (receipt["game_version"], receipt["browser"]) == ("1.0.0", "Mobile Safari 17")
    report = BugReport.objects.get(id=receipt["id"], status="new")
    assert [report.body, str(report.match_id), report.client_version] == list(sent.values())


@pytest.mark.parametrize("user_agent", ["", "?" * 5000, b"\xff\xfe"])
def test_an_unknown_browser_is_null(player, user_agent):
    receipt = player.post(BUG_REPORTS, {"body": "Stuck"}, headers={"User-Agent": user_agent})
    assert receipt["browser"] is None


def test_a_browser_that_names_itself_at_length_still_fits(player):
    headers = {"User-Agent": f"Chrome/{'9' * 200}.0.0.0"}
    browser = player.post(BUG_REPORTS, {"body": "Stuck"}, headers=headers)["browser"]
    assert browser == "Chrome 999999999"


def test_neither_its_words_nor_a_mute_stop_it(player, moderator):
    moderation.mute(ids(player), timedelta(days=1), by=moderator)
    assert player.post(BUG_REPORTS, {"body": "It broke at https://example.com/play"})["id"]


def test_it_may_name_only_a_readable_match_of_its_game(api, player):
    for match in (api.new_player().create(wait=0), player.create("dobon", wait=0)):
        problem = player.refused("POST", BUG_REPORTS, {"body": "Stuck", "match": match["id"]})
        assert field_error(problem) == ("match", "not_found")


@pytest.mark.parametrize(("headers", "later"), [({"Idempotency-Key": "tap"}, 1), ({}, 2)])
def test_a_double_tap_files_it_once(player, clock, headers, later):
    first = player.post(BUG_REPORTS, {"body": "Stuck"}, headers=headers)
    assert player.post(BUG_REPORTS, {"body": "Stuck"}, headers=headers) == first
    clock.skip(minutes=1)
    player.post(BUG_REPORTS, {"body": "Stuck"}, headers=headers)
    assert BugReport.objects.count() == later


def test_a_native_app_may_name_its_device(player):
    player.post(BUG_REPORTS, {"body": "Stuck", "device": "Pixel 8, Android 15"})
    assert BugReport.objects.get().device == "Pixel 8, Android 15"
    problem = player.refused("POST", BUG_REPORTS, {"body": "Stuck", "device": "x" * 101})
    assert problem["errors"][0]["field"] == "device"
