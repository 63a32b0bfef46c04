"""One row of an old site's comments, read and checked."""

import re
import unicodedata
from datetime import datetime
from typing import NamedTuple
from uuid import UUID, uuid5

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from community.models.comments import LONGEST_COMMENT, LONGEST_OLD_NAME
from community.services import writing
from community.services.importing import dates
from community.services.importing.tables import Columns

COLUMNS = Columns(
    {
        "id": ("comment id", "コメントID", "投稿ID", "コメント番号", "投稿番号", "番号", "No"),
        "parent": (
            *("parent id", "reply to", "in reply to", "親", "親ID", "親番号", "親コメント"),
            *("親コメントID", "返信先", "返信先ID", "返信先番号", "返信元", "返信元ID"),
        ),
        "name": (
            *("nickname", "author", "user name", "名前", "お名前", "なまえ", "ニックネーム"),
            *("ハンドルネーム", "投稿者名", "投稿者", "ユーザー名"),
        ),
        "body": (
            *("text", "comment", "content", "message", "本文", "コメント本文", "コメント"),
            *("コメント内容", "投稿内容", "内容", "メッセージ"),
        ),
        "date": (
            *("created at", "posted at", "datetime", "timestamp", "投稿日時", "日時", "作成日時"),
            *("書き込み日時", "投稿日", "日付", "年月日"),
        ),
        "time": ("時刻", "投稿時刻", "時間"),
    },
    optional=("parent", "time"),
)
# What databases and spreadsheets write for "nothing".
_NO_PARENT = {"", "-", "null", "none", "nil", "nan", "n/a", "\\n", "なし"}
# Never change this, or a second run would import everything again.
_NAMESPACE = UUID("8d0c1f0e-5b0a-4c56-9a53-6e1b7a3f2c47")
_NUMBER_BITS = 48


class OldComment(NamedTuple):
    name: str
    body: str
    created_at: datetime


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
    return None if cell.casefold() in _NO_PARENT else id_for(game, cell)


def read(cells: dict[str, str]) -> OldComment:
    """Raises ValidationError."""
    body, name = cells["body"].replace("\r\n", "\n"), _on_one_line(cells["name"])
    if len(body) > LONGEST_COMMENT:
        problem = _("The text has %(length)d characters. Shorten it to %(longest)d.")
        raise ValidationError(problem % {"length": len(body), "longest": LONGEST_COMMENT})
    if writing.shows_nothing(body):
        raise ValidationError(_("%s is empty.") % "body")
    if len(name) > LONGEST_OLD_NAME:
        raise ValidationError(_("The name has over %d characters.") % LONGEST_OLD_NAME)
    if not cells["date"]:
        raise ValidationError(_("%s is empty.") % "date")
    created_at = dates.read(f"{cells['date']} {cells['time']}".rstrip())
    return OldComment(name, writing.cut_down_to_size(body), created_at)


def _on_one_line(name: str) -> str:
    """Without what could turn the text beside it round. Emoji sequences need the joiner."""
    spaced = re.sub(r"[\t\r\n]+", " ", name)
    kept = "".join(c for c in spaced if c.isprintable() or c in "\u200d\u3000")
    return "" if writing.shows_nothing(kept) else writing.without_stacked_marks(kept.strip())
