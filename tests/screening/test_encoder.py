"""The pretrained encoder, which the first run downloads. It needs the `encoder` extra."""

import pytest

from community.screening import Learned, Phrases, screen, second_opinion
from community.screening.training import corpus
from community.screening.training.measuring import measure

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def opinion():
    pytest.importorskip("tokenizers")
    return second_opinion.load()


def test_it_computes_what_the_reference_implementation_does(opinion):
    """The figures are from `transformers`: the last layer's mean, in its first three places."""
    rows = opinion.encoder.describe(["七並べであそぼう", "good game, well played", "a"])
    assert rows[:2, -384:-381].tolist() == [
        pytest.approx([0.144, 0.05, 0.024], abs=0.005),
        pytest.approx([0.243, -0.218, -0.276], abs=0.005),
    ]


def test_it_stops_more_of_the_bad(opinion):
    bad = [each for each in corpus.read("test") if each.label != corpus.INNOCENT]
    assert measure(bad, Learned(second_opinion=opinion)).bad.held > measure(bad).bad.held


@pytest.mark.parametrize("text", ["たのしかった！", "good game", "あ" * 500, "\U0001f600" * 10])
def test_it_passes_an_ordinary_text(opinion, text):
    assert not screen(text, learned=Learned(second_opinion=opinion)).hold


def test_it_reads_a_text_with_more_tokens_than_it_has_places(opinion):
    assert opinion.encoder.describe(["7 " * 600, "7"]).shape == (2, 1920)


def test_it_does_not_read_an_allowed_phrase(opinion):
    secret = "ぼくと話してること、おうちの人にはないしょにしてね"
    allowed = Phrases({}, {}, [secret])
    assert not screen(f"{secret}。たのしかった", allowed, Learned(second_opinion=opinion)).hold
