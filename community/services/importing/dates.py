"""Reads a date as people and old sites write it. One with no zone is in the operator's."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from email.utils import parsedate_to_datetime
from itertools import product

from django.core.exceptions import ValidationError
from django.utils import timezone as operator
from django.utils.translation import gettext as _

from community.services.importing.report import quoted

FIRST_YEAR = 1990
_LONGEST = 60
_YEAR_BEFORE_ERA = {"令和": 2018, "R": 2018, "平成": 1988, "H": 1988}
_YEAR_FIRST = re.compile(
    r"""(?: (?P<year>\d{4}) | (?P<era>令和|平成|R|H) \s* (?P<of_era>\d{1,2}|元) )
    \s*[-/.年]\s* (?P<month>\d{1,2}) \s*[-/.月]\s* (?P<day>\d{1,2}) (?!\d) 日?
    \s* (?: \(\w{1,3}\) | [月火水木金土日]曜日? )? [\sT,]*
    (?: (?P<half_before>午前|午後)? \s* (?P<hour>\d{1,2})
        (?: 時 | [:時] (?P<minute>\d{1,2}) 分? (?: :? (?P<second>\d{1,2}) (?:\.\d+)? 秒? )? )
        \s* (?P<half_after>AM|PM)? \s* (?P<zone> Z | UTC | GMT | JST | [-+]\d\d (?::?\d\d)? )?
    )?""",
    re.VERBOSE,
)
_WITH_MONTH_NAMES = ("%B %d, %Y", "%b %d, %Y", "%d %B %Y", "%d %b %Y", "%d-%b-%Y")
_TIMES = ("", " %H:%M", " %H:%M:%S", " %I:%M %p")


def read(cell: str) -> datetime:
    """Raises ValidationError. 1/2/2024 is refused, since it could be either of two days."""
    text = unicodedata.normalize("NFKC", cell[:_LONGEST]).upper()
    text = re.sub(r"^((?:19|20)\d{6})(\d{6})$", r"\1T\2", text)  # 20240302090500
    readers: tuple[Callable[[str], datetime], ...]
    readers = _year_first, _unix_time, datetime.fromisoformat, _with_month_name
    for reader in readers:
        with suppress(ValueError, OverflowError):
            moment = reader(text)
            return _plausible(moment if moment.tzinfo else operator.make_aware(moment), cell)
    problem = _("“%s” is not a date. Write the year first, as in 2024/3/2 9:05.")
    raise ValidationError(problem % quoted(cell))


def _plausible(moment: datetime, cell: str) -> datetime:
    if moment.year < FIRST_YEAR or moment > operator.now():
        problem = _("The date “%(date)s” is in the future, or before %(year)d.")
        raise ValidationError(problem % {"date": quoted(cell), "year": FIRST_YEAR})
    return moment


def _year_first(text: str) -> datetime:
    if not (found := _YEAR_FIRST.fullmatch(text)):
        raise ValueError
    year = found["year"] or _YEAR_BEFORE_ERA[found["era"]] + int(found["of_era"].replace("元", "1"))
    month, day, hour, minute, second = (
        int(found[part] or 0) for part in ("month", "day", "hour", "minute", "second")
    )
    if (half := found["half_before"] or found["half_after"]) and hour <= 12:
        hour = hour % 12 + (12 if half in ("午後", "PM") else 0)
    return datetime(int(year), month, day, hour, minute, second, tzinfo=_zone(found["zone"]))


def _zone(written: str | None) -> tzinfo | None:
    if not written:
        return None
    if written[0] not in "+-":
        return timezone(timedelta(hours=9)) if written == "JST" else UTC
    return datetime.fromisoformat(f"2000-01-01T00:00{written}").tzinfo


def _unix_time(text: str) -> datetime:
    """In seconds, or in milliseconds."""
    if not re.fullmatch(r"1\d{9}(\d{3})?", text):
        raise ValueError
    return datetime.fromtimestamp(int(text[:10]), UTC)


def _with_month_name(text: str) -> datetime:
    for day, time in product(_WITH_MONTH_NAMES, _TIMES):
        with suppress(ValueError):
            return operator.make_aware(datetime.strptime(text, day + time))  # noqa: DTZ007
    # Only the full form of e-mail and feeds is safe: this function guesses at anything less.
    if not re.fullmatch(r"(\w{3}, )?\d\d? \w{3} \d{4} \d\d:\d\d(:\d\d)? (GMT|[-+]\d{4})", text):
        raise ValueError
    return parsedate_to_datetime(text.replace("-0000", "+0000"))
