import random

import pytest

from community.models import Comment, Refusal
from community.screening import contains_phrase
from community.services import phrases
from tests.console import rows

SPELLINGS = [
    ["ジョーカー", "ｼﾞｮｰｶｰ", "じょーかー", "シ\u3099ョーカー", "ジョ\u200bーカー"],
    ["CPU", "cpu", "ＣＰＵ", "𝐂𝐏𝐔", "C\u2063P\u202dU"],
    ["パス", "ぱす", "ﾊﾟｽ"],
    ["バス", "ばす", "ﾊﾞｽ"],
    ["ハス", "はす", "ﾊｽ"],
    ["ハズ", "ﾊｽﾞ"],
    ["a.b[^c]\\(100%", "ａ．ｂ［＾ｃ］＼（１００％"],
    ["café", "CAFE"],
    ["💩"],
    ["㍉"],
    ["x\x07y"],
]
LISTS = {
    "community/comment": rows.comment,
    "community/player": rows.player,
    "community/bugreport": rows.bug_report,
    "community/phrase": rows.phrase,
    "community/refusal": lambda text: Refusal.objects.create(kind="name", text=text, reason="url"),
}


def found(client, query, where="community/comment"):
    return set(client.get(f"/admin/{where}/", {"q": query}).context["cl"].result_list)


def test_every_spelling_of_a_word_finds_every_other_and_nothing_else(moderator):
    author = rows.player()
    stored = [{rows.comment(f"「{word}」だ", author=author) for word in same} for same in SPELLINGS]
    for same, comments in zip(SPELLINGS, stored, strict=True):
        for word in same:
            assert found(moderator, word) == comments, word


@pytest.mark.parametrize("where", LISTS)
def test_every_list_folds_its_search(moderator, where):
    wanted, _other = LISTS[where]("ｼﾞｮｰｶｰとＣＰＵ"), LISTS[where]("ジョーカーだけ")
    assert found(moderator, "cpu　じょーかー", where) == {wanted}


def test_quotes_keep_words_together(moderator):
    together, _apart = rows.comment("Free　gift"), rows.comment("gift free")
    assert found(moderator, '"free gift"') == {together}


def test_an_id_is_found_as_a_japanese_keyboard_types_it(moderator):
    match = rows.match(moves=0)
    wide = "".join(chr(ord(char) + 0xFEE0) for char in str(match.id)[:13].upper())
    assert found(moderator, wide, "games/match") == {match}


@pytest.mark.parametrize("where", [*LISTS, "games/match"])
def test_a_search_of_a_thousand_words_is_cut_short_and_says_so(moderator, where):
    words = " ".join(chr(0x4E00 + n) for n in range(1000))
    assert "Only the first 100" in moderator.get(f"/admin/{where}/", {"q": words}).text


def test_a_phrases_preview_finds_exactly_what_the_filter_would(database):
    pick, pieces = random.Random(1), [*"ばはかカｶﾊﾞ゛ーｰ 　.aAＡáа1①ミリ㍉💩\u200b\n", "ﾊﾞ"]
    bodies = ["".join(pick.choices(pieces, k=6)) for _ in range(1500)]
    comments = Comment.objects.bulk_create(Comment(game="dobon", body=body) for body in bodies)
    for phrase in ("ばか", "はか", "かー", "ーか", "aa", "a1", "みり", "りか", "💩か", "か"):
        hit = {comment.id for comment in comments if contains_phrase(comment.body, phrase)}
        assert hit
        assert set(phrases.public_comments_with(phrase)) == hit, phrase
