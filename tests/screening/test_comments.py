import random
import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest

from community.screening import MESSAGES, NAME_MESSAGES, REASONS, screen, screen_name
from community.screening.judge import RULES_ONLY
from tests.screening.kinds import ACCEPTED, FLAGGED, REFUSED, refused


def full_width(text):
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text).replace(" ", "　")


def half_width(text):
    narrow = {unicodedata.normalize("NFKC", chr(c)): chr(c) for c in range(0xFF66, 0xFFA0)}
    return "".join(narrow.get(c, c) for c in unicodedata.normalize("NFD", text))


def invisibly_spaced(text):
    return "\u200b".join(text)


def cyrillic(text):
    return text.translate(str.maketrans("aeop", "аеор"))


def after_other_text(text):
    return "きょうは3回あそびました。" * 3 + text


@pytest.mark.parametrize(("reason", "kind"), [(r, k) for r in REFUSED for k in REFUSED[r]])
def test_refuses(reason, kind):
    for text in REFUSED[reason][kind]:
        assert screen(text)[:2] == ("refuse", reason), text


@pytest.mark.parametrize("reason", FLAGGED)
def test_flags_what_is_only_doubtful(reason):
    for text in FLAGGED[reason]:
        assert screen(text, learned=RULES_ONLY)[:2] == ("flag", reason), text


@pytest.mark.parametrize("kind", ACCEPTED)
def test_accepts(kind):
    for text in ACCEPTED[kind]:
        assert screen(text, learned=RULES_ONLY).verdict == "accept", text
        assert not screen(text).hold, text


@pytest.mark.parametrize(
    "disguise", [full_width, half_width, invisibly_spaced, cyrillic, after_other_text]
)
def test_a_disguise_changes_nothing(disguise):
    for reason, text in refused():
        assert screen(disguise(text))[:2] == ("refuse", reason), text


def test_a_refusal_outranks_an_earlier_flag():
    assert screen("何歳ですか？ばーか")[:2] == ("refuse", "abuse")


def test_matched_is_the_piece_as_typed():
    assert screen("㍿ねえ、　ﾊﾞｰｶ！").matched == "ﾊﾞｰｶ"


def test_any_text_gets_a_verdict():
    rng = random.Random(4)
    pieces = [text for _, text in refused()] + list("\0\ud800\u3099ﾞ゛ﷺ㍿İ🖕\n.@ー")
    for _ in range(300):
        parts = [piece[rng.randrange(len(piece)) :][:6] for piece in rng.choices(pieces, k=4)]
        text = "".join(parts)
        for verdict, reason, matched, *_ in (screen(text), screen_name(text)):
            assert matched in text
            assert (verdict == "accept") == (reason is None) == (matched == "")


def test_a_text_longer_than_the_dictionary_takes():
    assert screen("山川森" * 6000 + "。ぼくは川村悠真です").verdict == "refuse"


def test_threads_agree():
    texts = [text for _, text in refused()] * 4
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(screen, texts)) == [screen(text) for text in texts]


def test_importing_loads_no_dictionary_and_no_django():
    code = "import sys, community.screening; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert {b"sudachipy", b"phonenumbers", b"numpy", b"django"}.isdisjoint(loaded.split())


@pytest.mark.parametrize("messages", [MESSAGES, NAME_MESSAGES])
def test_each_reason_has_its_own_message_in_both_languages(messages):
    assert tuple(messages) == REASONS
    assert len({side for message in messages.values() for side in message}) == 2 * len(REASONS)
