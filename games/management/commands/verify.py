"""`tefuda verify`: replay a match's record, with no database."""

import re
import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.engine.choices import quote
from games.engine.record_file import MOST_BYTES, BadRecord, parse
from games.engine.shuffle import commitment
from games.engine.verify import Verified, verify

# Not 0, because a record with its last actions cut off looks just like an abandoned match's.
UNFINISHED = 3
INTERRUPTED = 130
GUESSED = "the file is not UTF-8 and was read as Shift_JIS"


class Command(BaseCommand):
    help = (
        "Replay a match's record and check its deal, actions and scores. "
        f"Exits with 0 if it is right, 1 if not, and {UNFINISHED} if it is right but unfinished."
    )
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("record", metavar="RECORD.json", help="a file, or - for standard input")
        parser.add_argument(
            "--commitment", metavar="HEX", help="the commitment that the match showed at its start"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        expected = _expected(options["commitment"])
        try:
            verified = self._verify(_read(options["record"]), expected)
        except BadRecord as error:
            raise CommandError(error) from None
        except KeyboardInterrupt:
            raise CommandError("interrupted", returncode=INTERRUPTED) from None
        self.stdout.write("\n".join(_report(verified, compared=expected is not None)))
        match, actions = verified
        if match.to_move is not None:
            raise CommandError(
                f"the match is unfinished: it was abandoned, or the record was cut short, "
                f"after action {actions}, in round {match.round} of {match.setup.rounds}",
                returncode=UNFINISHED,
            )

    def _verify(self, raw: bytes, expected: str | None) -> Verified:
        data, guessed = parse(raw)
        try:
            verified = verify(data, expected)
        except BadRecord as error:
            raise BadRecord(f"{error}; {GUESSED}" if guessed else error) from None
        if guessed:
            seed = quote(verified.match.setup.seed)
            self.stderr.write(f"Note: {GUESSED}, which makes the seed {seed}.", str)
        return verified


def _expected(given: str | None) -> str | None:
    if given is None:
        return None
    if not re.fullmatch(r"[0-9a-f]{64}", digits := given.strip().lower()):
        raise CommandError(f"--commitment must be 64 hex digits, not {quote(given)}")
    return digits


def _read(path: str) -> bytes:
    """Reading stops one byte past a record's limit, so that an endless stream is refused too."""
    try:
        if path == "-":
            return sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b""
        with open(path, "rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadRecord(f"can't read {path!r}: {error.strerror}") from None


def _report(verified: Verified, *, compared: bool) -> list[str]:
    match, actions = verified
    setup, over = match.setup, match.to_move is None
    played = match.round if over else match.round - 1
    lines = [
        f"{'Verified' if over else 'Verified as far as it goes'}: {setup.game.id}, "
        f"{setup.players} seats, {played} of {setup.rounds} rounds, {actions} actions.",
        f"Scores: {match.scores}",
        f"Commitment: {commitment(setup.seed)}",
        "It is the one that you gave."
        if compared
        else "Compare it with the one that the match showed at its start.",
    ]
    if setup.deck:
        lines.append("Practice match: round 1 used a supplied deck, which no commitment covers.")
    return lines
