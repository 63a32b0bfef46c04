"""Phrase lists as CSV, in the forms that spreadsheets save it. Reading a file changes nothing."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.translation import gettext as _

from community.models import Phrase
from community.models.reasons import FILTER_REASONS
from community.screening import phrase_key

MOST_ROWS = 5000
# In the order of an export, and of a file that has no header.
COLUMNS = {
    "text": ("phrase", "phrases", "text", "word", "語句", "フレーズ", "言葉", "単語", "NGワード"),
    "kind": ("list", "kind", "リスト", "種類", "区分"),
    "reason": ("reason", "理由"),
    "note": ("note", "notes", "memo", "メモ", "備考"),
}
_COLUMN_NAMED = {phrase_key(name): column for column, names in COLUMNS.items() for name in names}
_CHOICES = {"kind": Phrase.Kind.choices, "reason": FILTER_REASONS}
_SEPARATORS = ",\t;|"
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


@dataclass
class Reading:
    """What importing a file would do. With any `errors`, it must do nothing."""

    new: list[Phrase] = field(default_factory=list)
    changed: list[Phrase] = field(default_factory=list)
    unchanged: int = 0
    # Titles above the table, and columns that mean nothing here.
    ignored: list[str] = field(default_factory=list)
    # In a bare list, a title can't be told from a phrase.
    bare: bool = False
    errors: list[str] = field(default_factory=list)


def defused(cell: str) -> str:
    """The cell with an apostrophe wherever a spreadsheet could see a formula begin."""
    cell = re.sub(_CELL_START + _FORMULA, r"\1'", cell)
    return f"'{cell}" if cell.startswith(("\t", "\r", "\n")) else cell


def rows_to_export(phrases: Iterable[Phrase]) -> Iterator[list[str]]:
    yield [_("phrase"), _("list"), _("reason"), _("note")]
    for phrase in phrases:
        yield [phrase.text, phrase.get_kind_display(), phrase.get_reason_display(), phrase.note]


def read(content: bytes, default_kind: str = Phrase.Kind.REFUSED) -> Reading:
    """`default_kind` is for a file that has no column for the list."""
    reading = Reading()
    try:
        columns, rows = _table(_split(_decoded(content)), reading)
    except ValidationError as error:
        return Reading(errors=error.messages)
    listed = {phrase.key: phrase for phrase in Phrase.objects.all()}
    seen: dict[str, tuple[int, str]] = {}
    for row in rows:
        try:
            phrase = _phrase(_values(row, columns), default_kind, listed)
            line, kind = seen.setdefault(phrase.key, (row.line, phrase.kind))
            if kind != phrase.kind:
                raise ValidationError(_("Line %d puts the same phrase on another list.") % line)
        except ValidationError as error:
            problem = {"line": row.line, "problem": " ".join(error.messages)}
            reading.errors.append(_("Line %(line)d: %(problem)s") % problem)
        else:
            if line == row.line:
                _sort_into(reading, phrase, listed.get(phrase.key))
    return reading


def _decoded(content: bytes) -> str:
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ValidationError(_("This is a workbook. Save it as CSV, and choose that file."))
    marked = [encoding for bom, encoding in _BOMS if content.startswith(bom)]
    for text in _readable(content, marked[:1] or ["utf-8"]):
        return text
    # EUC-JP can be misread as Shift_JIS, and then comes out as half-width kana.
    guesses = [] if marked else _readable(content, ["cp932", "euc_jp"])
    for text in sorted(guesses, key=_mostly_half_width):
        # An accented Western letter can be misread too, as a lone kanji inside a word.
        if re.search(r"[ぁ-ヶ]|(?<![A-Za-z])[^\x00-\x7f](?![A-Za-z])", text):
            return text
    raise ValidationError(_("The text can't be read. Save the file as “CSV UTF-8”."))


def _mostly_half_width(text: str) -> bool:
    return len(re.findall("[｡-ﾟ]", text)) > len(re.findall("[ぁ-ヶ]", text))


def _readable(content: bytes, encodings: list[str]) -> Iterator[str]:
    for encoding in encodings:
        with suppress(UnicodeError):
            if "\0" not in (text := content.decode(encoding)):
                yield text


def _split(text: str) -> list[Row]:
    text = re.sub(r"\Asep=.?", "", text.replace("\ufeff", "").rstrip("\x1a"))
    tables, broken = [], None
    for separator in _SEPARATORS:
        try:
            tables.append(list(_rows(text, separator)))
        except ValidationError as error:
            broken = broken or error
    best = max(tables, key=_likeness, default=[])
    if broken and _likeness(best)[0] < 2:
        raise broken
    return best


def _rows(text: str, separator: str) -> Iterator[Row]:
    # A quote that is never closed swallows the rest of the file, this last line included.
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


def _likeness(rows: list[Row]) -> tuple[int, bool]:
    """How well a separator splits the file: into words that we know, or at least on every row."""
    known = _COLUMN_NAMED.keys() | _spellings("kind").keys()
    words = sum(phrase_key(cell) in known for row in rows[:30] for cell in row.cells)
    return words, all(len(row.cells) > 1 for row in rows)


def _table(rows: list[Row], reading: Reading) -> tuple[list[str | None], list[Row]]:
    """What each column holds, and the rows of data."""
    kinds = _spellings("kind")
    start, header, columns = 0, None, list[str | None](COLUMNS)
    for number, row in enumerate(rows[:30]):
        if any(phrase_key(cell) in kinds for cell in row.cells[1:]):
            start = number
            break
        if "text" in (named := _header(row)):
            start, header, columns = number + 1, row.cells, named
            unknown = [cell for cell, name in zip(row.cells, named, strict=True) if not name]
            reading.ignored += filter(None, unknown)
            break
        if {"kind", "reason"} <= set(named):
            raise ValidationError(_("Line %d names no column “phrase”.") % row.line)
    titles = [row for row in rows[:start] if row.cells != header]
    reading.ignored[:0] = [" ".join(row.cells).strip() for row in titles]
    # Files that were joined repeat their header.
    data = [row for row in rows[start:] if row.cells != header]
    if not 0 < len(data) <= MOST_ROWS:
        raise ValidationError(_("A file needs between 1 and %d phrases.") % MOST_ROWS)
    if not header and not any(any(row.cells[1:]) for row in data):
        columns, reading.bare = ["text"], True
    return columns, data


def _header(row: Row) -> list[str | None]:
    named = [_COLUMN_NAMED.get(phrase_key(cell)) for cell in row.cells]
    return [None if name in named[:place] else name for place, name in enumerate(named)]


def _values(row: Row, columns: list[str | None]) -> dict[str, str]:
    if any(row.cells[len(columns) :]):
        raise ValidationError(_("It has more cells than the table has columns."))
    cells = row.cells + [""] * len(columns)
    return {column: cell for column, cell in zip(columns, cells, strict=False) if column}


def _phrase(values: dict[str, str], default_kind: str, listed: dict[str, Phrase]) -> Phrase:
    text, key = values["text"], phrase_key(values["text"])
    if re.fullmatch(r"#(NAME\?|REF!|VALUE!|N/A|DIV/0!)|\d(\.\d+)?E\+\d+", text):
        raise ValidationError(_("The spreadsheet has turned the phrase into “%s”.") % text)
    if re.search("[\x00-\x1f\ufffd]", text):
        raise ValidationError(_("The phrase has garbled characters."))
    if not key:
        raise ValidationError(_("A phrase needs a letter, a digit or an emoji."))
    # What the file doesn't say stays as it was.
    old = listed.get(key) or Phrase()
    phrase = Phrase(text=text, key=key, note=values.get("note", old.note))
    phrase.kind = _choice(values.get("kind", default_kind), "kind")
    phrase.reason = _choice(values.get("reason") or old.reason, "reason")
    phrase.clean_fields(exclude=["key"])
    return phrase


def _choice(cell: str, column: str) -> str:
    if value := _spellings(column).get(phrase_key(cell)):
        return value
    problem = {"cell": cell, "choices": " / ".join(str(label) for _v, label in _CHOICES[column])}
    raise ValidationError(_("“%(cell)s” is not one of: %(choices)s") % problem)


@cache
def _spellings(column: str) -> dict[str, str]:
    """Each choice by its value, and by its label in either language."""
    found = {phrase_key(value): value for value, _label in _CHOICES[column]}
    for language in ("en", "ja"):
        with translation.override(language):
            found |= {phrase_key(str(label)): value for value, label in _CHOICES[column]}
    return found


def _sort_into(reading: Reading, phrase: Phrase, old: Phrase | None) -> None:
    if old is None:
        reading.new.append(phrase)
    elif all(getattr(old, column) == getattr(phrase, column) for column in COLUMNS):
        reading.unchanged += 1
    else:
        reading.changed.append(phrase)
