"""Checks input against a pydantic type, and says what is wrong in both languages."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from config.base.parsing import field_name
from config.base.problems import INVALID, FieldError
from config.base.text import Text

_MOST_ERRORS = 20
# The discriminator keys, which tell the members of a union apart.
_TAGS = ("game", "type")

_REQUIRED = "required", Text("{field} is required.", "{field}を指定してください。")
_CHOICE = (
    "not_a_choice",
    Text("{field} must be one of: {choices}.", "{field}は次の中からえらんでください: {choices}"),
)
_WRONG_TYPE = (
    "wrong_type",
    Text("{field} must be {kind}.", "{field}は{kind}で指定してください。"),
)
_BAD_FORMAT = (
    "bad_format",
    Text("{field} isn't written correctly.", "{field}の書き方が正しくありません。"),
)
_BY_TYPE = {
    "missing": _REQUIRED,
    "union_tag_not_found": _REQUIRED,
    "not_a_choice": _CHOICE,
    "literal_error": _CHOICE,
    "union_tag_invalid": _CHOICE,
    "extra_forbidden": (
        "unknown_field",
        Text("There is no field called {field}.", "{field}という項目はありません。"),
    ),
    "greater_than_equal": (
        "out_of_range",
        Text("{field} must be {ge} or more.", "{field}は{ge}以上にしてください。"),
    ),
    "less_than_equal": (
        "out_of_range",
        Text("{field} must be {le} or less.", "{field}は{le}以下にしてください。"),
    ),
    "string_too_short": (
        "too_short",
        Text("{field} is too short.", "{field}は{min_length}文字以上にしてください。"),
    ),
    "string_too_long": (
        "too_long",
        Text(
            "{field} can be {max_length} characters at most.",
            "{field}は{max_length}文字までにしてください。",
        ),
    ),
    "too_short": (
        "too_short",
        Text("{field} needs at least {min_length}.", "{field}は{min_length}個以上にしてください。"),
    ),
    "too_long": (
        "too_long",
        Text("{field} can have {max_length} at most.", "{field}は{max_length}個までです。"),
    ),
}
_OBJECT = Text("an object", "オブジェクト")
_KINDS = {
    "int": Text("a whole number", "整数"),
    "float": Text("a number", "数"),
    "bool": Text("true or false", "true か false"),
    "string": Text("text", "文字列"),
    "list": Text("a list", "配列"),
    "uuid": Text("a UUID", "UUID"),
    "dict": _OBJECT,
    "model": _OBJECT,
}
# Fields that a player types into get a name that a child can read.
_LABELS = {
    "": Text("The request", "リクエスト"),
    "name": Text("The name", "名前"),
    "body": Text("The text", "文章"),
    "code": Text("The code", "コード"),
    "invite_code": Text("The invite code", "招待コード"),
    "pin": Text("The PIN", "暗証番号"),
    "new_pin": Text("The new PIN", "新しい暗証番号"),
}


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def validate(shape: Any, data: Any, *, strict: bool = True) -> Any:
    with as_invalid(data):
        # The data goes back to JSON because strict mode accepts a string for a UUID or a time only
        # when it parses JSON.
        return _adapter(shape).validate_json(json.dumps(data), strict=strict, extra="forbid")


@contextmanager
def as_invalid(data: Any, *under: str) -> Iterator[None]:
    """Turn a ValidationError about `data` into a 400."""
    try:
        yield
    except ValidationError as error:
        errors = [_explain(each, data, under) for each in error.errors()[:_MOST_ERRORS]]
        raise INVALID(errors[0].detail, errors=errors) from None


def _explain(error: ErrorDetails, data: Any, under: tuple[str, ...]) -> FieldError:
    context = dict(error.get("ctx", {}))
    path = (*under, *_path(error["loc"], data))
    if "discriminator" in context:
        path = (*path, context["discriminator"].strip("'"))
    if "choices" in context:
        context["choices"] = json.dumps(context["choices"])[1:-1]
    elif listed := context.get("expected_tags") or context.get("expected"):
        context["choices"] = str(listed).replace("'", '"').replace(" or ", ", ")
    context["kind"] = _KINDS.get(error["type"].partition("_")[0])
    mistyped = context["kind"] and error["type"].endswith(("_type", "_parsing"))
    code, sentence = _BY_TYPE.get(error["type"], _WRONG_TYPE if mistyped else _BAD_FORMAT)
    field = field_name(path)
    name = field if code == "unknown_field" else _LABELS.get(field, field)
    return FieldError(field, code, sentence.fill(**context | {"field": name}))


def _path(location: tuple[str | int, ...], data: Any) -> tuple[str | int, ...]:
    """Remove the union tag that pydantic adds to an error's location: it isn't a key in `data`."""
    if len(location) > 1 and isinstance(data, dict) and location[0] in map(data.get, _TAGS):
        return location[1:]
    return location
