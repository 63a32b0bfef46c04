"""The rows of a service that grows. What is rare is also old, so that a scan would find it last."""

from datetime import timedelta
from itertools import count
from typing import NamedTuple

from django.db import connection
from django.utils import timezone

from community.models import Block, Rating
from community.services import tokens
from games.models import Match, Participant
from games.services import creating
from tests.benchmarks import bulk
from tests.console import rows

# Each rare kind of row has enough to fill a page.
RARE = range(50)
STRANGERS = 1


class Size(NamedTuple):
    own_matches: int
    matches: int
    replies: int
    comments: int
    players: int


class GrownService:
    def __init__(self):
        self.long_ago = timezone.now() - timedelta(days=400)
        self.lately = timezone.now() - timedelta(days=60)
        self.size, self._series = Size(0, 0, 0, 0, 0), count(100)
        names = ("regular", "quitter", "stranger")
        self.regular, self.quitter, self.stranger = (
            rows.player(name, created_at=self.long_ago) for name in names
        )
        self.wary = rows.player("wary", created_at=self.long_ago)
        self.tokens = {each: tokens.issue(each) for each in (self.regular, self.quitter, self.wary)}
        # Each of these has a long history, and wary's requests must read none of it.
        Block.objects.create(blocker=self.wary, blocked=self.quitter)
        Block.objects.create(blocker=self.regular, blocked=self.wary)
        self.others_block = Block.objects.create(blocker=self.stranger, blocked=rows.player("pest"))
        self.rating = Rating.objects.create(
            player=self.stranger, game="sevens", score=4, rated_at=self.long_ago
        )
        self._add_rare_matches()
        self._add_rare_comments()

    def grow_to(self, size):
        new = Size(*map(range, self.size, size))
        self.size = size
        bulk.copy(self.stranger, new.players, id=bulk.uuid(STRANGERS))
        bulk.copy(self.rating, new.players, player_id=bulk.uuid(STRANGERS), score="1 + n % 5")
        anyone = bulk.uuid(STRANGERS, f"n % {size.players}")
        self._add_dated(self.others_block, new.players, self.lately, blocker_id=anyone)
        self._add_dated(self.blocked_reply, new.replies, self.lately)
        self._add_matches(self.own_finished, new.own_matches, self.lately)
        self._add_matches(self.quit, new.own_matches, self.lately)
        self._add_matches(self.others_finished, new.matches, self.lately, player_id=anyone)
        self._add_dated(self.old_thread, new.comments, self.long_ago, author_id=anyone)
        self._add_dated(self.own_comment, new.replies, self.long_ago)
        self._add_dated(self.reply, new.replies, self.lately, author_id=anyone)
        self._add_dated(self.bug_report, new.replies, self.long_ago)

    def settle(self):
        """As autovacuum would, soon after. Nothing ever analyses an embedded database."""
        if connection.vendor == "postgresql":
            connection.cursor().execute("VACUUM ANALYZE")

    def _add_rare_matches(self):
        self.own_finished = self._match("sevens", self.regular, moves=None)
        # No request reads these matches' cards, and they load far more quickly without them.
        self.others_finished = self._match(
            "sevens", self.stranger, status="finished", public=True, state=None, results=[]
        )
        self.quit = self._match("sevens", self.quitter, status="abandoned")
        self.own_playing = self._match("sevens", self.regular)
        invited = creating.Settings("sevens", players=4, rounds=1, rules={}, humans=3)
        self.invite_code = creating.create(self.stranger.id, invited).invite_code
        for rare in (
            self._match("dobon", self.regular, status="finished"),
            self._match("sevens", self.regular, status="abandoned"),
            self.own_playing,
            self._match("dobon", self.stranger, public=True),
            self._match("dobon", self.stranger, public=True, status="waiting"),
        ):
            self._add_matches(rare, RARE, self.long_ago)

    def _match(self, game, player, moves=0, **fields):
        match = rows.match(game, player, moves=moves)
        over = match.over or fields.get("status") in Match.OVER
        due_at = None if over else timezone.now() + timedelta(days=1)
        Match.objects.filter(id=match.id).update(created_at=self.long_ago, due_at=due_at, **fields)
        Participant.objects.filter(match=match).update(active=not over)
        return match

    def _add_matches(self, match, numbers, start, **participant):
        ids = bulk.uuid(next(self._series))
        bulk.copy(match, numbers, id=ids, created_at=bulk.seconds_after(start))
        # They are left outside the archive, as an earlier release would write them.
        own = Participant.objects.get(match=match)
        bulk.copy(own, numbers, match_id=ids, ended_as="''", against="NULL", **participant)

    def _add_rare_comments(self):
        def comment(author, when, **fields):
            return rows.comment(author=author, created_at=when, **fields)

        self.old_thread = comment(self.stranger, self.long_ago)
        self.own_comment = comment(self.regular, self.long_ago)
        self.bug_report = rows.bug_report(player=self.regular, created_at=self.long_ago)
        self._add_dated(comment(self.stranger, self.long_ago, game="dobon"), RARE, self.long_ago)
        self.long_thread = comment(self.stranger, self.lately)
        self.reply = comment(self.stranger, self.lately, parent=self.long_thread)
        self.blocked_reply = comment(self.quitter, self.lately, parent=self.long_thread)
        comment(self.regular, self.lately, parent=self.long_thread, status="held")
        for number in range(20):
            when = self.lately - timedelta(minutes=number + 1)
            thread = comment(self.stranger, when, status="removed" if number % 5 else "public")
            comment(self.stranger, timezone.now(), parent=thread)

    def _add_dated(self, row, numbers, start, **values):
        ids = bulk.uuid(next(self._series))
        bulk.copy(row, numbers, id=ids, created_at=bulk.seconds_after(start), **values)
