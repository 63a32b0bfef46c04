import pytest
from django.core.management import CommandError, call_command

from community.models import RetrainedModel
from community.screening import features
from community.screening.training import corpus
from community.services import learned, moderation, refusals, retraining
from tests.console import rows

SLANG = "ぽむぽむ"


def is_held(text):
    return refusals.screened_comment(text, None, "sevens").verdict.hold


@pytest.fixture
def decided(database, moderator, monkeypatch):
    """Moderators have removed comments with a new word. The corpus is cut down for speed."""
    whole = corpus.read
    monkeypatch.setattr(corpus, "read", lambda part: whole(part)[::40])
    starts = ["ねえ", "あの", "きょうは", "また", "すごく", "ほら"]
    texts = [
        f"{start}{{}}{end}" for start in starts for end in ("だよ", "かな", "です", "なの", "！w")
    ]
    moderation.remove([rows.comment(text.format(SLANG)).id for text in texts], by=moderator)
    moderation.approve([rows.comment(text.format("勝ち")).id for text in texts], by=moderator)


def test_it_shows_the_figures_and_changes_nothing_unless_asked(decided, capsys):
    call_command("retrain_screening")
    printed = capsys.readouterr().out
    assert printed.count("before:") == printed.count("after:") == 2
    assert not RetrainedModel.objects.exists()


def test_a_retrained_model_is_used_until_it_is_reset_or_outdated(decided, monkeypatch):
    assert not is_held(f"ずっと{SLANG}だよ")
    call_command("retrain_screening", "--apply")
    assert is_held(f"ずっと{SLANG}だよ")
    stored = RetrainedModel.objects.get()
    call_command("retrain_screening", "--reset")
    assert not is_held(f"ずっと{SLANG}だよ")
    monkeypatch.setattr(features, "VERSION", features.VERSION + 1)
    learned.use(RetrainedModel(weights=stored.weights, decisions=0))
    assert not is_held(f"ずっと{SLANG}だよ")


def test_a_few_decisions_are_too_few(database):
    with pytest.raises(CommandError, match="There are 0 so far"):
        call_command("retrain_screening")


def test_a_removal_takes_its_kind_from_the_reports(database, moderator):
    reported, unexplained = rows.comment("あ", doubt="name"), rows.comment("い")
    reported.flags.create(reporter=rows.player(), reason="school", trusted=True)
    moderation.remove([reported.id, unexplained.id], by=moderator)
    rows.comment("undecided")
    assert {each[:2] for each in retraining.decisions()} == {("あ", "school"), ("い", "bad")}
