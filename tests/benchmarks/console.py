"""Queries and time of the console's lists, at 100 and at 100,000 comments.

    python -m tests.benchmarks.console

It makes a throwaway database: SQLite, or PostgreSQL if DATABASE_URL is set. The time is the
median of five openings, from the request to the finished HTML. Run it on an idle machine.
"""

import os
import random
import sys
from datetime import timedelta
from statistics import median
from time import perf_counter, process_time
from uuid import uuid4

import django

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()

from django.db import connection
from django.test.utils import CaptureQueriesContext, setup_databases, teardown_databases
from django.utils import timezone

from community import models
from games.models import Match
from tests.console import rows
from tests.console.staff import signed_in

SIZES = (100, 100_000)
TARGET_MS = 300
PAGES = {
    "Home": "/admin/",
    "Home, 26 weeks": "/admin/?period=weeks",
    "Queue": "/admin/queue/",
    "Queue, held": "/admin/queue/?show=held",
    "Queue, names": "/admin/queue/names/",
    "Comments": "/admin/community/comment/",
    "Comments, filtered": "/admin/community/comment/?game__exact=dobon&status__exact=public",
    "Comments, searched": "/admin/community/comment/?q=ジョーカー",
    "Comments, not found": "/admin/community/comment/?q=https://spam.example/free-gift",
    "Players": "/admin/community/player/",
    "Decisions": "/admin/community/decision/",
    "Refusals": "/admin/community/refusal/",
    "Phrases": "/admin/community/phrase/",
    "Bug reports": "/admin/community/bugreport/",
    "Matches": "/admin/games/match/",
    "Releases": "/admin/community/release/",
    "Notices": "/admin/community/notice/",
}
BODIES = [
    "たのしかった！またやりたい",
    "ジョーカーの使いどころがむずかしい",
    "I finally won a round!",
]
GAMES = ["sevens", "dobon"]


def add_comments(count):
    """With a tenth as many players, matches, refusals and so on, all within the charts' 30 days."""
    pick, now = random.Random(count), timezone.now()

    def make(model, how_many, fields):
        return model.objects.bulk_create((model(**fields(n)) for n in range(how_many)), 2000)

    def dated(n, field="created_at"):
        return {"game": GAMES[n % 2], field: now - timedelta(days=pick.uniform(0, 29))}

    def written(n):
        return {"author": pick.choice(players), "body": BODIES[n % 3], **dated(n)}

    def reply(n):
        parent = pick.choice(threads)
        queued = {"attention": "reported", "status": "held"} if n % 4 == 0 else {}
        return written(n) | {"parent": parent, "game": parent.game} | queued

    def about(n):
        return {"player": players[n], **dated(n)}

    tenth = count // 10
    players = make(models.Player, tenth, lambda n: {"name": f"たぬき{n}"})
    threads = make(models.Comment, count - 2 * tenth, written)
    replies = make(models.Comment, 2 * tenth, reply)
    flag = {"reporter": players[0], "reason": "abuse"}
    make(models.CommentFlag, tenth, lambda n: {"comment": replies[n], "trusted": True, **flag})
    make(models.NameFlag, -(-tenth // 10), lambda n: {"player": players[n], **flag})
    make(models.Rating, tenth, lambda n: {"player": players[n], "score": 4, **dated(n, "rated_at")})
    decided = {"action": "approve", "batch": uuid4(), "moderator_name": "moderator"}
    make(models.Decision, tenth, lambda n: {"comment": threads[n], **decided, **about(n)})
    refused = {"kind": "comment", "text": BODIES[0], "reason": "abuse"}
    make(models.Refusal, tenth, lambda n: refused | about(n))
    reported = {"body": BODIES[1], "game_version": "1.0.0", "browser": "Chrome 120"}
    make(models.BugReport, tenth, lambda n: reported | about(n))
    make(models.Phrase, tenth, lambda n: {"text": f"ぽこ{n}", "key": f"ぽこ{count}の{n}"})
    played = Match.objects.values().get(id=rows.match().id)
    make(Match, tenth, lambda n: played | {"id": uuid4(), **dated(n)})


def measure(client, address):
    with CaptureQueriesContext(connection) as queries:
        assert client.get(address).status_code == 200
    made, times, cpu_times = len(queries), [], []
    for _ in range(5):
        start, cpu_start = perf_counter(), process_time()
        client.get(address)
        times.append(1000 * (perf_counter() - start))
        cpu_times.append(1000 * (process_time() - cpu_start))
    return made, median(times), median(cpu_times)


def run():
    client, results = signed_in("administrator"), []
    for size in SIZES:
        add_comments(size - models.Comment.objects.count())
        if connection.vendor == "postgresql":  # As autovacuum would, soon after.
            connection.cursor().execute("VACUUM ANALYZE")
        results.append({name: measure(client, address) for name, address in PAGES.items()})
    print(f"{connection.vendor}: at {SIZES[0]:,} and at {SIZES[1]:,} comments")
    met = True
    for name in PAGES:
        (few, quick, _), (many, slow, cpu) = (result[name] for result in results)
        fine = few == many and slow <= TARGET_MS
        met &= fine
        note = "" if fine else f"  MISSED: the same queries, in {TARGET_MS} ms"
        times = f"{quick:6.0f} and {slow:4.0f} ms ({cpu:3.0f} ms of this process's CPU)"
        print(f"{name:20} {few:3} and {many:3} queries {times}{note}")
    time_the_heavy_work(client)
    return met


def time_the_heavy_work(client):
    ids = " ".join(map(str, models.Comment.objects.values_list("id", flat=True)[:500]))
    phrase = {"text": "ジョーカー", "kind": "refused", "reason": "abuse", "preview": ""}
    for name, address, form, status in [
        ("Removing 500", "/admin/decide/", {"do": "remove", "ids": ids}, 302),
        ("Previewing a phrase", "/admin/community/phrase/add/", phrase, 200),
        ("Previewing, no hits", "/admin/community/phrase/add/", phrase | {"text": "noob"}, 200),
    ]:
        start, cpu_start = perf_counter(), process_time()
        assert client.post(address, form).status_code == status
        took, cpu = perf_counter() - start, process_time() - cpu_start
        print(f"{name:20} {took:.2f} s, once ({cpu:.2f} s of this process's CPU)")


def main():
    databases = setup_databases(verbosity=0, interactive=False, serialized_aliases=[])
    try:
        return 0 if run() else 1
    finally:
        teardown_databases(databases, verbosity=0)


if __name__ == "__main__":
    sys.exit(main())
