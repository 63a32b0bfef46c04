"""Runs a plan in one process or several. However it ends, no process is left behind."""

import multiprocessing
import signal
import sys
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from multiprocessing.connection import Connection, wait

from tqdm import tqdm

from games.cpu.arena.plan import ArenaError, Plan
from games.cpu.arena.report import Report, summarise
from games.cpu.arena.rounds import Outcome, play_deals

MOST_JOBS = 256
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def run(plan: Plan, *, jobs: int = 1, progress: bool = False) -> Report:
    """Play the plan. Only the times depend on `jobs`. Raises ArenaError."""
    if not 1 <= jobs <= MOST_JOBS:
        raise ArenaError(f"the number of jobs must be from 1 to {MOST_JOBS}, not {jobs}")
    jobs = min(jobs, plan.deals)
    outcomes = play_deals(plan, range(plan.deals)) if jobs == 1 else _in_workers(plan, jobs)
    # When standard error is a log file, the bar is updated rarely so that it doesn't flood it.
    interval = 0.1 if progress and sys.stderr.isatty() else 10
    bar = tqdm(
        outcomes, total=plan.rounds, unit="round", mininterval=interval, disable=not progress
    )
    with closing(outcomes), bar:
        return summarise(plan, bar)


def _in_workers(plan: Plan, jobs: int) -> Generator[Outcome, None, None]:
    # A forked worker inherits the plan, so a player may be a lambda or a closure.
    context = multiprocessing.get_context("fork")
    with ExitStack() as stack:
        receivers = []
        for job in range(jobs):
            receiver, sender = context.Pipe(duplex=False)
            receivers.append(stack.enter_context(receiver))
            deals = range(job, plan.deals, jobs)
            worker = context.Process(target=_work, args=(plan, deals, sender, receivers))
            with sender, _stop_signals_blocked():
                worker.start()
                stack.callback(worker.join)
                stack.callback(worker.terminate)
        yield from _collect(receivers)


@contextmanager
def _stop_signals_blocked() -> Iterator[None]:
    """Delay SIGINT and SIGTERM while a worker starts.

    This gives the worker time to install its handlers, and the parent time to register its cleanup.
    """
    before = signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _collect(receivers: list[Connection]) -> Generator[Outcome, None, None]:
    working = set(receivers)
    while working:
        for receiver in working.intersection(wait(working)):
            try:
                message = receiver.recv()
            except EOFError:
                raise ArenaError("a worker process ended before its rounds were played") from None
            if isinstance(message, ArenaError):
                raise message
            if message is None:
                working.remove(receiver)
            else:
                yield message


def _work(plan: Plan, deals: range, sender: Connection, receivers: list[Connection]) -> None:
    """Play the deals in a worker. Send each Outcome and then None, or an ArenaError on failure."""
    # Only the parent handles Ctrl-C. It then sends SIGTERM, which unwinds the worker's stack and so
    # closes the programs that the worker started.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
    # The fork copied the parent's ends of the pipes. Closing them here means that the worker gets a
    # broken pipe, and stops, if the parent is killed.
    for receiver in receivers:
        receiver.close()
    with suppress(BrokenPipeError), closing(play_deals(plan, deals)) as outcomes:
        try:
            for outcome in outcomes:
                sender.send(outcome)
            sender.send(None)
        except ArenaError as error:
            sender.send(error)
