"""Finds this server's own codes in a text. Whoever reads one could take a seat, or a player."""

import re

from community.screening import spelled
from community.screening.verdict import Span
from community.services import hooks, transfer_codes
from config.base import codes


def find(text: str) -> Span | None:
    """Where a code that still works was typed, whatever stands between its characters."""
    kinds = (
        (transfer_codes.LENGTH, transfer_codes.live_among),
        (codes.INVITE_LENGTH, hooks.matches.open_invitations),
    )
    readings = spelled.readings(text)
    for length, live_among in kinds:
        could_be_one = re.compile(f"(?=([{codes.ALPHABET}]{{{length}}}))")
        possible = {
            found[1]: letters.span(*found.span(1))
            for letters in readings
            for found in could_be_one.finditer(letters.text.upper())
        }
        if possible and (live := live_among(possible)):
            return possible[live[0]]
    return None
