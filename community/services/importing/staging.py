"""Sorts a file's comments into threads in a temporary SQLite file, which takes little memory."""

import sqlite3
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from community.services.importing.old_comments import OldComment

_TABLES = """
    CREATE TABLE comment (
        line INTEGER PRIMARY KEY, id TEXT UNIQUE, parent TEXT, parent_as_written TEXT,
        name TEXT, body TEXT, created_at TEXT, hidden INTEGER
    );
    CREATE INDEX by_parent ON comment (parent);
    CREATE TABLE placed (line INTEGER PRIMARY KEY, thread TEXT);
"""
_PARENT_IS_OUTSIDE = "parent NOT IN (SELECT id FROM comment)"
# A reply to a reply joins the thread of the first comment, because threads have one level.
_PLACE = f"""
    WITH RECURSIVE reached (line, id, thread) AS (
        SELECT line, id, parent FROM comment WHERE parent IS NULL OR {_PARENT_IS_OUTSIDE}
        UNION ALL
        SELECT comment.line, comment.id, coalesce(thread, reached.id)
        FROM comment JOIN reached ON comment.parent = reached.id
    )
    INSERT INTO placed SELECT line, thread FROM reached
"""


class Staged(NamedTuple):
    line: int
    id: UUID
    thread: UUID | None
    comment: OldComment


class Staging:
    def __init__(self) -> None:
        self._db = sqlite3.connect("")  # With no name, SQLite deletes the file when it is closed.
        self._db.executescript(_TABLES)
        self.count = 0

    def close(self) -> None:
        self._db.close()

    def add(
        self, line: int, id: UUID, parent: UUID | None, as_written: str, comment: OldComment | None
    ) -> int | None:
        """Returns the line of another comment with this id, if any. An exact copy is dropped.

        A faulty line is added with no comment, so that its replies aren't blamed as well.
        """
        content: tuple[object, ...] = (None,) * len(OldComment._fields)
        if comment:
            content = comment.name, comment.body, comment.created_at.isoformat(), comment.hidden
        values = (parent and parent.hex, *content)
        sql = "SELECT line, parent, name, body, created_at, hidden FROM comment WHERE id = ?"
        if earlier := self._db.execute(sql, [id.hex]).fetchone():
            return None if earlier[1:] == values else int(earlier[0])
        row = (line, id.hex, values[0], as_written, *content)
        self._db.execute("INSERT INTO comment VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
        self.count += 1
        return None

    def drop_parent_if_absent(self, parent: UUID) -> None:
        sql = f"UPDATE comment SET parent = NULL WHERE parent = ? AND {_PARENT_IS_OUTSIDE}"
        self._db.execute(sql, [parent.hex])

    def outside_parents(self) -> Iterator[tuple[int, UUID, str]]:
        """Each line whose parent is not in the file, that parent's id, and how it was written."""
        sql = f"SELECT line, parent, parent_as_written FROM comment WHERE {_PARENT_IS_OUTSIDE}"
        for line, parent, as_written in self._db.execute(f"{sql} ORDER BY line"):
            yield line, UUID(parent), as_written

    def place(self) -> Iterator[int]:
        """Find each comment's thread. Gives the lines whose parents go round in a circle."""
        self._db.execute(_PLACE)
        sql = "SELECT line FROM comment WHERE line NOT IN (SELECT line FROM placed) ORDER BY line"
        return (line for (line,) in self._db.execute(sql))

    def placed(self, *, replies: bool) -> Iterator[Staged]:
        sql = f"""
            SELECT line, id, thread, name, body, created_at, hidden
            FROM comment JOIN placed USING (line)
            WHERE thread IS {"NOT NULL" if replies else "NULL"} ORDER BY line
        """
        for line, id, thread, name, body, created_at, hidden in self._db.execute(sql):
            comment = OldComment(name, body, datetime.fromisoformat(created_at), bool(hidden))
            yield Staged(line, UUID(id), UUID(thread) if thread else None, comment)
