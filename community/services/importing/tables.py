"""Reads CSV or JSON Lines as rows with named columns, one row at a time."""

import csv
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import BinaryIO, NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from community.services import spreadsheets
from community.services.importing import headings, lines
from community.services.importing.report import Report

# A header is looked for in this many lines.
_TOP_LINES = 50
# What a database's dump has in place of an empty cell.
_NULLS = ("NULL", "\\N")


class Row(NamedTuple):
    line: int
    # Every column is there, without outer spaces. One that the file lacks is empty.
    cells: dict[str, str]


class Columns:
    def __init__(self, known: Mapping[str, str], optional: Iterable[str]) -> None:
        """`known` is a table of `headings`."""
        self._headings = {name: list(map(_key, each.split(","))) for name, each in known.items()}
        self.required = [name for name in known if name not in optional]

    def places(self, header: Sequence[str]) -> dict[str, int]:
        """Where each column that the header has is."""
        found: dict[str, int] = {}
        for place, heading in enumerate(header):
            found.setdefault(_key(heading), place)
        return {
            name: found[best]
            for name, keys in self._headings.items()
            if (best := next(filter(found.__contains__, keys), None))
        }

    def missing(self, places: Mapping[str, int]) -> list[str]:
        return [headings.label(name) for name in self.required if name not in places]

    def row(self, line: int, cells: Sequence[str], places: Mapping[str, int]) -> Row:
        given = {name: cells[place].strip() for name, place in places.items() if place < len(cells)}
        filled = {name: cell for name, cell in given.items() if cell not in _NULLS}
        return Row(line, dict.fromkeys(self._headings, "") | filled)


def read(file: BinaryIO, columns: Columns, report: Report) -> Iterator[Row]:
    """Faults go into the report. One that leaves the rest unreadable ends the rows."""
    try:
        rest = lines.read(file)
        top = list(islice(rest, _TOP_LINES))
        start = "".join(top).lstrip()
        if re.match(r"\[\s*\{|\{\s*\n", start):
            raise ValidationError(
                _("This is JSON, not JSON Lines. Save it as CSV, or one entry to a line.")
            )
        if start.startswith("{") or _is_mostly_json(top):
            yield from _json_rows(chain(top, rest), columns, report)
        else:
            yield from _csv_rows(top, rest, columns, report)
    except ValidationError as error:
        report.fault(" ".join(error.messages))


def _is_mostly_json(top: Sequence[str]) -> bool:
    return bool(top) and 2 * sum(line.startswith('{"') for line in top) >= len(top)


def _key(heading: str) -> str:
    return re.sub(r"[\s_.\-]", "", unicodedata.normalize("NFKC", heading[:100]).casefold())


def _json_rows(text: Iterable[str], columns: Columns, report: Report) -> Iterator[Row]:
    known_keys: list[str] = []
    places: dict[str, int] = {}
    for number, line in enumerate(text, 1):
        if not line.strip():
            continue
        if (entry := _json_object(line)) is None:
            report.fault(_("It is not a JSON object."), number)
            continue
        if list(entry) != known_keys:
            known_keys = list(entry)
            places = columns.places(known_keys)
            _note_columns(known_keys, places, report)
        values = ["" if value is None else value for value in entry.values()]
        if missing := columns.missing(places):
            report.fault(_("It needs the keys: %s") % ", ".join(missing), number)
        elif odd := [name for name, place in places.items() if not _is_cell(values[place])]:
            report.fault(_("%s must be text or a number.") % odd[0], number)
        else:
            yield columns.row(number, list(map(str, values)), places)


def _json_object(line: str) -> dict[str, object] | None:
    try:
        entry = json.loads(line, parse_int=str, parse_float=str, parse_constant=str)
    except (ValueError, RecursionError):
        return None
    return entry if isinstance(entry, dict) else None


def _is_cell(value: object) -> bool:
    return isinstance(value, str | bool) and lines.is_text(str(value))


def _csv_rows(
    top: list[str], rest: Iterator[str], columns: Columns, report: Report
) -> Iterator[Row]:
    number, separator, header = _find_header(top, columns)
    places = columns.places(header)
    for title in top[: number - 1]:
        if (words := title.strip(f'{spreadsheets.SEPARATORS}" \n')) and words != "sep=":
            report.ignore(words)
    _note_columns(header, places, report)
    for line, cells in _records(chain(top[number:], rest), separator, after_line=number):
        if any(cell.strip() for cell in cells[len(header) :]):
            text = _("It has more cells than the header. Put quotes round a text that has “%s”.")
            report.fault(text % separator.replace("\t", "TAB"), line)
        # Files that were joined repeat their header.
        elif cells != header and any(cell.strip() for cell in cells):
            yield columns.row(line, cells, places)


def _find_header(top: list[str], columns: Columns) -> tuple[int, str, list[str]]:
    """Its line's number, its separator and its cells."""
    fewest_missing = columns.missing({})
    for number, line in enumerate(top, 1):
        for separator in spreadsheets.SEPARATORS:
            with suppress(csv.Error):
                [header] = csv.reader([line], delimiter=separator, skipinitialspace=True)
                if not (missing := columns.missing(columns.places(header))):
                    return number, separator, header
                fewest_missing = min(fewest_missing, missing, key=len)
    raise ValidationError(_("The file needs a header with: %s") % ", ".join(fewest_missing))


def _records(
    text: Iterable[str], separator: str, after_line: int
) -> Iterator[tuple[int, list[str]]]:
    # Unless it is strict, a quote that isn't closed silently swallows the rows after it.
    reader = csv.reader(text, delimiter=separator, skipinitialspace=True, strict=True)
    line = after_line + 1
    try:
        for cells in reader:
            yield line, cells
            line = after_line + reader.line_num + 1
    except csv.Error:
        message = _("Line %d has a quote that is never closed, or one that should be doubled.")
        raise ValidationError(message % line) from None


def _note_columns(header: Sequence[str], places: Mapping[str, int], report: Report) -> None:
    names = {place: name for name, place in places.items()}
    for place, heading in enumerate(header):
        if place in names:
            report.columns[names[place]] = heading.strip()
        elif heading.strip():
            report.ignore(heading)
