"""Screens what players write, and says whether to accept it, publish and flag it, or refuse it.

`normalise` and `comment` prepare several forms of the text. The `detectors` and the moderators'
`phrases` each report hits in those forms. What they don't refuse goes to the `model`, and `judge`
turns it all into one verdict. Nothing here uses Django. docs/screening.md describes what is caught.
"""

from community.screening.judge import Learned, screen, screen_name
from community.screening.messages import MESSAGES, NAME_MESSAGES
from community.screening.phrases import NO_PHRASES, Phrases, contains_phrase, phrase_key
from community.screening.verdict import KINDS, REASONS, Reason, Strictness, Verdict

__all__ = [
    "KINDS",
    "MESSAGES",
    "NAME_MESSAGES",
    "NO_PHRASES",
    "REASONS",
    "Learned",
    "Phrases",
    "Reason",
    "Strictness",
    "Verdict",
    "contains_phrase",
    "phrase_key",
    "screen",
    "screen_name",
]
