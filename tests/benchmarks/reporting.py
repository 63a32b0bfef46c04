"""Prints each figure beside its target. A miss makes the benchmark exit with 1."""

import sys

import psutil

_missed = []


def figure(name, value, unit, at_most=None, at_least=None):
    verdict, target = "", at_least if at_most is None else at_most
    if target is not None:
        met = value >= target if at_most is None else value <= target
        verdict = f"(target {target:g}: {'met' if met else 'MISSED'})"
        _missed.extend([] if met else [name])
    print(f"{name:62} {value:9.2f} {unit:3} {verdict}", flush=True)


def finish():
    sys.exit(bool(_missed))


def percentile(values, percent):
    return sorted(values)[min(len(values) - 1, len(values) * percent // 100)]


def _family(process):
    parent = psutil.Process(process.popen.pid)
    return [parent, *parent.children(recursive=True)]


def megabytes(*processes):
    return sum(each.memory_info().rss for p in processes for each in _family(p)) / 1e6


def cpu_seconds(*processes):
    """User and system time, with that of their children, living or not."""
    try:
        return sum(sum(each.cpu_times()[:4]) for p in processes for each in _family(p))
    except psutil.NoSuchProcess:
        if any(process.popen.poll() is not None for process in processes):
            raise
        # A child has just ended, and its time has moved to its parent.
        return cpu_seconds(*processes)


def cpu_ms_of_each(cluster, work):
    """Each process's CPU time during the work, and what the work returned."""
    before = {name: cpu_seconds(process) for name, process in cluster.processes.items()}
    result = work()
    spent = {name: cpu_seconds(cluster.processes[name]) - before[name] for name in before}
    return {name: seconds * 1000 for name, seconds in spent.items()}, result
