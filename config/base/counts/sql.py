"""The SQL that keeps a `RowCount` right, for PostgreSQL and for SQLite."""

from config.base.counts.models import RowCount

EVENTS = ("insert", "update", "delete")


class CountSql:
    """Every name in it comes from a model's definition, and none from a request."""

    def __init__(self, model: type[RowCount]) -> None:
        self.table, self.source = model._meta.db_table, model.source._meta.db_table
        self.key = [f'"{column}"' for column in model.key]
        self.sums = [f'"{column}"' for column in model.sums]
        self.amounts = ['"count"', *self.sums]
        self.columns = ", ".join(self.key + self.amounts)

    def trigger(self, event: str) -> str:
        return f"{self.table}_on_{event}"

    def recount(self) -> str:
        """Add rows that make up for any difference between the counts and the source.

        One statement sees both tables at the same moment, so writers can carry on meanwhile.
        """
        taken_back = ", ".join(self.key + [f"-{amount}" for amount in self.amounts])
        counted = f"SELECT {taken_back} FROM {self.table}"
        actual = f"SELECT {self._change('source', +1)} FROM {self.source} AS source"
        return f"INSERT INTO {self.table} ({self.columns}) {self._net(actual, counted)}"

    def _change(self, row: str, sign: int) -> str:
        """The columns that say what adding a source row, or taking it away, does to its count."""
        values = [f"{row}.{column} AS {column}" for column in self.key]
        values.append(f'{sign} AS "count"')
        values += [f"{sign} * COALESCE({row}.{column}, 0) AS {column}" for column in self.sums]
        return ", ".join(values)

    def _net(self, *changes: str) -> str:
        """A query that adds these changes up, and has a row for each key that they affect."""
        key, totals = ", ".join(self.key), [f"SUM({amount})" for amount in self.amounts]
        named = [f"SUM({amount}) AS {amount}" for amount in self.amounts]
        return f"""
            SELECT {key}, {", ".join(named)} FROM ({" UNION ALL ".join(changes)}) AS changes
            WHERE {self._has_key("changes")}
            GROUP BY {key} HAVING {" OR ".join(f"{total} <> 0" for total in totals)}
        """

    def _has_key(self, row: str) -> str:
        return " AND ".join(f"{row}.{column} IS NOT NULL" for column in self.key)

    def _same_key(self, row: str) -> str:
        return " AND ".join(f"{column} = {row}.{column}" for column in self.key)

    def _counted_columns(self, row: str) -> str:
        return ", ".join(f"{row}.{column}" for column in self.key + self.sums)

    def _is_empty(self) -> str:
        return " AND ".join(f"{amount} = 0" for amount in self.amounts)


class PostgresqlCountSql(CountSql):
    INSTALLED = "SELECT tgname FROM pg_trigger WHERE tgrelid = %s::regclass"

    def create(self) -> list[str]:
        """Inserts and deletes are counted once for a statement, so that a bulk load stays quick.

        Updates are counted row by row, so that one which changes no count runs no query. The
        function checks for that, since a WHEN clause would stop a migration widening the columns.
        """
        added = f"SELECT {self._change('added', +1)} FROM added"
        removed = f"SELECT {self._change('removed', -1)} FROM removed"
        moved = self._apply(
            f"SELECT {self._change('OLD', -1)}", f"SELECT {self._change('NEW', +1)}"
        )
        old, new = self._counted_columns("OLD"), self._counted_columns("NEW")
        if_changed = f"IF ({old}) IS DISTINCT FROM ({new}) THEN {moved} END IF;"
        return [
            *self._create("insert", "REFERENCING NEW TABLE AS added", self._apply(added)),
            *self._create("update", "FOR EACH ROW", if_changed),
            *self._create("delete", "REFERENCING OLD TABLE AS removed", self._apply(removed)),
        ]

    def drop(self) -> list[str]:
        return [f"DROP FUNCTION IF EXISTS {self.trigger(event)} CASCADE" for event in EVENTS]

    def _create(self, event: str, scope: str, body: str) -> list[str]:
        name = self.trigger(event)
        function = f"""
            CREATE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql AS $$
            DECLARE change record; free_id bigint;
            BEGIN {body} RETURN NULL; END $$
        """
        trigger = f"CREATE TRIGGER {name} AFTER {event} ON {self.source} {scope}"
        return [function, f"{trigger} EXECUTE FUNCTION {name}()"]

    def _apply(self, *changes: str) -> str:
        """A writer takes a row that nobody holds, or makes one, so it never waits or deadlocks."""
        values = ", ".join(f"change.{column}" for column in self.key + self.amounts)
        added = ", ".join(f"{amount} = {amount} + change.{amount}" for amount in self.amounts)
        return f"""
            FOR change IN {self._net(*changes)} LOOP
                SELECT id INTO free_id FROM {self.table} WHERE {self._same_key("change")}
                LIMIT 1 FOR UPDATE SKIP LOCKED;
                IF FOUND THEN
                    UPDATE {self.table} SET {added} WHERE id = free_id;
                    DELETE FROM {self.table} WHERE id = free_id AND {self._is_empty()};
                ELSE
                    INSERT INTO {self.table} ({self.columns}) VALUES ({values});
                END IF;
            END LOOP;
        """

    def recount(self) -> str:
        """The lock keeps out only a second recount, which would make the same correction again."""
        return f"LOCK TABLE {self.table} IN SHARE UPDATE EXCLUSIVE MODE; {super().recount()}"


class SqliteCountSql(CountSql):
    INSTALLED = "SELECT name FROM sqlite_master WHERE type = 'trigger' AND tbl_name = %s"

    def create(self) -> list[str]:
        add, remove = self._apply("NEW", +1), self._apply("OLD", -1)
        changed = f"WHEN ({self._counted_columns('OLD')}) IS NOT ({self._counted_columns('NEW')})"
        return [
            self._create("insert", "", add),
            self._create("update", changed, remove + add),
            self._create("delete", "", remove),
        ]

    def drop(self) -> list[str]:
        return [f"DROP TRIGGER IF EXISTS {self.trigger(event)}" for event in EVENTS]

    def _create(self, event: str, when: str, body: str) -> str:
        name = self.trigger(event)
        return f"CREATE TRIGGER {name} AFTER {event} ON {self.source} {when} BEGIN {body} END"

    def _apply(self, row: str, sign: int) -> str:
        rows = f"FROM {self.table} WHERE {self._same_key(row)}"
        added = [f'"count" = "count" + {sign}']
        added += [f"{each} = {each} + {sign} * COALESCE({row}.{each}, 0)" for each in self.sums]
        return f"""
            UPDATE {self.table} SET {", ".join(added)} WHERE id = (SELECT id {rows} LIMIT 1);
            INSERT INTO {self.table} ({self.columns}) SELECT {self._change(row, sign)}
            WHERE {self._has_key(row)} AND NOT EXISTS (SELECT 1 {rows});
            DELETE {rows} AND {self._is_empty()};
        """
