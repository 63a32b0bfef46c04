"""`tefuda arena`: measure players against each other, with no database."""

import json
import signal
from typing import Any, TypeVar

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.cpu.arena import ArenaError, Plan, make_plan, run
from games.cpu.arena.plan import DEFAULT_TIMEOUT, split_seats
from games.engine.choices import quote
from games.engine.registry import GAMES

Number = TypeVar("Number", int, float)
INTERRUPTED = 130


class Command(BaseCommand):
    help = "Play matches, each deal from every rotation of the seats, and compare them."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("game", help=", ".join(GAMES))
        add("--seats", required=True, metavar="A,B,C,D", help="levels, yardsticks or exec:COMMAND")
        add("--rounds", required=True, metavar="N", help="rounded up to a multiple of the seats")
        add(
            "--length", metavar="L", default=1, help="count matches of L rounds, in place of rounds"
        )
        add("--preset", metavar="P", help="a rule set (default: basic)")
        add("--rules", metavar="JSON", default="{}", help="options on top of the preset")
        add("--seed", metavar="S", help="any text, to repeat a run (default: a random one)")
        add("--jobs", metavar="J", default=1, help="how many processes play (default: 1)")
        add(
            "--timeout",
            metavar="SECONDS",
            default=DEFAULT_TIMEOUT,
            help="how long a program may take to answer (default: %(default)g)",
        )
        add("--json", action="store_true", help="print JSON instead of a table")

    def handle(self, *args: Any, **options: Any) -> None:
        # Programs run in sessions of their own, so they must be closed on these signals too.
        stops = (signal.SIGTERM, signal.SIGHUP)
        heeded = [stop for stop in stops if signal.getsignal(stop) == signal.SIG_DFL]
        for stop in heeded:
            signal.signal(stop, signal.default_int_handler)
        try:
            self._play(options)
        except ArenaError as error:
            raise CommandError(error) from None
        except KeyboardInterrupt:
            raise CommandError("interrupted", returncode=INTERRUPTED) from None
        finally:
            for stop in heeded:
                signal.signal(stop, signal.SIG_DFL)

    def _play(self, options: dict[str, Any]) -> None:
        plan = _plan(options)
        report = run(plan, jobs=_number(int, options, "jobs"), progress=options["verbosity"] > 0)
        if options["json"] and options["seed"] is None:
            self.stderr.write(f"To repeat this run, add --seed {plan.seed}", str)
        self.stdout.write(json.dumps(report.as_json()) if options["json"] else report.as_table())


def _plan(options: dict[str, Any]) -> Plan:
    try:
        rules = json.loads(options["rules"])
    except (ValueError, RecursionError):
        example = '{"joker": "alone"}'
        raise ArenaError(
            f"--rules must be JSON such as '{example}', not {quote(options['rules'])}"
        ) from None
    return make_plan(
        options["game"],
        split_seats(options["seats"]),
        _number(int, options, "rounds"),
        preset=options["preset"],
        rules=rules,
        seed=options["seed"],
        timeout=_number(float, options, "timeout"),
        length=_number(int, options, "length"),
    )


def _number(kind: type[Number], options: dict[str, Any], name: str) -> Number:
    """Converted here, because argparse would bury the message under its usage text."""
    try:
        return kind(options[name])
    except ValueError:
        wanted = "a whole number" if kind is int else "a number"
        raise ArenaError(f"--{name} must be {wanted}, not {quote(options[name])}") from None
