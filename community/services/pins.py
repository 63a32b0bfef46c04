"""Hashing an adult's PIN."""

import unicodedata

from django.contrib.auth.hashers import PBKDF2PasswordHasher

_HASHER = PBKDF2PasswordHasher()
# A tenth of a password's, since any guest can make a request thread do this work. More would buy
# little: there are so few PINs that what protects one is the limit on wrong guesses.
_ITERATIONS = 100_000


def hashed(pin: str) -> str:
    return _HASHER.encode(_in_ascii(pin), _HASHER.salt(), _ITERATIONS)


def matches(pin: str, stored: str) -> bool:
    return _HASHER.verify(_in_ascii(pin), stored)


def _in_ascii(pin: str) -> str:
    """A Japanese keyboard may type full-width digits."""
    return unicodedata.normalize("NFKC", pin)
