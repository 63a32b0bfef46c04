"""No API request does more work in SQLite when more is stored.

SQLite picks the same plans for few rows as for many, so a few hundred show a scan. The work is
counted in steps of its virtual machine. `tests/benchmarks/growth.py` covers PostgreSQL.
"""

import pytest
from django.db import connection

from games.services import archive
from tests.benchmarks.grown_service import GrownService, Size
from tests.benchmarks.growth_requests import api_requests

SMALL = Size(own_matches=25, matches=25, replies=25, comments=25, players=25)
# A scan takes several steps for each row, so it shows as more steps than this.
ADDED = 500


def steps_of(request):
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(1), 10)
    try:
        assert request().status_code < 300
    finally:
        connection.connection.set_progress_handler(None, 0)
    return 10 * len(steps)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="counts SQLite's steps")
def test_no_request_reads_more_rows(database):
    service, steps = GrownService(), []
    requests = api_requests(service)
    for size in (SMALL, Size(*(each + ADDED for each in SMALL))):
        service.grow_to(size)
        for player in service.tokens:
            archive.recent(player.id)
        steps.append({name: steps_of(request) for name, request in requests.items()})
    few, many = steps
    assert {name: (few[name], many[name]) for name in few if many[name] > few[name] + ADDED} == {}
