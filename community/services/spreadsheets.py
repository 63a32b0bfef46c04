"""Reading CSV in the forms that spreadsheets save it, and writing cells that stay text in them."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from config.base.encodings import Decoded

SEPARATORS = ",\t;|"
_END = "\0"
_BOMS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# A spreadsheet that splits at other separators would start a cell after any of these.
_CELL_START, _FORMULA = r"(^|[;\t\r\n])", r"""(?=['" \u3000]*[-=+@－＝＋＠])"""


class Row(NamedTuple):
    line: int
    cells: list[str]


def defused(cell: str) -> str:
    """The cell with an apostrophe wherever a spreadsheet could see a formula begin."""
    cell = re.sub(_CELL_START + _FORMULA, r"\1'", cell)
    return f"'{cell}" if cell.startswith(("\t", "\r", "\n")) else cell


def decode(content: bytes) -> Decoded:
    marked = marked_encoding(content)
    for _encoding, text in _readable(content, [marked or "utf-8"]):
        return Decoded(text, guessed=False)
    if marked:
        raise unreadable()
    return Decoded(content.decode(guess_encoding(content)), guessed=True)


def marked_encoding(start: bytes) -> str | None:
    """The encoding that a file's byte order mark names. A workbook is refused."""
    if start.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ValidationError(_("This is a workbook. Save it as CSV, and choose that file."))
    return next((encoding for bom, encoding in _BOMS if start.startswith(bom)), None)


def guess_encoding(content: bytes) -> str:
    """For Japanese text that is not Unicode."""
    guesses = _readable(content, ["cp932", "euc_jp", "euc_jis_2004"])
    # EUC-JP can be misread as Shift_JIS, and then comes out as half-width kana.
    for encoding, text in sorted(guesses, key=lambda guess: _mostly_half_width(guess[1])):
        # An accented Western letter can be misread too, as a lone kanji inside a word.
        if re.search(r"[ぁ-ヶ]|(?<![A-Za-z])[^\x00-\x7f](?![A-Za-z])", text):
            return encoding
    raise unreadable()


def unreadable() -> ValidationError:
    return ValidationError(_("The text can't be read. Save the file as “CSV UTF-8”."))


def _mostly_half_width(text: str) -> bool:
    return len(re.findall("[｡-ﾟ]", text)) > len(re.findall("[ぁ-ヶ]", text))


def _readable(content: bytes, encodings: list[str]) -> Iterator[tuple[str, str]]:
    for encoding in encodings:
        with suppress(UnicodeError):
            if "\0" not in (text := content.decode(encoding)):
                yield encoding, text


def split(text: str, is_known: Callable[[str], bool]) -> list[Row]:
    """The rows that aren't blank, split at the separator that gives the most known cells."""

    def likeness(rows: list[Row]) -> tuple[int, bool]:
        known = sum(is_known(cell) for row in rows[:30] for cell in row.cells)
        return known, all(len(row.cells) > 1 for row in rows)

    text = re.sub(r"\Asep=.?", "", text.replace("\ufeff", "").rstrip("\x1a"))
    tables, broken = [], None
    for separator in SEPARATORS:
        try:
            tables.append(list(_rows(text, separator)))
        except ValidationError as error:
            broken = broken or error
    best = max(tables, key=likeness, default=[])
    if broken and likeness(best)[0] < 2:
        raise broken
    return best


def _rows(text: str, separator: str) -> Iterator[Row]:
    # An end marker is added. If it turns up inside a cell, a quote was never closed.
    lines = io.StringIO(f"{text}\n{_END}", newline=None)
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    with suppress(csv.Error):
        for raw in reader:
            if raw == [_END]:
                return
            cells = [" ".join(re.sub(f"{_CELL_START}'{_FORMULA}", r"\1", c).split()) for c in raw]
            if cells and _END in cells[-1]:
                break
            if any(cells):
                yield Row(line, cells)
            line = reader.line_num + 1
    raise ValidationError(_("Line %d has a quote that is never closed.") % line)
