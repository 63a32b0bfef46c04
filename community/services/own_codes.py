"""Finds this server's own codes in a text. Whoever reads one could take a seat, or a player."""

import re
from collections import defaultdict

from community.screening import spelled
from community.screening.normalise import View
from community.screening.verdict import Span
from community.services import hooks, recovery_codes, transfer_codes
from config.base import codes

BLANK = "●●●"


def blanked(text: str) -> str:
    """The text with BLANK in place of each code that still works."""
    parts: list[str] = []
    done = 0
    for start, end in sorted(_spans(text)):
        if start >= done:
            parts += text[done:start], BLANK
        done = max(done, end)
    return "".join(parts) + text[done:]


def _spans(text: str) -> list[Span]:
    """Anything but Latin letters and digits may stand between a code's characters."""
    kinds = (
        (transfer_codes.LENGTH, transfer_codes.live_among),
        (recovery_codes.LENGTH, recovery_codes.live_among),
        (codes.INVITE_LENGTH, hooks.matches.open_invitations),
    )
    readings = spelled.readings(text)
    spans: list[Span] = []
    for length, live_among in kinds:
        if candidates := _candidates(readings, length):
            spans += [span for code in live_among(candidates) for span in candidates[code]]
    return spans


def _candidates(readings: list[View], length: int) -> dict[str, list[Span]]:
    """Every run of this many letters that could be a code, with the places where it was typed."""
    could_be_one = re.compile(f"(?=([{codes.ALPHABET}]{{{length}}}))")
    candidates = defaultdict(list)
    for letters in readings:
        for found in could_be_one.finditer(letters.text.upper()):
            candidates[found[1]].append(letters.span(*found.span(1)))
    return candidates
