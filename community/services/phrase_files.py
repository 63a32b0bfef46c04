"""Phrase lists as CSV files. Reading a file changes nothing."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache

from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.translation import gettext as _

from community.models import Phrase
from community.models.reasons import FILTER_REASONS
from community.screening import phrase_key
from community.services import spreadsheets
from community.services.spreadsheets import Row

# Each column's accepted headings. An export, or a file with no header, has them in this order.
COLUMNS = {
    "text": ("phrase", "phrases", "text", "word", "語句", "フレーズ", "言葉", "単語", "NGワード"),
    "kind": ("list", "kind", "リスト", "種類", "区分"),
    "reason": ("reason", "理由"),
    "note": ("note", "notes", "memo", "メモ", "備考"),
}
_COLUMN_NAMED = {phrase_key(name): column for column, names in COLUMNS.items() for name in names}
_CHOICES = {"kind": Phrase.Kind.choices, "reason": FILTER_REASONS}
# A header is looked for in this many rows.
_TOP_ROWS = 30


@dataclass
class ImportPlan:
    """What importing a file would do. With any `errors`, it must do nothing."""

    new: list[Phrase] = field(default_factory=list)
    changed: list[Phrase] = field(default_factory=list)
    unchanged: int = 0
    # Titles above the table, and columns that mean nothing here.
    ignored: list[str] = field(default_factory=list)
    # Without a header, a title can't be told from a phrase, so every row is taken for a phrase.
    headerless: bool = False
    errors: list[str] = field(default_factory=list)


def rows_to_export(phrases: Iterable[Phrase]) -> Iterator[list[str]]:
    yield [_("phrase"), _("list"), _("reason"), _("note")]
    for phrase in phrases:
        yield [phrase.text, phrase.get_kind_display(), phrase.get_reason_display(), phrase.note]


def plan_import(content: bytes, default_kind: str = Phrase.Kind.REFUSED) -> ImportPlan:
    """`default_kind` is for the rows that name no list."""
    plan = ImportPlan()
    try:
        text, legacy_encoding = spreadsheets.decode(content)
        columns, rows = _table(spreadsheets.split(text, _is_known), plan)
    except ValidationError as error:
        return ImportPlan(errors=error.messages)
    listed = {phrase.key: phrase for phrase in Phrase.objects.all()}
    seen: dict[str, tuple[int, str]] = {}
    for row in rows:
        try:
            phrase = _phrase(_values(row, columns), default_kind, listed)
            _require_no_lost_characters(phrase, listed.get(phrase.key), legacy_encoding)
            line, kind = seen.setdefault(phrase.key, (row.line, phrase.kind))
            if kind != phrase.kind:
                raise ValidationError(_("Line %d puts the same phrase on another list.") % line)
        except ValidationError as error:
            problem = {"line": row.line, "problem": " ".join(error.messages)}
            plan.errors.append(_("Line %(line)d: %(problem)s") % problem)
        else:
            if line == row.line:
                _sort_into(plan, phrase, listed.get(phrase.key))
    return plan


def _is_known(cell: str) -> bool:
    return phrase_key(cell) in _COLUMN_NAMED or phrase_key(cell) in _spellings("kind")


def _table(rows: list[Row], plan: ImportPlan) -> tuple[list[str | None], list[Row]]:
    """What each column holds, and the rows of data."""
    place = _header_place(rows)
    columns: list[str | None]
    if place is None:
        plan.headerless = True
        columns = list(COLUMNS) if any(any(row.cells[1:]) for row in rows) else ["text"]
    else:
        header, columns = rows[place].cells, _header(rows[place])
        plan.ignored = [" ".join(row.cells).strip() for row in rows[:place]]
        plan.ignored += [c for c, name in zip(header, columns, strict=True) if c and not name]
        # Files that were joined repeat their header.
        rows = [row for row in rows[place:] if row.cells != header]
    if not rows:
        raise ValidationError(_("The file has no phrases."))
    return columns, rows


def _header_place(rows: list[Row]) -> int | None:
    for place, row in enumerate(rows[:_TOP_ROWS]):
        if any(phrase_key(cell) in _spellings("kind") for cell in row.cells[1:]):
            break  # This row is data, so no header can follow.
        named = _header(row)
        if "text" in named:
            return place
        if {"kind", "reason"} <= set(named):
            raise ValidationError(_("Line %d names no column “phrase”.") % row.line)
    return None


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
    if not text:
        raise ValidationError(_("The phrase's cell is empty."))
    if not key:
        raise ValidationError(_("A phrase needs a letter, a digit or an emoji."))
    # A phrase that is already listed keeps its reason and note if the file gives none.
    old = listed.get(key) or Phrase()
    phrase = Phrase(text=text, key=key, note=values.get("note", old.note))
    phrase.kind = _choice(values.get("kind") or default_kind, "kind")
    phrase.reason = _choice(values.get("reason") or old.reason, "reason")
    phrase.clean_fields(exclude=["key"])
    return phrase


def _require_no_lost_characters(phrase: Phrase, old: Phrase | None, legacy_encoding: bool) -> None:
    """Saving as Shift_JIS turns 💩まん into ??まん, which would ban every word with まん in it."""
    if old and old.text == phrase.text:
        return
    if re.search(r"\?" if legacy_encoding else r"\?\?|^\?", phrase.text):
        text = _(
            "In “%s”, a ? may stand for an emoji or another character that was lost in saving. "
            "Type it again and save as “CSV UTF-8”. If the ? is meant, delete it: "
            "the filter ignores it."
        )
        raise ValidationError(text % phrase.text)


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


def _sort_into(plan: ImportPlan, phrase: Phrase, old: Phrase | None) -> None:
    if old is None:
        plan.new.append(phrase)
    elif all(getattr(old, column) == getattr(phrase, column) for column in COLUMNS):
        plan.unchanged += 1
    else:
        plan.changed.append(phrase)
