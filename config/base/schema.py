"""Puts operations, and the pydantic types that they name, into drf-spectacular's document."""

from collections import defaultdict
from collections.abc import Iterable
from http import HTTPStatus
from typing import Any, NamedTuple

from django.conf import settings
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, OpenApiResponse, extend_schema
from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from config.base import levels, problems
from config.base.routes import Route, View

Json = dict[str, Any]
_REF = "#/components/schemas/{model}"
_named: dict[str, Any] = {}
_bodies_without_required_fields: set[str] = set()

_LANGUAGE = OpenApiParameter(
    "lang",
    {"type": "string"},
    description="`ja` or `en`, for text that people read. It overrides `Accept-Language`.",
)
_LEVEL = OpenApiParameter(
    levels.HEADER,
    # Generated clients send a header's default, so they state their level automatically.
    {"type": "integer", "minimum": levels.FIRST, "default": settings.API_LEVEL},
    OpenApiParameter.HEADER,
    description="Send the default, which is the level of this document. A request without it, or "
    "`?api_level=`, is of level 1. You get no game, event type or enum value above your level.",
)
_IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    {"type": "string", "maxLength": 255},
    OpenApiParameter.HEADER,
    description="Any unique text, such as a UUID. For 24 hours, a retry with it makes nothing new.",
)
_SECURITY: dict[str, Any] = {
    "required": [{"token": []}],
    "optional": [{"token": []}, {}],
    # `[{}]` would mean the same, but it makes some generated clients ask for a token.
    "ignored": [],
    "key": [{"serverKey": []}],
}


class _Choices(NamedTuple):
    values: frozenset[object]
    owner: str
    field: str


_named_choices: dict[str, _Choices] = {}


def name_choices(name: str, values: Iterable[object], *, owner: str = "", field: str = "") -> None:
    """Give a name to every enum with these values, so that client generators don't invent one.

    `owner` limits this to types with that word in their name, and `field` to fields of that name.
    """
    _named_choices[name] = _Choices(frozenset(values), owner, field)


def describe(route: Route, method: View) -> View:
    if isinstance(route.body, type) and issubclass(route.body, BaseModel):
        fields = route.body.model_fields.values()
        if not any(each.is_required() for each in fields):
            _bodies_without_required_fields.add(route.id)
    return extend_schema(
        operation_id=route.id,
        summary=route.summary,
        tags=[route.tag],
        auth=_SECURITY[route.token],
        parameters=_parameters(route),
        request={"application/json": reference(route.body)} if route.body else None,
        responses=_replies(route) | _errors(route),
        examples=[
            OpenApiExample(name, value, request_only=True) for name, value in route.examples.items()
        ],
    )(method)


def reference(shape: Any) -> Json:
    """A reference to the type, which `add_components` will define."""
    if shape is str:
        return {"type": "string"}
    assert _named.setdefault(shape.__name__, shape) is shape, f"two types are {shape.__name__}"
    return {"$ref": _REF.format(model=shape.__name__)}


def _parameters(route: Route) -> list[OpenApiParameter]:
    parameters = []
    query = route.query.model_json_schema(schema_generator=_Generator) if route.query else {}
    for name, shape in query.get("properties", {}).items():
        description = shape.pop("description")
        # A query string has no null, so only the non-null half of an optional type is kept.
        shape = shape.get("anyOf", [shape])[0]
        required = name in query.get("required", ())
        parameters.append(OpenApiParameter(name, shape, required=required, description=description))
    for name, description in route.headers.items():
        parameters.append(OpenApiParameter(name, str, "header", description=description))
    return [*parameters, *([_IDEMPOTENCY_KEY] if route.idempotent else []), _LANGUAGE, _LEVEL]


def _replies(route: Route) -> dict[Any, OpenApiResponse]:
    replies: dict[Any, OpenApiResponse] = {}
    for status, reply in route.replies.items():
        media_type, shape = reply if isinstance(reply, tuple) else ("application/json", reply)
        content = reference(shape) if shape else None
        replies[status, media_type] = OpenApiResponse(content, HTTPStatus(status).phrase)
    return replies


def _errors(route: Route) -> dict[Any, OpenApiResponse]:
    kinds = [problems.INVALID, problems.TOO_LARGE, problems.RATE_LIMITED, *route.errors]
    kinds += [problems.UNSUPPORTED_MEDIA_TYPE, problems.SERVER_ERROR, problems.UNAVAILABLE]
    kinds += [problems.NOT_AUTHENTICATED] if route.token != "ignored" else []
    kinds += [problems.IDEMPOTENCY_KEY_REUSED] if route.idempotent else []
    codes = defaultdict(list)
    for kind in {each.code: each for each in kinds}.values():
        codes[kind.status].append(f"`{kind.code}`")
    problem = {"$ref": _REF.format(model="Problem")}
    return {
        (status, "application/problem+json"): OpenApiResponse(problem, ", ".join(codes[status]))
        for status in sorted(codes)
    }


class _Generator(GenerateJsonSchema):
    """Leaves out what makes generated clients worse: a title on each field, and null defaults."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        described = super().default_schema(schema)
        if described.get("default", ...) in (None, []):
            del described["default"]
        return described

    def literal_schema(self, schema: Any) -> JsonSchemaValue:
        described = super().literal_schema(schema)
        both_booleans = described.get("type") == "boolean" and "enum" in described
        return {"type": "boolean"} if both_booleans else described

    def nullable_schema(self, schema: Any) -> JsonSchemaValue:
        inner = dict(self.generate_inner(schema["schema"]))
        # The description moves to the outer schema, since generators ignore one inside `anyOf`.
        about = {"description": inner.pop("description")} if "description" in inner else {}
        return self.get_flattened_anyof([inner, {"type": "null"}]) | about

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        return value


def add_components(result: Json, **_: object) -> Json:
    """A drf-spectacular hook: defines every type that an operation refers to."""
    adapters: list[Any] = [(name, "validation", TypeAdapter(s)) for name, s in _named.items()]
    definitions = TypeAdapter.json_schemas(adapters, ref_template=_REF, schema_generator=_Generator)
    schemas = definitions[1]["$defs"] | _problem_schemas()
    schemas |= _take_out_choices(schemas, result["paths"])
    result["info"]["x-api-level"] = settings.API_LEVEL
    bearer = {"type": "http", "scheme": "bearer"}
    result["components"] = {
        "schemas": dict(sorted(schemas.items())),
        "securitySchemes": {
            "token": bearer | {"description": "From `POST /players`."},
            "serverKey": bearer | {"description": "From the console, or `tefuda keys add`."},
        },
    }
    for methods in result["paths"].values():
        for described in methods.values():
            if "requestBody" in described:
                optional = described["operationId"] in _bodies_without_required_fields
                described["requestBody"]["required"] = not optional
    return result


def _take_out_choices(schemas: Json, paths: Json) -> Json:
    """Replace each named enum with a reference, and return the definitions of those enums."""
    fields = [
        (owner, field, shape)
        for owner, described in schemas.items()
        for field, shape in described.get("properties", {}).items()
    ]
    fields += [
        ("", parameter["name"], parameter["schema"])
        for methods in paths.values()
        for described in methods.values()
        for parameter in described["parameters"]
    ]
    definitions = {}
    for owner, field, shape in fields:
        for enum in _enums_in(shape):
            if name := _name_of_choices(enum["enum"], owner, field):
                assert name not in schemas, f"two types are {name}"
                definitions[name] = {"type": enum.pop("type"), "enum": enum.pop("enum")}
                enum["$ref"] = _REF.format(model=name)
    return definitions


def _enums_in(shape: Json) -> list[Json]:
    inside = shape.get("anyOf", [shape["items"]] if "items" in shape else [])
    return [shape] if "enum" in shape else [enum for each in inside for enum in _enums_in(each)]


def _name_of_choices(values: list[object], owner: str, field: str) -> str | None:
    for name, named in _named_choices.items():
        if named.values == set(values) and named.owner in owner and named.field in ("", field):
            return name
    return None


def _problem_schemas() -> Json:
    kinds = sorted(problems.KINDS.values(), key=lambda kind: (kind.status, kind.code))
    text = {"type": "string"}
    field_error = {"field": text, "code": text, "detail": text}
    problem = {
        "type": text,
        "title": text,
        "status": {"type": "integer"},
        "code": {"$ref": _REF.format(model="ProblemCode")},
        "reason": {"anyOf": [{"$ref": _REF.format(model="ProblemReason")}, {"type": "null"}]},
        "detail": text | {"description": "In the caller's language, and fit to show to a child."},
        "errors": {"type": "array", "items": {"$ref": _REF.format(model="FieldError")}},
    }
    until = text | {"format": "date-time", "description": "With `muted`: when the mute ends."}
    return {
        "Problem": {
            "type": "object",
            "description": "An error (RFC 9457). A 429 or 503 comes with `Retry-After`.",
            "properties": problem | {"until": until},
            "required": list(problem),
        },
        "FieldError": {
            "type": "object",
            "description": "One thing wrong in an `invalid` request. `field` is a dotted path.",
            "properties": field_error,
            "required": list(field_error),
        },
        "ProblemCode": text
        | {
            "description": "\n".join(f"- `{k.code}` ({k.status}): {k.title.en}" for k in kinds),
            "enum": [kind.code for kind in kinds],
        },
        "ProblemReason": text
        | {
            "description": "Narrows a code down: which rule an `illegal_action` broke, for one.",
            "enum": sorted({reason for kind in kinds for reason in kind.reasons}),
        },
    }
