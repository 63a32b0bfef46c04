"""The headings under which old sites keep each column, the likeliest to be meant first."""

from django.utils.translation import gettext as _

OF_COMMENTS = {
    "id": """id, comment id,
        コメントID, 投稿ID, コメント番号, 投稿番号, 記事番号, レス番号, 番号, No""",
    "parent": """parent, parent id, parent comment id, comment parent, pid, reply to, in reply to,
        親, 親ID, 親番号, 親コメント, 親コメントID, 親記事, 親記事番号,
        返信先, 返信先ID, 返信先番号, 返信元, 返信元ID, レス先""",
    # Where a site has both, the plain name may be the real one.
    "name": """nickname, ニックネーム, ハンドルネーム, handle, display name, 表示名,
        name, author, author name, comment author, user name,
        名前, お名前, なまえ, 投稿者名, 投稿者, ユーザー名""",
    "body": """body, text, comment, content, comment content, message,
        本文, コメント本文, コメント, コメント内容, 投稿内容, 内容, メッセージ""",
    "date": """date, created at, posted at, comment date, datetime, timestamp,
        投稿日時, 日時, 作成日時, 書き込み日時, 投稿日, 日付, 年月日""",
    "time": "time, 時刻, 投稿時刻, 時間",
    "deleted": """deleted, is deleted, deleted at, del flg, del flag, delete flag, hidden,
        is hidden, 削除, 削除済み, 削除フラグ, 削除日時, 非表示, 非公開""",
    "approved": """approved, is approved, comment approved, visible, is visible, is public, 承認,
        承認済み, 承認フラグ, 公開, 公開フラグ, 表示, 表示フラグ""",
    "status": "status, state, 状態, ステータス, 公開状態",
}
OF_RELEASES = {
    "version": "version, ver, バージョン, 版",
    "date": "date, released at, 日付, 更新日, リリース日, 公開日, 日時, 年月日",
    "ja": "ja, notes ja, japanese, jp, 日本語, 更新内容, 変更内容, 内容, 本文",
    "en": "en, notes en, english, 英語",
}


def label(column: str) -> str:
    """What a message calls the column. It is a heading that works, in the reader's language."""
    labels = {"name": _("name"), "body": _("body"), "date": _("date"), "ja": _("ja"), "en": _("en")}
    return labels.get(column, column)


def is_empty(column: str) -> str:
    return _("%s is empty.") % label(column)
