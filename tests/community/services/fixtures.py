"""Shared by the community's service tests and its contract tests."""

from contextlib import contextmanager

import pytest
from django.contrib.auth.models import User
from django.db.backends.utils import CursorWrapper


@pytest.fixture
def moderator(database):
    return User.objects.create(username="moderator", is_staff=True)


@pytest.fixture
def queries(monkeypatch):
    """`with queries() as made:` lists the SQL of every thread, the server's too."""

    @contextmanager
    def watch():
        made, execute = [], CursorWrapper._execute

        def noting(cursor, sql, *rest):
            made.append(sql)
            return execute(cursor, sql, *rest)

        with monkeypatch.context() as patch:
            patch.setattr(CursorWrapper, "_execute", noting)
            yield made

    return watch
