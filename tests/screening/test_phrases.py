import random

import pytest

from community.screening import Phrases, contains_phrase, phrase_key, screen, screen_name
from community.screening.judge import RULES_ONLY
from tests.screening.kinds import FLAGGED, refused


def allowing(*phrases):
    return Phrases({}, {}, phrases)


@pytest.mark.parametrize(
    ("text", "phrase", "found"),
    [
        ("このピーマンめ", "ぴーまん", True),
        ("ﾋﾟ ｰ ﾏ ﾝ", "ピーマン", True),
        ("なーーす", "なす", True),
        ("な🍆す", "なす", True),
        ("ビル", "ビール", False),
        ("a 🍆!", "🍆", True),
        ("ＴＵＲＮＩＰだ", "turnip", True),
        ("t.u.r.n.i.p", "turnip", True),
        ("turnips", "turnip", False),
        ("return ip", "turnip", False),
        ("room 1234", "23", False),
        ("茄子", "茄", True),
        ("!!!", "!!!", False),
    ],
)
def test_the_console_and_the_filter_match_alike(text, phrase, found):
    assert contains_phrase(text, phrase) == found
    assert (screen(text, Phrases({phrase: "abuse"}, {}, ())).verdict == "refuse") == found


def test_keys():
    assert phrase_key("ﾋﾟｰﾏﾝ　Ｘ!") == phrase_key("ぴーまんx") == "ぴーまんx"
    assert phrase_key(" …!?\u200b_") == ""


def test_each_list_gives_its_verdict_and_reason():
    phrases = Phrases({"ひみつ基地": "address"}, {"なす": "abuse", "ひみつ基地": "url"}, ())
    assert screen("ナスだ", phrases, RULES_ONLY)[:3] == ("flag", "abuse", "ナス")
    assert screen("なすとヒミツ基地", phrases)[:3] == ("refuse", "address", "ヒミツ基地")
    assert screen_name("ひみつ基地", phrases).verdict == "refuse"


def test_allowing_the_matched_piece_passes_that_rule():
    for text in [text for _, text in refused()] + [t for texts in FLAGGED.values() for t in texts]:
        allowed = []
        while matched := screen(text, allowing(*allowed), RULES_ONLY).matched:
            assert matched not in allowed, text
            allowed.append(matched)
        assert 1 <= len(allowed) <= 4, text


def test_an_allowed_phrase_shields_only_itself():
    phrases = Phrases({"なす": "abuse"}, {}, ["なすび", "cardz.net"])
    assert screen("なすび cardz.net", phrases).verdict == "accept"
    assert screen("なすびとなす", phrases).verdict == "refuse"
    assert screen("cardz.net.evil.com", phrases).verdict == "refuse"
    assert screen("cardz.net ばーか", phrases).reason == "abuse"


def test_each_of_many_phrases_is_found():
    rng = random.Random(2)
    listed = ["".join(rng.choices("ぱぴぷぺぽ", k=rng.randint(6, 12))) for _ in range(10_000)]
    phrases = Phrases(dict.fromkeys(listed, "abuse"), {}, ())
    assert all(screen(f"あの{phrase}だ", phrases).reason for phrase in rng.sample(listed, 50))
    assert screen("ぱぴぷぺぽ", phrases).verdict == "accept"
