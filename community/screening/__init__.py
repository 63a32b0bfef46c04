"""Screening of what players write: accept it, publish and flag it, or refuse it. No Django."""

from community.screening.judge import screen, screen_name
from community.screening.messages import MESSAGES, NAME_MESSAGES
from community.screening.phrases import NO_PHRASES, Phrases, contains_phrase, phrase_key
from community.screening.verdict import REASONS, Reason, Verdict

__all__ = [
    "MESSAGES",
    "NAME_MESSAGES",
    "NO_PHRASES",
    "REASONS",
    "Phrases",
    "Reason",
    "Verdict",
    "contains_phrase",
    "phrase_key",
    "screen",
    "screen_name",
]
