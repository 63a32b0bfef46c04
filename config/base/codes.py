"""Codes that people read out and type: invitations and transfers."""

import re
import secrets
import unicodedata

# No 0, 1, I, L, O or U, which are taken for one another or for V. Each character has 4.9 bits.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
# A Japanese keyboard types ー for a hyphen.
_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015\u2212ー\u200b]")


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def as_issued(typed: str) -> str:
    """A code in any letter case or width, with spaces or hyphens, as it was issued."""
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", typed)).upper()
