"""Parses the bytes of a saved record as JSON, in whichever encoding a shell or editor used."""

import json
from typing import NamedTuple

from config.base.encodings import NotText, decode
from games.engine.choices import quote
from games.engine.events import Json

# Both limits allow the longest match (ten rounds of 1,000 actions), even indented and in UTF-16.
MOST_BYTES = 8 * 1024 * 1024
MOST_VALUES = 200_000


class BadRecord(Exception):
    """A record can't be read, or doesn't replay as it claims. The message is one line."""


class Parsed(NamedTuple):
    data: object
    # True if the file wasn't Unicode and was read as Shift_JIS, which may have garbled its seed.
    guessed_encoding: bool


def parse(raw: bytes) -> Parsed:
    if len(raw) > MOST_BYTES or raw.count(b",") > MOST_VALUES:
        raise BadRecord("the file is too large to be a record")
    try:
        text, guessed = decode(raw)
    except NotText as error:
        raise BadRecord(error) from None
    return Parsed(_json(text), guessed)


def _json(text: str) -> object:
    if not text.strip():
        raise BadRecord("the file is empty")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise BadRecord(_explain(error)) from None
    except RecursionError:
        raise BadRecord("the JSON is nested too deeply to be a record") from None
    except ValueError:
        raise BadRecord("the JSON has a number that is too long") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> Json:
    """Refuse a repeated key, since a person and the verifier might each read a different value."""
    found: Json = {}
    for key, value in pairs:
        if key in found:
            raise BadRecord(f"the JSON has the key {quote(key)} twice in one object")
        found[key] = value
    return found


def _explain(error: json.JSONDecodeError) -> str:
    place = f"line {error.lineno}, column {error.colno}"
    rest = error.doc[error.pos :]
    if error.msg == "Extra data":
        return f"the file goes on after its first JSON value, at {place}: {quote(rest[:20])}"
    # An object with no closing brace after the error, or an unclosed string, suggests truncation.
    if error.doc.lstrip().startswith("{") and ("}" not in rest or "Unterminated" in error.msg):
        return f"the file is cut short: its JSON breaks off at {place}"
    after_comma = error.doc[: error.pos].rstrip().endswith(",") and rest.startswith(("}", "]"))
    hint = "remove the comma before it" if after_comma else error.msg
    return f"the file is not valid JSON at {place}: {quote(rest[:20])} ({hint})"
