"""Runs a user's program as a subprocess, and exchanges one line with it for each decision.

Every read and write has a deadline, so a faulty program can't hang the arena.
"""

import os
import select
import signal
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress

LONGEST_ANSWER = 65_536
SECONDS_TO_EXIT = 0.5


class ProgramError(Exception):
    """The program misbehaved. The message is worded to follow its name: "gave no answer..."."""


class Program:
    def __init__(self, arguments: Sequence[str], timeout: float) -> None:
        self._timeout = timeout
        try:
            # The program gets its own process group, so that `close` can kill its children too and
            # so that Ctrl-C doesn't reach it.
            self._process = subprocess.Popen(
                arguments,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                bufsize=0,
                start_new_session=True,
            )
        except OSError as error:
            raise ProgramError(f"could not be started: {error.strerror}") from None
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        self._input, self._output = self._process.stdin, self._process.stdout
        os.set_blocking(self._input.fileno(), False)

    def ask(self, line: bytes) -> bytes:
        deadline = time.monotonic() + self._timeout
        self._write(line + b"\n", deadline)
        return self._read_line(deadline)

    def close(self) -> None:
        """Close the program's input, give it a moment to exit, then kill its process group."""
        try:
            self._input.close()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(SECONDS_TO_EXIT)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            self._output.close()

    def _write(self, data: bytes, deadline: float) -> None:
        while data:
            if not select.select([], [self._input], [], _left(deadline))[1]:
                raise ProgramError(f"did not read its input within {self._timeout:g} s")
            try:
                data = data[os.write(self._input.fileno(), data) :]
            except BrokenPipeError:
                raise self._gone("input") from None

    def _read_line(self, deadline: float) -> bytes:
        answer = b""
        while not answer.lstrip().count(b"\n"):
            if not select.select([self._output], [], [], _left(deadline))[0]:
                raise ProgramError(
                    f"gave no answer within {self._timeout:g} s (does it flush each line?)"
                )
            if not (more := os.read(self._output.fileno(), LONGEST_ANSWER)):
                raise self._gone("output")
            answer += more
            if len(answer) > LONGEST_ANSWER:
                raise ProgramError(f"wrote over {LONGEST_ANSWER} bytes for one decision")
        if b"\n" in answer.strip():
            raise ProgramError("wrote more than one line for one decision (log to standard error)")
        return answer.strip()

    def _gone(self, stream: str) -> ProgramError:
        try:
            status = self._process.wait(SECONDS_TO_EXIT)
        except subprocess.TimeoutExpired:
            return ProgramError(f"closed its {stream} without answering")
        how = f"exited with status {status}" if status >= 0 else f"was killed by signal {-status}"
        return ProgramError(f"{how} without answering")


def _left(deadline: float) -> float:
    return max(0.0, deadline - time.monotonic())
