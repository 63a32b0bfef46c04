"""From the bytes of a file to its text, however a shell, an editor or Excel saved it."""

import json
from typing import NamedTuple

SHIFT_JIS = "cp932"


class NotText(ValueError):
    """The message is one line."""


class Decoded(NamedTuple):
    text: str
    # The file was not Unicode and was taken for Shift_JIS, so it may have been misread.
    guessed: bool


def decode(raw: bytes) -> Decoded:
    """UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or else Shift_JIS."""
    try:
        # It looks only at the mark and at where the zero bytes are, so it suits any text.
        return Decoded(raw.decode(json.detect_encoding(raw)), guessed=False)
    except UnicodeDecodeError:
        pass
    try:
        return Decoded(raw.decode(SHIFT_JIS), guessed=True)
    except UnicodeDecodeError:
        raise NotText(
            "the file is cut short, or is not text in UTF-8, UTF-16 or Shift_JIS"
        ) from None
