"""Codes that people read out and type: invitations and transfers."""

import re
import secrets
import unicodedata

# 0, 1, I, L, O and U are left out, because people mistake them for each other or for V. Each
# character carries 4.9 bits.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
INVITE_LENGTH = 9
# A Japanese keyboard types ー for a hyphen.
_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015\u2212ー\u200b]")


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def as_issued(typed: str) -> str:
    """Normalise a typed code, whatever its letter case, width, spaces or hyphens."""
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", typed)).upper()
