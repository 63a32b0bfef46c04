"""Runs slow thinking in one low-priority child process, where it can't take a server's GIL.

The child starts when it is first needed. It ends when it has been idle for a while, or when its
input closes, so it never outlives its parent. `multiprocessing` would leave it behind after a
SIGKILL, and would add a second process to track resources.
"""

import logging
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Lock, Timer
from typing import Any, TypeVar

logger = logging.getLogger(__name__)
T = TypeVar("T")

IDLE_SECONDS = 60
# At this niceness a process gets about a tenth of a busy core, so it is slowed but not starved.
_NICENESS = 10
_PRIORITY_ON_WINDOWS = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)


class Child:
    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._ending: Timer | None = None
        self._lock = Lock()

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        """Return `function(*arguments)`. Callers take turns.

        If the child can't give it, for whatever reason, it is computed in this thread. So a
        function's own exception is raised here, as if there were no child.
        """
        try:
            question = pickle.dumps((function, arguments))
        except (pickle.PicklingError, AttributeError, TypeError):  # It may be a lambda.
            return function(*arguments)
        with self._lock:
            try:
                result: T = self._ask(question)
                return result
            except (OSError, EOFError, pickle.UnpicklingError) as error:
                logger.warning("Thinking without a child process: %s", type(error).__name__)
                self.close()
        return function(*arguments)

    def close(self) -> None:
        process, self.process = self.process, None
        if self._ending:
            self._ending.cancel()
        if process:
            # Leaving the block closes the pipes, which fails if a question was half written.
            with suppress(OSError), process:
                process.kill()

    def _ask(self, question: bytes) -> Any:
        if self.process is None or self.process.poll() is not None:
            self.close()
            self.process = _start()
        process = self.process
        self._end_later(process)
        assert process.stdin is not None
        assert process.stdout is not None
        process.stdin.write(question)
        process.stdin.flush()
        return pickle.load(process.stdout)

    def _end_later(self, process: subprocess.Popen[bytes]) -> None:
        """The time runs from each question, so this also ends a child that hangs."""

        def end() -> None:
            process.kill()
            process.wait()

        if self._ending:
            self._ending.cancel()
        self._ending = Timer(IDLE_SECONDS, end)
        self._ending.daemon = True
        self._ending.start()


def lower_priority() -> None:
    """Let every other process go first. On Windows, this is set when a process is started."""
    if sys.platform != "win32":
        os.nice(_NICENESS)


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        # With -P and this path, the child imports from exactly the folders that its parent does.
        [sys.executable, "-P", "-m", __name__],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # A traceback could quote a hand.
        stderr=subprocess.DEVNULL,
        creationflags=_PRIORITY_ON_WINDOWS,
    )


def _answer_questions() -> None:
    # Ctrl-C reaches the whole process group, and the parent may still want an answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    lower_priority()
    # A stray print must not end up among the answers.
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    while sys.stdin.buffer.peek():  # type: ignore[union-attr]
        function, arguments = pickle.load(sys.stdin.buffer)
        pickle.dump(function(*arguments), answers)
        answers.flush()


if __name__ == "__main__":
    _answer_questions()
