"""Reads a text file of any size line by line, in whichever encoding it was saved."""

import io
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import BinaryIO

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from community.services import spreadsheets

LONGEST_LINE = 1_000_000
_SAMPLE_LINES, _SAMPLE_BYTES = 300, 64 * 1024


def read(file: BinaryIO) -> Iterator[str]:
    """Every kind of line end becomes a line feed. Raises ValidationError."""
    encoding = _encoding_of(file)
    file.seek(0)
    # A stray byte is kept as a surrogate, so that its line can be named.
    text = io.TextIOWrapper(file, encoding, errors="surrogateescape")
    try:
        for number, line in enumerate(iter(partial(text.readline, LONGEST_LINE), ""), 1):
            _check(line, number)
            # Files that were joined have a byte order mark each, and old ones end in Ctrl-Z.
            yield line.removeprefix("\ufeff").rstrip("\x1a")
    except UnicodeError:
        raise spreadsheets.unreadable() from None
    finally:
        if not file.closed:
            text.detach()


def is_text(value: str) -> bool:
    """Whether a database can store it."""
    try:
        return b"\0" not in value.encode()
    except UnicodeError:
        return False


def _check(line: str, number: int) -> None:
    if len(line) == LONGEST_LINE:
        raise ValidationError(_("Line %d is too long. Put one entry on each line.") % number)
    if not is_text(line):
        text = _("Line %d has bytes that aren't text. Save the file as “CSV UTF-8”.")
        raise ValidationError(text % number)


def _encoding_of(file: BinaryIO) -> str:
    if marked := spreadsheets.marked_encoding(file.read(4)):
        return marked
    file.seek(0)
    # The first lines may be plain ASCII in any encoding, so only the others are looked at.
    lines = iter(partial(file.readline, _SAMPLE_BYTES), b"")
    telling = (_whole(line) for line in lines if not line.isascii())
    sample = list(islice(telling, _SAMPLE_LINES))
    if 2 * sum(map(_is_utf8, sample)) > len(sample) or not sample:
        return "utf-8"
    return spreadsheets.guess_encoding(b"".join(sample))


def _whole(part: bytes) -> bytes:
    """A file whose lines end in CR is read in parts, which may cut a character at either end."""
    return b"\r".join(part.split(b"\r")[1:-1]) if part.count(b"\r") > 2 else part


def _is_utf8(line: bytes) -> bool:
    return is_text(line.decode(errors="surrogateescape"))
