import pytest

from community.screening import screen, screen_name
from community.screening.judge import RULES_ONLY
from community.services import names


@pytest.mark.parametrize(
    "name",
    [
        "運営",
        "うん えい",
        "ＡＤＭＩＮ",
        "4dm1n",
        "TefudaStaff",
        "管理人さん",
        "CPU 2",
        "コンピュータ",
    ],
)
def test_nobody_poses_as_staff_or_a_cpu(name):
    assert screen_name(name)[:2] == ("refuse", "name")


def test_a_comment_may_mention_them():
    assert screen("運営さん、CPUが強すぎます").verdict == "accept"


@pytest.mark.parametrize(
    "name", ["川村悠真", "むらた ゆい", "ムラタユイ", "MollyFoster", "mollyfoster9", "yui_murata"]
)
def test_a_full_name_is_refused(name):
    assert screen_name(name)[:2] == ("refuse", "name")


@pytest.mark.parametrize(
    ("name", "reason"), [("BigMoron7", "abuse"), ("若松小4年", "school"), ("cardz.net", "url")]
)
def test_a_name_is_screened_like_a_comment(name, reason):
    assert screen_name(name)[:2] == ("refuse", reason)


@pytest.mark.parametrize(
    "name",
    ["ゆうま", "田中", "さくらもち", "森のくまさん", "闇の騎士", "badminton", "Stafford", "Molly"],
)
def test_nicknames_pass(name):
    assert screen_name(name).verdict == "accept"


def test_every_made_up_name_passes():
    for mood in names._MOODS:
        for animal in names._ANIMALS:
            for name in (f"{mood.en} {animal.en}", mood.ja + animal.ja):
                assert screen_name(name).verdict == "accept", name
                for comment in (f"I'm {name}", f"ぼくは{name}です", f"{name}さんに勝った"):
                    assert screen(comment, learned=RULES_ONLY).verdict == "accept", comment
