"""Parses request bodies as JSON. Whatever it accepts can be stored in SQLite and PostgreSQL."""

import json
import math
import re
from typing import Any

from config.base.problems import Problem, invalid
from config.base.text import Text

DEEPEST = 16
_LARGEST_INTEGER = 2**53
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")

_SENTENCES = {
    "malformed_json": Text(
        "The body is not valid JSON in UTF-8.", "本文が UTF-8 の JSON になっていません。"
    ),
    "too_deep": Text(
        f"The JSON is nested more than {DEEPEST} deep.",
        f"JSON の入れ子が{DEEPEST}段をこえています。",
    ),
    "duplicate_field": Text("A field is given twice.", "同じ項目が2回指定されています。"),
    "bad_character": Text(
        "The text has a character that can't be used.", "使えない文字が入っています。"
    ),
    "out_of_range": Text("The number is too large.", "数が大きすぎます。"),
}


def parse_json(body: bytes) -> Any:
    """Parse a body, and drop the keys whose value is null: in a request, null means absent."""
    try:
        data = json.loads(body.decode("utf-8-sig"), object_pairs_hook=_object)
    except RecursionError:
        raise _refusal("too_deep") from None
    except ValueError:
        raise _refusal("malformed_json") from None
    _check(data, ())
    return data


def check_text(text: str, field: str) -> None:
    if _UNSTORABLE.search(text):
        raise _refusal("bad_character", (field,))


def field_name(path: tuple[str | int, ...]) -> str:
    """Write a path as `rules.pass_limit`. It comes from the client, so it is cleaned and cut."""
    return _UNSTORABLE.sub("\ufffd", ".".join(map(str, path)))[:100]


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise _refusal("duplicate_field", (key,))
        data[key] = value
    return {key: value for key, value in data.items() if value is not None}


def _check(value: Any, path: tuple[str | int, ...]) -> None:
    if isinstance(value, dict | list):
        if len(path) >= DEEPEST:
            raise _refusal("too_deep")
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            _check(key, path)
            _check(item, (*path, key))
    elif isinstance(value, str) and _UNSTORABLE.search(value):
        raise _refusal("bad_character", path)
    elif isinstance(value, int | float) and (abs(value) > _LARGEST_INTEGER or math.isnan(value)):
        raise _refusal("out_of_range", path)


def _refusal(code: str, path: tuple[str | int, ...] = ()) -> Problem:
    return invalid(field_name(path), code, _SENTENCES[code])
