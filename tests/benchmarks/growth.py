"""The CPU that each request takes with little stored, and then with a hundred times as much.

    python -m tests.benchmarks.growth

It runs on a PostgreSQL of its own and then on SQLite, and needs Linux. Requests go through Django's
test client, so the web's figure is this process's CPU, with SQLite's work in it. Each figure is the
least of five repeats, in ms, and the second is corrected for any change in the machine's speed.
`--here` measures only the database that DATABASE_URL chooses.
"""

import os

import django

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()


from games.services import archive
from tests.benchmarks import bulk
from tests.benchmarks.grown_service import GrownService, Size
from tests.benchmarks.growth_requests import (
    api_requests,
    console_requests,
    console_requests_that_grow,
)
from tests.benchmarks.reporting import figure
from tests.benchmarks.request_cpu import clocks, cpu_ms, run_on_each_database
from tests.console.staff import signed_in

SMALL = Size(own_matches=100, matches=2_000, replies=50, comments=1_000, players=200)
LARGE = Size(*(100 * each for each in SMALL))
MOST_GROWTH = 2
# A difference of less than this many milliseconds is noise, however large the ratio.
NOISE = 1


def archive_histories(service):
    """The first request to meet a history that an earlier release wrote does this, once."""
    clock = clocks()
    before = sum(read() for read in clock.values())
    archive.recent(service.regular.id)
    spent = sum(read() for read in clock.values()) - before
    figure(f"Archiving a history of {service.size.own_matches:,} matches", spent, "s")
    archive.recent(service.quitter.id)


def compare():
    service, console, clock, costs = GrownService(), signed_in("administrator"), clocks(), []
    flat = api_requests(service) | console_requests(service, console)
    requests = flat | console_requests_that_grow(service, console)
    for size in (SMALL, LARGE):
        with bulk.loading():
            service.grow_to(size)
        archive_histories(service)
        service.settle()
        costs.append({name: cpu_ms(request, clock) for name, request in requests.items()})
    for part in clock:
        print(f"-- {part}")
        for name in requests:
            before, after = (each[name] for each in costs)
            small, large = before[part], after[part] * before["yardstick"] / after["yardstick"]
            most = round(max(MOST_GROWTH, 1 + NOISE / small), 1) if name in flat else None
            figure(f"{name:44} {small:5.1f} to {large:5.1f}", large / small, "x", most)


if __name__ == "__main__":
    run_on_each_database(compare, __spec__.name)
