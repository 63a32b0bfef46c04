"""The room that a finished one-round match takes, and what a large purge does to play on SQLite."""

import argparse
import sqlite3
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import psycopg

from tests.benchmarks.reporting import figure, finish, percentile
from tests.support.cluster import Cluster
from tests.support.crowd import Bot, Crowd
from tests.support.processes import Web, eventually

SETTINGS = {"TEFUDA_RATE_LIMITS": "off"}
TARGET_KB, PURGED = 10, 20_000


def on_postgresql(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchone()[0] if cursor.description else None


def open_sqlite(folder):
    return closing(sqlite3.connect(Path(folder) / ".tefuda/tefuda.sqlite3", isolation_level=None))


def on_sqlite(folder, statement):
    with open_sqlite(folder) as connection:
        return connection.execute(statement).fetchone()[0]


def postgresql_bytes(sql):
    """Every table with its indexes. Dead rows are left out, since their room is used again."""
    sql("VACUUM FULL")
    return int(sql("SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables"))


def sqlite_bytes(sql):
    """Every page in use, however empty. The file is not compacted."""
    return (sql("PRAGMA page_count") - sql("PRAGMA freelist_count")) * sql("PRAGMA page_size")


def new_people(url, count):
    bots = [Bot([url], Random(seed), [], 0) for seed in range(count)]
    for bot in bots:
        bot.token = bot.call("POST", "/players")["token"]
    return bots


def play_solo(bot, game):
    bot.settings = [{"game": game, "players": 4, "rounds": 1}]
    bot.play(Crowd([], 0, 0))


def play_together(bots, game):
    settings = {"game": game, "players": 4, "humans": 4, "rounds": 1}
    code = bots[0].call("POST", "/matches", settings)["invite_code"]
    for bot in bots[1:]:
        match = bot.call("POST", "/matches/join", {"invite_code": code})
    path = f"/matches/{match['id']}"
    while match["status"] == "playing":
        turn = match["table"]["turn"]
        for bot in bots if turn is None else [bots[turn]]:
            match = bot.call("GET", path)
            if match["legal_actions"]:
                body = {"version": match["version"], "action": bot.choose(match["legal_actions"])}
                match = bot.call("POST", f"{path}/actions", body)
                break


def sizes(name, url, sql, bytes_used, matches):
    bots = new_people(url, 4)
    ways = {"solo": partial(play_solo, bots[0]), "four humans": partial(play_together, bots)}
    for game in ("sevens", "dobon"):
        for way, play in ways.items():
            before = bytes_used(sql)
            for _ in range(matches):
                play(game)
            eventually(lambda: not sql("SELECT count(*) - count(packed_format) FROM games_match"))
            each = (bytes_used(sql) - before) / matches / 1000
            figure(f"{name}, {game}, {way} (mean of {matches})", each, "kB", TARGET_KB)


def store_old_copies(folder):
    """Copies of the one stored match, which is not packed, as an earlier release leaves them."""
    with open_sqlite(folder) as connection:
        connection.executescript(f"""
            BEGIN;
            UPDATE games_match SET created_at = '2020-01-01', changed_at = '2020-01-01';
            CREATE TEMP TABLE ids AS
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {PURGED})
            SELECT lower(hex(randomblob(16))) AS copy FROM n;
        """)
        for table, key in [("match", "id"), ("step", "match_id"), ("participant", "match_id")]:
            columns = [row[1] for row in connection.execute(f"PRAGMA table_info(games_{table})")]
            values = [{"id": "NULL", key: "copy"}.get(each, f'"{each}"') for each in columns]
            copies = f"SELECT {', '.join(values)} FROM ids CROSS JOIN games_{table}"
            connection.execute(f"INSERT INTO games_{table} {copies}")
        connection.execute("COMMIT")


def turns_ms(web, seconds):
    with Crowd([web.url], 10, think_seconds=1) as crowd:
        time.sleep(seconds)
        times = [each * 1000 for each in crowd.turn_seconds(0)]
    assert not crowd.faults, crowd.faults[:3]
    return times


def first_purge(seconds):
    old = "SELECT count(*) FROM games_match WHERE created_at < '2021-01-01'"
    with tempfile.TemporaryDirectory() as folder:
        with Web(folder, **SETTINGS) as web:
            play_solo(new_people(web.url, 1)[0], "sevens")
            web.stop()
        with tempfile.TemporaryDirectory() as empty, Web(empty, **SETTINGS) as web:
            usual = turns_ms(web, seconds)
        store_old_copies(folder)
        with Web(folder, **SETTINGS, TEFUDA_KEEP_MATCHES_DAYS="30") as web:
            during = turns_ms(web, seconds)
            left = on_sqlite(folder, old)
    assert 0 < left < PURGED, "the purge must be under way throughout"
    figure("Ten players' median turn on SQLite", median(usual), "ms")
    figure(f"  while {PURGED:,} matches are purged and packed", median(during), "ms")
    figure("  as a multiple", median(during) / median(usual), "x", 2)
    figure("  99th percentile, usually", percentile(usual, 99), "ms")
    figure("  99th percentile, meanwhile", percentile(during, 99), "ms")
    figure("  matches purged in a second", (PURGED + 1 - left) / seconds, "")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=50, help="of each kind; 0 measures no size")
    parser.add_argument("--seconds", type=int, default=20, help="of play beside the purge")
    options = parser.parse_args()
    if options.matches:
        with Cluster(["web", "worker", "sweeper"], **SETTINGS) as cluster:
            sql = partial(on_postgresql, cluster.database_url)
            sizes("PostgreSQL", cluster.urls[0], sql, postgresql_bytes, options.matches)
        with tempfile.TemporaryDirectory() as folder, Web(folder, **SETTINGS) as web:
            sizes("SQLite", web.url, partial(on_sqlite, folder), sqlite_bytes, options.matches)
    first_purge(options.seconds)
    finish()


if __name__ == "__main__":
    main()
