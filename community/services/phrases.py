"""The moderators' phrases. A change made here reaches every process with its next screening."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import cast
from uuid import UUID, uuid4

from django.db import transaction

from community.models import Comment, Phrase, Switches
from community.screening import Phrases, Reason, contains_phrase, phrase_key
from community.services import searching, switches

# On SQLite, games wait while phrases are written, so the console changes no more than this at once.
AT_ONCE = 10_000


def current(switched: Switches | None = None) -> Phrases:
    """The lists, for `screen` and `screen_name`. They are read again only once they change."""
    return _load((switched or switches.current()).phrases_revision)


@transaction.atomic
def save(phrase: Phrase) -> None:
    """Add or change one, as from a ModelForm. Raises ValidationError if it is empty or listed."""
    _announce_change()
    phrase.key = phrase_key(phrase.text)
    phrase.full_clean(exclude=["key"])
    phrase.save()


@transaction.atomic
def save_all(phrases: Iterable[Phrase]) -> int:
    """Add unsaved phrases, all or none, and return how many distinct ones there were.

    One that is already listed, in any spelling, is overwritten: so this also moves a phrase to
    the allowed list. Raises ValidationError.
    """
    by_key = {}
    for phrase in phrases:
        phrase.key = phrase_key(phrase.text)
        phrase.clean_fields(exclude=["key"])
        if not phrase.key or "\x00" in phrase.text:
            phrase.clean()
        by_key[phrase.key] = phrase
    _announce_change()
    Phrase.objects.bulk_create(
        by_key.values(),
        batch_size=1000,
        update_conflicts=True,
        unique_fields=["key"],
        update_fields=["text", "kind", "reason", "note"],
    )
    return len(by_key)


@transaction.atomic
def delete(phrase_ids: Iterable[int]) -> int:
    _announce_change()
    return Phrase.objects.filter(id__in=set(phrase_ids)).delete()[0]


def public_comments_with(text: str, most: int | None = None) -> list[UUID]:
    """The ids of the public comments that a phrase would hit, newest first."""
    if not phrase_key(text):
        return []
    public = Comment.objects.filter(status=Comment.Status.PUBLIC).order_by("-created_at")
    likely = public.filter(searching.may_have_phrase("body", text)).values_list("id", "body")
    return list(islice((id for id, body in likely.iterator() if contains_phrase(body, text)), most))


def _announce_change() -> None:
    """Tell every process to load the lists again. The lock also makes changes take turns."""
    row = switches.lock()
    row.phrases_revision = uuid4()
    row.save(update_fields=["phrases_revision"])


@lru_cache(maxsize=1)
def _load(revision: UUID | None) -> Phrases:
    lists: dict[str, dict[str, Reason]] = {kind: {} for kind in Phrase.Kind.values}
    for text, kind, reason in Phrase.objects.values_list("text", "kind", "reason"):
        lists[kind][text] = cast(Reason, reason)
    return Phrases(lists["refused"], lists["suspect"], lists["allowed"])
