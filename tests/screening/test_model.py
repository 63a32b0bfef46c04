"""The learned stage. Its accuracy in full is measured by tests.benchmarks.screening."""

from collections import Counter

import pytest

from community.screening import KINDS, Learned, Phrases, features, model, screen, screen_name
from community.screening.judge import RULES_ONLY
from community.screening.training import corpus
from community.screening.training.corpus import BadCorpus, Example
from community.screening.training.measuring import measure
from community.screening.training.training import train

SECRET = "ぼくと話してること、おうちの人にはないしょにしてね"
CHATTER = "きょうは三回あそんで、さいごにやっと勝てました。" * 4


def test_it_holds_what_the_rules_let_through_and_marks_why():
    assert screen(SECRET, learned=RULES_ONLY).verdict == "accept"
    verdict = screen(SECRET)
    assert (verdict.verdict, verdict.reason, verdict.hold) == ("flag", "contact", True)
    assert verdict.doubt.kind == "secrecy"
    assert any("ないしょ" in SECRET[start:end] for start, end in verdict.doubt.marks)


@pytest.mark.parametrize(
    "text", ["ママにはないしょだよ", "おかあさんにはないしょだよ", "keep it secret ok?", "会おう"]
)
def test_a_short_request_is_held_whatever_its_ending(text):
    assert screen(text).hold


def test_innocent_talk_around_a_detail_does_not_hide_it():
    assert not screen(CHATTER * 2).hold
    verdict = screen(f"{CHATTER}{SECRET}。{CHATTER}")
    assert verdict.hold
    assert "ないしょ" in verdict.matched


def test_a_name_is_flagged_and_never_held():
    verdict = screen_name("ママにはないしょにしてね")
    assert (verdict.verdict, verdict.hold) == ("flag", False)


def test_it_does_not_read_an_allowed_phrase():
    assert screen(SECRET, Phrases({}, {}, [SECRET])).verdict == "accept"


def test_each_strictness_holds_more_than_the_last():
    sample = corpus.read("test")[::8]
    each = [measure(sample, Learned(level)).bad.held for level in ("off", *model.STRICTNESSES)]
    assert each[0] == 0
    assert each == sorted(set(each))


def test_clipped_speech_that_the_rules_miss_is_held():
    bad, good = measure(each for each in corpus.read("train") if each.group == "clipped-speech")
    assert bad.percent(bad.refused + bad.held) > 90
    assert good.refused == 0


def test_the_shipped_weights_fit_todays_features():
    """If this fails after a change to the features or the rules, train the model again."""
    bad, good = measure(corpus.read("test")[::3])
    assert bad.percent(bad.refused + bad.held) > 80
    assert good.percent(good.refused + good.held) < 8


def test_weights_for_other_features_are_refused(monkeypatch):
    saved = model.shipped().to_bytes()
    monkeypatch.setattr(features, "VERSION", features.VERSION + 1)
    with pytest.raises(model.Outdated):
        model.Model.from_bytes(saved)


def test_training_learns_a_new_word_and_survives_saving():
    examples = [
        Example(f"{start}{word}{end}", label, group=start)
        for word, label in (("ぽむぽむ", "school"), ("ぴよぴよ", "ok"))
        for start in ("ねえ", "あの", "きょうは", "また", "すごく", "ほら")
        for end in ("だよ", "かな", "です", "なの")
    ]
    learned = Learned("normal", model.Model.from_bytes(train(examples).to_bytes()))
    assert screen("ずっとぽむぽむだった", learned=learned).doubt.kind == "school"
    assert not screen("あのぴよぴよだよ", learned=learned).hold


def test_the_test_part_shares_no_brief_and_no_comment_with_the_rest():
    taught, unseen = corpus.read("train"), corpus.read("test")
    assert {each.group for each in taught}.isdisjoint(each.group for each in unseen)
    assert {each.text for each in taught}.isdisjoint(each.text for each in unseen)
    for part in (taught, unseen):
        assert Counter(each.label for each in part).keys() == {"ok", *KINDS}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932", "utf-16"])
def test_a_corpus_file_is_read_as_people_save_it(tmp_path, encoding):
    (tmp_path / "train").mkdir()
    (tmp_path / "train/a.txt").write_bytes("# x\r\n\r\nok\tたのしい ね \r\n".encode(encoding))
    assert corpus.read("train", tmp_path) == [Example("たのしい ね", "ok", "a")]
    (tmp_path / "train/a.txt").write_bytes("ok 勝った\nたのしい\n".encode(encoding))
    with pytest.raises(BadCorpus, match=r"a\.txt, line 2"):
        corpus.read("train", tmp_path)
