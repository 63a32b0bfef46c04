import random
import re

import pytest

from community.screening.clues import clues_in, needed_by


def may_match(pattern, text):
    return all(needed & clues_in(text) for needed in needed_by(pattern))


@pytest.mark.parametrize(
    "pattern",
    ["ab?c", "a(?:b|)c", "a[bc]d", "a[^b]c", "(?:ab|c+)d", "a(?!b)c", "(ab){0,2}c", "ab|[b-d]a"],
)
def test_no_match_is_ruled_out(pattern):
    rng = random.Random(2)
    for _ in range(500):
        text = "".join(rng.choices("abcd", k=rng.randint(1, 5)))
        assert may_match(pattern, text) or not re.search(pattern, text), text


def test_a_text_without_the_clues_is_ruled_out():
    assert not may_match("(?:学校|がっこう)は?どこ", "ジョーカーはどこ")
