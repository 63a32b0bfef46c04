"""Decodes a text file, in whichever encoding a shell, an editor or Excel saved it."""

import json
from typing import NamedTuple

SHIFT_JIS = "cp932"


class NotText(ValueError):
    """The bytes aren't text in any supported encoding. The message is one line."""


class Decoded(NamedTuple):
    text: str
    # True if the file wasn't Unicode and was read as Shift_JIS, so the text may be garbled.
    guessed: bool


def decode(raw: bytes) -> Decoded:
    """Decode UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or else Shift_JIS."""
    try:
        # json.detect_encoding looks only at the byte order mark and the zero bytes, so it works on
        # text that isn't JSON too.
        return Decoded(raw.decode(json.detect_encoding(raw)), guessed=False)
    except UnicodeDecodeError:
        pass
    try:
        return Decoded(raw.decode(SHIFT_JIS), guessed=True)
    except UnicodeDecodeError:
        raise NotText(
            "the file is cut short, or is not text in UTF-8, UTF-16 or Shift_JIS"
        ) from None
