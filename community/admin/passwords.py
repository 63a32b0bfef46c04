"""Hashing a form's passwords before its transaction begins.

A hash is slow on purpose, and on SQLite every game waits for an open transaction. So the hashes are
worked out first, and Django's stock forms are then given the same results at no cost.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from django.contrib.auth import hashers
from django.http import HttpRequest

from community.admin.pages import staff_of


@dataclass
class _Prepared:
    salt: str
    hashes: dict[tuple[str, str, int | None], str] = field(default_factory=dict)


_prepared: ContextVar[_Prepared | None] = ContextVar("prepared_hashes", default=None)


class Hasher(hashers.PBKDF2PasswordHasher):
    """Django's default hasher. Inside `hashed_ahead`, it works out each hash only once."""

    def salt(self) -> str:
        prepared = _prepared.get()
        return prepared.salt if prepared else super().salt()

    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        prepared, key = _prepared.get(), (password, salt, iterations)
        known = prepared.hashes if prepared else {}
        if key not in known:
            known[key] = super().encode(password, salt, iterations)
        return known[key]


@contextmanager
def hashed_ahead(request: HttpRequest) -> Iterator[None]:
    """The passwords and their hashes are forgotten when the block ends."""
    token = _prepared.set(_Prepared(Hasher().salt()))
    try:
        if old := request.POST.get("old_password"):
            hashers.check_password(old, staff_of(request).password)
        if new := request.POST.get("new_password1") or request.POST.get("password1"):
            hashers.make_password(new)
        yield
    finally:
        _prepared.reset(token)
