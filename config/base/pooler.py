"""Keeps Tefuda's timeouts in force behind a pooler in transaction mode, such as PgBouncer.

A pooler refuses them as a start-up parameter, and a `SET` reaches only one of its connections. So
they are made the defaults of our role in our database, which costs a transaction nothing.
"""

from django.conf import settings
from django.db.backends.base.base import BaseDatabaseWrapper
from psycopg import Connection, sql

# Any number will do, as long as every process takes the same advisory lock.
_LOCK = 0x7E_F0DA


def ensure_timeouts(connection: BaseDatabaseWrapper, **_: object) -> None:
    """Receives `connection_created`. A timeout that the operator has set is left alone."""
    if connection.vendor != "postgresql":
        return
    raw = connection.connection
    try:
        # One transaction stays on one of the pooler's connections.
        with raw.transaction():
            for name, value in settings.DATABASE_TIMEOUTS.items():
                if _setting(raw, name) == "0" and _setting(raw, "transaction_read_only") == "off":
                    _make_default(raw, name, value)
    except Exception:
        # Django would keep this connection, and the timeouts would never be tried again.
        connection.close()
        raise


def _setting(raw: Connection, name: str) -> str:
    [(value,)] = raw.execute("SELECT current_setting(%s)", [name])
    return str(value)


def _make_default(raw: Connection, name: str, value: str) -> None:
    # Processes start together, and PostgreSQL fails the second of two changes to one role.
    raw.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])
    # The pooler may know the database by another name.
    [(database,)] = raw.execute("SELECT current_database()")
    change = sql.SQL("SET {} = {}").format(sql.Identifier(name), value)
    role = sql.SQL("ALTER ROLE SESSION_USER IN DATABASE {} ").format(sql.Identifier(database))
    raw.execute(role + change)
    # A default reaches only the connections that are opened after it.
    raw.execute(change)
