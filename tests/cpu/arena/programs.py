"""Small programs for `exec:` seats, which note their process ids so that a test can find them."""

import shlex
import sys
import time
from contextlib import suppress

import psutil

PRELUDE = """
import json, os, subprocess, sys, time
def note(pid):
    with open(sys.argv[0] + ".pids", "a") as file:
        print(pid, file=file)
note(os.getpid())
"""


def seat_for(path):
    return "exec:" + shlex.join([sys.executable, "-S", str(path)])


def program(folder, code):
    (folder / "bot.py").write_text(PRELUDE + code)
    return seat_for(folder / "bot.py")


def noted_pids(folder):
    return [int(pid) for path in folder.glob("*.pids") for pid in path.read_text().split()]


def assert_none_left(pids):
    """A killed orphan may stay a zombie until the system reaps it."""
    for _ in range(500):
        if not any(map(_runs, pids)):
            return
        time.sleep(0.01)
    raise AssertionError(f"still running: {list(filter(_runs, pids))}")


def _runs(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False
