"""Each named rule against its own examples, and the kinds of mistake that rules have made."""

import pytest

from community.screening import Phrases, contains_phrase, detectors, screen
from community.screening.judge import RULES_ONLY, apply_rules
from community.screening.rules import ALL_RULES


@pytest.mark.parametrize("rule", ALL_RULES, ids=lambda rule: rule.name)
def test_a_rule_finds_its_examples(rule):
    assert rule.examples
    for example in rule.examples:
        comment = apply_rules(example).comment
        found = {(hit.rule, hit.level) for hit in detectors.hits(comment, is_name=True)}
        assert (rule.name, rule.level) in found, example


def test_no_two_rules_share_a_name():
    assert len({rule.name for rule in ALL_RULES}) == len(ALL_RULES)


@pytest.mark.parametrize(
    "text",
    [
        *("pasu shite kudasai", "shitte imasu", "yoku kike yo"),
        *("このゲームのキモは止め", "ここがキモだ", "キモとなるのは8"),
        *("おかえり", "また引いたひねくれたカード", "コツ教えてくんない"),
    ],
)
def test_an_innocent_word_that_looks_rude_is_published(text):
    verdict = screen(text)
    assert verdict.verdict != "refuse"
    assert not verdict.hold


@pytest.mark.parametrize(
    "text",
    [
        *("you idiot1", "id1ot99", "2idiot", "you are dumb7", "1diot"),
        *("this is shite", "you are shite", "omae baka desu", "キモいんだけど"),
    ],
)
def test_a_rude_word_is_refused_whatever_stands_beside_it(text):
    assert screen(text)[:2] == ("refuse", "abuse")


@pytest.mark.parametrize("text", ["写真送ってって言われた", "どこの中学かは書かないけど"])
def test_a_request_that_is_only_quoted_is_not_refused(text):
    assert screen(text, learned=RULES_ONLY).verdict == "flag"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("play at example.com", "url"),
        ("cheats at example.net", "url"),
        ("look at example dot com", "url"),
        ("momo at example dot com", "contact"),
        ("momo at gmail.com", "contact"),
    ],
)
def test_at_makes_an_address_only_after_a_mailbox(text, reason):
    assert screen(text)[:2] == ("refuse", reason)


@pytest.mark.parametrize(
    ("phrase", "text", "found"),
    [
        ("ザコ", "ピザコーナー", False),
        ("ザコ", "いざ、これから勝負", False),
        ("なす", "はなす", False),
        ("なす", "なすび", False),
        ("ザコ", "このザ コが", True),
        ("ザコ", "クソザコ", True),
        ("だる", "ほんとだるいな", True),
    ],
)
def test_a_moderators_phrase_is_not_found_inside_another_word(phrase, text, found):
    assert contains_phrase(text, phrase) == found
    refused = screen(text, Phrases({phrase: "name"}, {}, ()), RULES_ONLY)
    assert (refused[:2] == ("refuse", "name")) == found
