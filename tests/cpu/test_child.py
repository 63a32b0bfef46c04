"""The child process that keeps slow thinking away from a server's threads."""

import os
import subprocess
import sys

import psutil
import pytest

from games.cpu import child as module
from games.cpu.child import Child
from tests.support.processes import eventually


@pytest.fixture
def child():
    child = Child()
    yield child
    child.close()


def test_one_process_answers_every_call_at_a_low_priority(child):
    assert child.process is None
    assert child.call(os.getpid) == child.call(os.getpid) != os.getpid()
    assert child.call(os.nice, 0) == min(os.nice(0) + 10, 19)
    assert child.call(print, "noise") is None
    assert child.call(os.getpid) != os.getpid()


def test_it_ends_when_idle_and_starts_again(child, monkeypatch):
    first = child.call(os.getpid)
    with monkeypatch.context() as patch:
        patch.setattr(module, "IDLE_SECONDS", 0.05)
        child.call(os.getpid)
    eventually(lambda: not psutil.pid_exists(first))
    assert child.call(os.getpid) not in (first, os.getpid())


def test_a_child_that_hangs_is_ended_and_the_call_still_answered(child, monkeypatch):
    psutil.Process(child.call(os.getpid)).suspend()
    monkeypatch.setattr(module, "IDLE_SECONDS", 0.05)
    assert child.call(os.getpid) == os.getpid()


def test_what_the_child_cannot_do_is_done_by_the_caller(child, monkeypatch):
    assert child.call(lambda: 7) == 7
    with pytest.raises(ZeroDivisionError):
        child.call(divmod, 1, 0)
    monkeypatch.setattr(sys, "executable", "/no/such/python")
    assert child.call(os.getpid) == os.getpid()


def test_it_does_not_outlive_a_parent_that_is_killed():
    script = (
        "import os; from games.cpu.child import Child; child = Child();"
        "print(child.call(os.getpid), flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as parent:
        orphan = psutil.Process(int(parent.stdout.readline()))
        assert orphan.ppid() == parent.pid
        parent.kill()

    def has_ended():
        try:
            return orphan.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert eventually(has_ended, seconds=10)
