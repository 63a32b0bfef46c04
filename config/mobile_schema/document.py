"""Derives the whole document for phones from the precise one."""

from config.mobile_schema.flattening import Flattener
from config.mobile_schema.unions import Json

_JSON = "application/json"
_ABOUT = """\
This is the schema for phone apps. It describes the same requests and replies as `openapi.json`, \
with no unions and no enums, so that a generated client compiles and reads later replies too. \
One type has the fields of every game, and a field that does not apply is absent."""

# There must be just one, because a generated Java client's `setBearerToken` sets only the first.
_BEARER = {
    "type": "http",
    "scheme": "bearer",
    "description": "From `POST /players`. The routes under `/server/` take a server key instead.",
}


def derive(precise: Json) -> Json:
    """Build the document for phones. Webhooks, and the types that only they use, are left out."""
    types = Flattener(precise["components"]["schemas"])
    paths = {
        path: {method: _operation(operation, types) for method, operation in methods.items()}
        for path, methods in precise["paths"].items()
    }
    info = precise["info"]
    schemas = types.components() | {"SchemaInfo": _schema_info(info["x-api-level"])}
    return {key: value for key, value in precise.items() if key != "webhooks"} | {
        "info": info | {"description": _ABOUT},
        "paths": paths,
        "components": {"schemas": schemas, "securitySchemes": {"token": _BEARER}},
    }


def _schema_info(level: int) -> Json:
    """A type that carries the API level as the default of a field.

    Only some generators send a header's default, but all of them keep a field's default.
    """
    about = "Send it as the `Tefuda-Api-Level` header of every request."
    return {
        "type": "object",
        "description": "The schema that this client was generated from. No route returns it.",
        "properties": {"api_level": {"type": "integer", "default": level, "description": about}},
    }


def _operation(operation: Json, types: Flattener) -> Json:
    flat = operation | {
        "parameters": [_parameter(each, types) for each in operation.get("parameters", [])],
        "responses": _responses(operation["responses"], types),
    }
    if "security" in operation:
        flat["security"] = [{"token": []} if each else {} for each in operation["security"]]
    if "requestBody" in operation:
        flat["requestBody"] = _with_flat_content(operation["requestBody"], types)
    return flat


def _parameter(parameter: Json, types: Flattener) -> Json:
    return parameter | {"schema": types.flatten([parameter["schema"]])}


def _responses(responses: Json, types: Flattener) -> Json:
    """Give every success status the same type, because a generated method returns only one."""
    successes = {
        status: reply["content"][_JSON]["schema"]
        for status, reply in responses.items()
        if status.startswith("2") and _JSON in reply.get("content", {})
    }
    schemas = list(successes.values())
    if any(schema != schemas[0] for schema in schemas):
        types.name_together(schemas)
    return {
        status: _with_flat_content(reply, types, schemas if status in successes else None)
        for status, reply in responses.items()
    }


def _with_flat_content(message: Json, types: Flattener, schemas: list[Json] | None = None) -> Json:
    """Flatten a request body or a reply.

    Its examples are dropped, as they use the precise types.
    """
    if "content" not in message:
        return message
    content = {
        media_type: {"schema": types.flatten(schemas or [described["schema"]])}
        for media_type, described in message["content"].items()
    }
    return message | {"content": content}
