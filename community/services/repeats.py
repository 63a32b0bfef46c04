"""Spots one text that several new guests post, which is how a spammer gets round the limits."""

import re
from datetime import timedelta
from hashlib import sha256

from django.db.models import QuerySet
from django.utils import timezone

from community.models import Comment
from community.screening import phrase_key
from community.services.studio import news

WINDOW = timedelta(days=1)
# The comment of the third guest is held, and so is every later one.
GUESTS = 3
# A class that starts together writes たのしかった many times over, so a short text is no repeat.
# A Latin letter counts as half of one, and a greeting as none.
FEWEST_LETTERS = 10
_GREETINGS = re.compile(
    "よろしく|宜しく|お(?:ねが|願)い(?:いた)?します|ありがとう|おめでとう|ございま(?:す|した)"
    "|(?:はじ|初)めまして|あけまして|こんにちは|こんばんは|おはよう|お(?:つか|疲)れ(?:さま|様)(?:でした)?"
)


def fingerprint(body: str) -> str:
    """The same for texts that differ only in width, kana, spacing or emoji. Empty if short."""
    letters = "".join(filter(str.isalnum, phrase_key(body)))
    length = sum(0.5 if letter.isascii() else 1 for letter in _GREETINGS.sub("", letters))
    return sha256(letters.encode()).hexdigest()[:16] if length >= FEWEST_LETTERS else ""


def is_repeat(comment: Comment) -> bool:
    """A text that a moderator has approved may be repeated."""
    if not comment.fingerprint:
        return False
    others = _copies(comment).exclude(author=comment.author_id).values("author").distinct()
    return (
        len(others[: GUESTS - 1]) == GUESTS - 1
        and not _copies(comment).filter(approved=True).exists()
    )


def queue_earlier_copies(comment: Comment) -> None:
    """They stay public, so that nobody can hide a comment by copying it."""
    unseen = _copies(comment).filter(status=Comment.Status.PUBLIC, attention="")
    # One that is locked is being decided on, and waiting for it could deadlock.
    ids = list(unseen.select_for_update(skip_locked=True, no_key=True).values_list("id", flat=True))
    Comment.objects.filter(id__in=ids).update(attention=Comment.Attention.REPEATED)
    news.comments_joined_the_queue(ids)


def _copies(comment: Comment) -> QuerySet[Comment]:
    # SQLite uses the partial index only if the query repeats its condition.
    recent = Comment.objects.exclude(fingerprint="").filter(created_at__gt=timezone.now() - WINDOW)
    return recent.filter(fingerprint=comment.fingerprint)
