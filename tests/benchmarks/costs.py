"""Whether an action gets dearer as matches pile up or grow long, on PostgreSQL and Redis."""

from random import Random

import psycopg

from tests.benchmarks.reporting import cpu_seconds, figure, finish
from tests.support.cluster import Cluster
from tests.support.crowd import Bot, Crowd
from tests.support.positions import SEVENS_FIRST
from tests.support.processes import eventually

BOTS, MATCHES_EACH, ROUNDS = 20, 10, 4
SERVER = ("web", "postgres", "redis")


def cpu_ms(cluster, names, work):
    processes = [cluster.processes[name] for name in names]
    before = cpu_seconds(*processes)
    work()
    return (cpu_seconds(*processes) - before) * 1000


def sql(cluster, statement, *values):
    with psycopg.connect(cluster.database_url, autocommit=True) as connection:
        cursor = connection.execute(statement, values or None)
        return cursor.fetchone()[0] if cursor.description else None


def new_bots(cluster, count):
    bots = [Bot(cluster.urls, Random(seed), [], 0) for seed in range(count)]
    for bot in bots:
        bot.token = bot.call("POST", "/players")["token"]
    return bots


def act(bot, match, query=""):
    body = {"version": match["version"], "action": bot.choose(match["legal_actions"])}
    return bot.call("POST", f"/matches/{match['id']}/actions{query}", body)


def action_ms(cluster, tables):
    """The server's CPU for one action at each table. No worker runs meanwhile."""
    tables = [(bot, match) for bot, match in tables if match["legal_actions"]]
    return cpu_ms(cluster, SERVER, lambda: [act(*table) for table in tables]) / len(tables)


def against_baseline(cluster, bots, row):
    """Solo actions and baseline requests, in turns, so that the machine's drift cancels out."""
    actions = baselines = 0
    for _ in range(ROUNDS):
        tables = [(b, b.call("POST", "/matches", SEVENS_FIRST)) for b in bots * MATCHES_EACH]
        actions += action_ms(cluster, tables)
        posts = lambda t=tables: [bot.call("POST", "/baseline", row) for bot, _ in t]  # noqa: E731
        baselines += cpu_ms(cluster, SERVER, posts) / len(tables)
        sql(cluster, "UPDATE games_match SET due_at = NULL")
        cluster.redis.flushall()
    return actions / ROUNDS, baselines / ROUNDS


def finish_a_match(cluster):
    cluster.start("worker")
    with Crowd(cluster.urls, 1, think_seconds=0) as crowd:
        eventually(lambda: crowd.bots[0].turns)
        crowd.finish()
    cluster.stop("worker")


def store_matches(cluster, total):
    """Copies of a finished match, each with its last ten steps and its player."""
    have = sql(cluster, "SELECT count(*) FROM games_match")
    sql(
        cluster,
        f"""
        CREATE TEMP TABLE one AS SELECT * FROM games_match WHERE status = 'finished' LIMIT 1;
        CREATE TEMP TABLE m AS SELECT one.* FROM one, generate_series(1, {total - have});
        UPDATE m SET id = gen_random_uuid();
        INSERT INTO games_match SELECT * FROM m;
        INSERT INTO games_step (match_id, version, events, seat, action, actor)
        SELECT m.id, s.version, s.events, s.seat, s.action, s.actor FROM m, one, games_step s
        WHERE s.match_id = one.id AND s.version > one.version - 10;
        INSERT INTO games_participant (match_id, player_id, seat, "left", active)
        SELECT m.id, p.player_id, 0, false, false FROM m, one, games_participant p
        WHERE p.match_id = one.id
        """,
    )
    sql(cluster, "VACUUM ANALYZE")
    sql(cluster, "CHECKPOINT")


class LongMatch:
    """Ten rounds of Dobon among three people, who sometimes draw by choice so that it lasts."""

    def __init__(self, cluster):
        self.bots = new_bots(cluster, 3)
        settings = {"game": "dobon", "players": 3, "humans": 3, "rounds": 10, "preset": "house"}
        code = self.bots[0].call("POST", "/matches", settings)["invite_code"]
        for bot in self.bots:
            self.match = bot.call("POST", "/matches/join", {"invite_code": code})

    def play(self, actions):
        """Each action is one reading by the seat to move, and its request."""
        for _ in range(actions):
            turn = self.match["table"]["turn"]
            for bot in self.bots if turn is None else [self.bots[turn]]:
                view = bot.call("GET", f"/matches/{self.match['id']}")
                if legal := view["legal_actions"]:
                    stalling = [legal[-1]] if bot.random.random() < 0.2 else legal
                    self.match = act(bot, view | {"legal_actions": stalling})
                    break


def late_in_a_match(cluster):
    old = [LongMatch(cluster) for _ in range(3)]
    for match in old:
        match.play(450)
    new, spent = [LongMatch(cluster) for _ in range(3)], {"old": 0, "new": 0}
    for _ in range(4):
        for age, matches in (("old", old), ("new", new)):
            spent[age] += cpu_ms(cluster, SERVER, lambda each=matches: [m.play(25) for m in each])
    assert all(match.match["status"] == "playing" for match in old)
    ratio = spent["old"] / spent["new"]
    figure("Actions 451 to 550 of a match, as a multiple of 1 to 100", ratio, "x", 1.2)


def main():
    baseline = {"DJANGO_SETTINGS_MODULE": "tests.benchmarks.baseline.settings"}
    with Cluster(["web"], **baseline) as cluster:
        finish_a_match(cluster)
        bots = new_bots(cluster, BOTS)
        row, ratios = {"id": bots[0].call("PUT", "/baseline")}, []
        for stored in (10_000, 100_000):
            store_matches(cluster, stored)
            action, bare = against_baseline(cluster, bots, row)
            ratios.append(action / bare)
            figure(f"A human's action, with {stored:,} matches stored", action, "ms")
            figure(f"  as a multiple of the baseline's {bare:.2f} ms", ratios[-1], "x", 1.5)
        figure("Ten times the matches, as a multiple", ratios[1] / ratios[0], "x", 1.2)
        late_in_a_match(cluster)
    finish()


if __name__ == "__main__":
    main()
