"""One row of an old site's comments, read and checked."""

import re
import unicodedata
from datetime import datetime
from html import unescape
from typing import NamedTuple
from uuid import UUID, uuid5

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from community.models.comments import LONGEST_COMMENT, LONGEST_OLD_NAME
from community.services import writing
from community.services.importing import dates, headings
from community.services.importing.report import quoted
from community.services.importing.tables import Columns

COLUMNS = Columns(
    headings.OF_COMMENTS, optional=("parent", "time", "deleted", "approved", "status")
)
# What databases and spreadsheets write for "nothing", and then for "no".
_NOTHING = {"", "-", "null", "none", "nil", "nan", "n/a", "なし"}
_NO = _NOTHING | {"0", "0.0", "false", "f", "no", "n", "いいえ", "0000-00-00 00:00:00"}
_SHOWN = {"public", "published", "approved", "visible", "active", "公開", "公開中", "表示", "承認"}
_SHOWN |= {"承認済", "承認済み"}
_YES = _SHOWN | {"1", "1.0", "true", "t", "yes", "y", "はい", "済", "○", "〇"}
_NOT_SHOWN = {"deleted", "removed", "hidden", "pending", "held", "spam", "trash", "rejected"}
_NOT_SHOWN |= {"draft", "削除", "削除済", "削除済み", "非公開", "非表示"}
_NOT_SHOWN |= {"保留", "未承認", "承認待ち"}
_TAG = re.compile(
    r"</?(?:a|b|i|u|s|em|strong|font|span|div|p|img|small|big)\b[^<>]*>", re.IGNORECASE
)
_BREAK = re.compile(r"(?:<br\s*/?>|</p>|</div>)\n?", re.IGNORECASE)
# Never change this, or a second run would import everything again.
_NAMESPACE = UUID("8d0c1f0e-5b0a-4c56-9a53-6e1b7a3f2c47")
_NUMBER_BITS = 48


class OldComment(NamedTuple):
    name: str
    body: str
    created_at: datetime
    # Whether the old site had deleted it, or never approved it.
    hidden: bool


def id_for(game: str, old_id: str) -> UUID:
    """The same old id always gives the same id, which is why a second run adds nothing.

    Numbers keep their order, so comments with the same date still read as they were written.
    """
    plain = unicodedata.normalize("NFKC", old_id)
    # A spreadsheet drops leading zeros, and may add a decimal point.
    if number := re.fullmatch(r"0*([0-9]{1,14})(\.0+)?", plain):
        of_the_game = uuid5(_NAMESPACE, game).int >> _NUMBER_BITS << _NUMBER_BITS
        return UUID(int=of_the_game + int(number[1]))
    return uuid5(_NAMESPACE, f"{game} {plain}")


def parent_for(game: str, cell: str) -> UUID | None:
    return None if cell.casefold() in _NOTHING else id_for(game, cell)


def read(cells: dict[str, str], *, html: bool) -> OldComment:
    """Raises ValidationError."""
    _require_unmangled(cells)
    body, name = (from_html(cells[each]) if html else cells[each] for each in ("body", "name"))
    body, name, hidden = body.replace("\r\n", "\n"), _on_one_line(name), _was_hidden(cells)
    if len(body) > LONGEST_COMMENT:
        problem = _("The text has %(length)d characters. Shorten it to %(longest)d.")
        raise ValidationError(problem % {"length": len(body), "longest": LONGEST_COMMENT})
    if writing.shows_nothing(body) and not hidden:
        raise ValidationError(headings.is_empty("body"))
    if len(name) > LONGEST_OLD_NAME:
        raise ValidationError(_("The name has over %d characters.") % LONGEST_OLD_NAME)
    if not cells["date"]:
        raise ValidationError(headings.is_empty("date"))
    created_at = dates.read(f"{cells['date']} {cells['time']}".rstrip())
    return OldComment(name, writing.cut_down_to_size(body), created_at, hidden)


def from_html(text: str) -> str:
    """What a reader of the old site saw."""
    # Python refuses to read a number of thousands of digits.
    text = re.sub(r"&#\d{20,}", "", text)
    return unescape(_TAG.sub("", _BREAK.sub("\n", text))).strip()


def _require_unmangled(cells: dict[str, str]) -> None:
    rounded = [cells[c] for c in ("id", "parent") if re.fullmatch(r"\d(\.\d+)?[eE]\+\d+", cells[c])]
    formulas = [cells[column] for column in ("name", "body") if cells[column] == "#NAME?"]
    if mangled := rounded + formulas:
        problem = _("A spreadsheet has turned a cell into “%s”. Use the file as it was exported.")
        raise ValidationError(problem % quoted(mangled[0]))


def _was_hidden(cells: dict[str, str]) -> bool:
    deleted, approved, status = (cells[c].casefold() for c in ("deleted", "approved", "status"))
    if status and status not in _SHOWN | _NOT_SHOWN:
        problem = _("The status “%s” could mean anything. Write public or hidden.")
        raise ValidationError(problem % quoted(cells["status"]))
    return deleted not in _NO or status in _NOT_SHOWN or bool(approved and approved not in _YES)


def _on_one_line(name: str) -> str:
    """Without what could turn the text beside it round. Emoji sequences need the joiner."""
    spaced = re.sub(r"[\t\r\n]+", " ", name)
    kept = "".join(c for c in spaced if c.isprintable() or c in "\u200d\u3000")
    return "" if writing.shows_nothing(kept) else writing.without_stacked_marks(kept.strip())
