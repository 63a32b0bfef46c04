"""Generates each phone client as docs/clients says, compiles it, and plays through it.

python -m tests.clients.phones [swift] [kotlin] [java] [java-android] [dart]
"""

import os
import sys
import tempfile
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Semaphore

from tests.clients import later_things
from tests.clients.phones import trials
from tests.clients.phones.builds import BUILDS
from tests.support.processes import release_running

# The trials mostly wait, so they overlap freely. The compilers take turns.
_compilers = Semaphore(2)
_started = time.monotonic()


def say(name, news):
    print(f"{name}: {news} (at {time.monotonic() - _started:.0f} s)", flush=True)


def build(name, scratch, url):
    with _compilers:
        return BUILDS[name](Path(tempfile.mkdtemp(dir=scratch)), url)


def check(name, scratch, today, later, token):
    programs, level = build(name, scratch, today), trials.level_of(today)
    say(name, "generated and compiled")
    with ThreadPoolExecutor(1) as beside:
        shaky = beside.submit(trials.survives_a_shaky_network, programs, today, level)
        say(name, f"played {trials.plays_every_game(programs, today, level)}")
        say(name, f"played {trials.plays_every_game(programs, later, level)} on the later release")
        trials.reads_what_it_does_not_know(programs, later, token)
        say(name, "read unknown games, events, fields and enum values")
        shaky.result()
        say(name, "the page's program got through a shaky network")
    # What generating again brings is the same in every language, and Java compiles fastest.
    if name == "java":
        games = trials.plays_every_game(build(name, scratch, later), later, trials.level_of(later))
        say(name, f"played {games} when generated from the later release")


def failures_of(names, scratch, today, later):
    arguments = (scratch, today, later, later_things.veteran(later))
    with ThreadPoolExecutor(len(names)) as threads:
        checks = {name: threads.submit(check, name, *arguments) for name in names}
    return {name: done.exception() for name, done in checks.items() if done.exception()}


def main(names):
    if set(names) - set(BUILDS):
        sys.exit(__doc__)
    os.environ["NO_PROXY"] = os.environ["no_proxy"] = f"127.0.0.1,{os.environ.get('NO_PROXY', '')}"
    with (
        tempfile.TemporaryDirectory() as scratch,
        release_running("config.settings", tempfile.mkdtemp(dir=scratch)) as today,
        release_running("tests.later_release.settings", tempfile.mkdtemp(dir=scratch)) as later,
    ):
        failures = failures_of(names, scratch, today.url, later.url)
        for name, error in failures.items():
            print(f"\n{name} failed:", *traceback.format_exception(error), sep="\n")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main(sys.argv[1:] or list(BUILDS))
