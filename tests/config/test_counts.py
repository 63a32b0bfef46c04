"""The stored counts agree with the rows, whoever writes those and however."""

from collections import Counter
from functools import partial
from random import Random
from threading import Barrier

import pytest
from django.core.management import call_command
from django.db import transaction

from community.models import Comment, CommentCount, Rating, ReplyCount
from config.base.counts import triggers
from config.base.counts.models import RowCount
from games.models import Match
from tests.console import rows
from tests.support.client import at_once

pytestmark = pytest.mark.usefixtures("database")


def assert_every_count_is_right():
    for model in RowCount.__subclasses__():
        stored = Counter()
        for *key, count in model.objects.values_list(*model.key, "count"):
            stored[tuple(key)] += count
        keys = model.source.objects.values_list(*model.key)
        assert stored == Counter(key for key in keys if None not in key), model


def test_any_mixture_of_writes():
    pick, people = Random(1), [rows.player() for _ in range(3)]
    threads = [rows.comment(game=game, author=people[0]) for game in ("sevens", "dobon")]
    match = rows.match(moves=0)

    def some():
        replies = Comment.objects.exclude(parent=None)
        return replies.filter(body__in=pick.sample("abcdef", 2))

    def reply():
        thread = pick.choice(threads)
        written = {"author": pick.choice(people), "body": pick.choice("abcdef")}
        return Comment(game=thread.game, parent=thread, **written)

    def rate():
        score = {"score": pick.randint(1, 5)}
        Rating.objects.update_or_create(score, player=pick.choice(people), game="dobon")

    writes = [
        lambda: Comment.objects.bulk_create(reply() for _ in range(4)),
        lambda: some().update(status=pick.choice(Comment.Status.values)),
        lambda: some().update(author=None, status="removed"),
        lambda: some().delete(),
        rate,
        lambda: Rating.objects.filter(player=pick.choice(people)).delete(),
        lambda: Match.objects.update(status=pick.choice(Match.Status.values)),
    ]
    for write in pick.choices(writes, k=40):
        with transaction.atomic():
            write()
            transaction.set_rollback(pick.random() < 0.2)
        assert_every_count_is_right()
    match.delete()
    Comment.objects.all().delete()
    assert_every_count_is_right()
    assert not ReplyCount.objects.exists()


def test_migrate_restores_lost_triggers_and_counts_what_they_missed():
    gone, thread = rows.comment(), rows.comment()
    triggers.remove()
    gone.delete()
    rows.comment(parent=thread, status="held")
    assert CommentCount.total(status="held") == 0
    call_command("migrate", verbosity=0, skip_checks=True)
    rows.comment(parent=thread)
    assert_every_count_is_right()


def test_writers_of_the_same_counts_in_opposite_orders_do_not_wait(postgresql):
    games, halfway = ["sevens", "dobon"], Barrier(2, timeout=10)
    for game in games:
        rows.comment(game=game)

    @transaction.atomic
    def write(order):
        for game in order:
            rows.comment(game=game)
            halfway.wait()

    at_once([partial(write, games), partial(write, games[::-1])])
    assert [CommentCount.total(game=game) for game in games] == [3, 3]
