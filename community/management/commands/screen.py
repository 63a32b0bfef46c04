"""`tefuda screen`: the verdict on each text in a file, with no database."""

import json
import os
import re
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from community.screening import screen
from config.base.encodings import NotText, decode

INTERRUPTED = 130
BROKEN_PIPE = 141
EXAMPLE = '{"text": "..."}'


class Command(BaseCommand):
    help = (
        f"For each line of JSON such as {EXAMPLE}, print its verdict (accept, flag or refuse), "
        "its reason, and whether it would be held. Only the built-in rules and model apply."
    )
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a file, or - for standard input")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            for text in self._texts(options["file"]):
                verdict, reason, _, hold, *_ = screen(text)
                self.stdout.write(json.dumps({"verdict": verdict, "reason": reason, "hold": hold}))
            self.stdout.flush()
        except KeyboardInterrupt:
            raise CommandError("interrupted", returncode=INTERRUPTED) from None
        except BrokenPipeError:
            # The reader, such as head, has had enough. Python would flush again as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(BROKEN_PIPE)

    def _texts(self, path: str) -> list[str]:
        """Read every text before screening any, so that a bad line leaves no partial result."""
        try:
            content, guessed = decode(_read(path))
        except NotText as error:
            raise CommandError(error) from None
        if guessed:
            self.stderr.write("Note: the file is not UTF-8 and was read as Shift_JIS.", str)
        # `splitlines` would also cut at characters that a JSON string may hold.
        # Files that were joined have a byte order mark at each joint.
        lines = (line.lstrip("\ufeff").strip() for line in re.split(r"\r\n|\r|\n", content))
        texts = [_text(line, n) for n, line in enumerate(lines, 1) if line.strip("\x1a")]
        if not texts:
            self.stderr.write("Note: the file is empty.", str)
        return texts


def _read(path: str) -> bytes:
    try:
        if path == "-":
            return sys.stdin.buffer.read() if sys.stdin else b""
        return Path(path).read_bytes()
    except OSError as error:
        raise CommandError(f"can't read {path!r}: {error.strerror}") from None


def _text(line: str, number: int) -> str:
    try:
        item = json.loads(line, strict=False)
    except json.JSONDecodeError as error:
        raise CommandError(
            f"line {number} is not valid JSON at column {error.colno} ({error.msg}); "
            f"each line must be one whole object, such as {EXAMPLE}"
        ) from None
    except (RecursionError, ValueError):
        raise CommandError(f"line {number} is nested too deeply or has too long a number") from None
    text = item.get("text") if isinstance(item, dict) else None
    if not isinstance(text, str):
        raise CommandError(f'line {number} must be an object with a string "text": {EXAMPLE}')
    return text
