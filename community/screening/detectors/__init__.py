"""Runs the detectors in order. If two refuse a text, the earlier one gives the reason.

A detector is a function that takes a `Comment` and yields a `Hit` for each thing that it finds.
"""

from collections.abc import Iterator

from community.screening.comment import Comment
from community.screening.detectors import (
    abuse_en,
    abuse_ja,
    address,
    contact,
    distress,
    meeting,
    names_en,
    names_ja,
    phone,
    posing,
    school,
    url,
)
from community.screening.verdict import Hit

_FOR_COMMENTS = (
    contact.find_emails,
    url.find,
    phone.find,
    contact.find,
    meeting.find,
    school.find,
    address.find,
    names_ja.find,
    names_en.find,
    abuse_ja.find,
    abuse_en.find,
    distress.find,
)
_FOR_NAMES = (
    *_FOR_COMMENTS,
    posing.find,
    names_ja.find_in_name,
    names_en.find_in_name,
    school.find_in_name,
    abuse_en.find_in_name,
)


def hits(comment: Comment, *, is_name: bool) -> Iterator[Hit]:
    for find in _FOR_NAMES if is_name else _FOR_COMMENTS:
        yield from find(comment)
