"""A text in the forms that the detectors read."""

import re

from community.screening.normalise import folded_view, hiragana

_EXTRA_SPACE = re.compile(r"(?<= ) +")


class Comment:
    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.plain = folded_view(typed).without(_EXTRA_SPACE)
        self.kana = self.plain.respelled(hiragana(self.plain.text))
