"""Measures players against each other over the same deals. See docs/arena.md."""

from games.cpu.arena.plan import ArenaError, Plan, make_plan
from games.cpu.arena.report import Report, SeatReport
from games.cpu.arena.runner import run

__all__ = ["ArenaError", "Plan", "Report", "SeatReport", "make_plan", "run"]
