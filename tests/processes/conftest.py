import os

import pytest

from tests.support import processes


@pytest.fixture(scope="package")
def production(tmp_path_factory):
    """The settings of a migrated PostgreSQL database and a Redis prefix, both new."""
    if not (os.environ.get("DATABASE_URL") and os.environ.get("REDIS_URL")):
        pytest.skip("needs DATABASE_URL and REDIS_URL")
    with processes.scratch_database(os.environ["DATABASE_URL"]) as url:
        settings = processes.production(url, os.environ["REDIS_URL"])
        migrated = processes.run("migrate", folder=tmp_path_factory.mktemp("migrate"), **settings)
        assert migrated.returncode == 0, migrated.stderr
        yield settings
