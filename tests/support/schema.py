"""Checks a reply against the OpenAPI document, more strictly than a client would."""

import json
import re
from functools import cache

import jsonschema_rs

from config.openapi import document

PROBLEM = "application/problem+json"


@cache
def spec():
    return json.loads(document())


def operations():
    return [(method.upper(), path) for path, item in spec()["paths"].items() for method in item]


def _closed(schema):
    """Replies are open for clients, but a field that the document lacks is our mistake."""
    if isinstance(schema, list):
        return [_closed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    closed = {key: _closed(value) for key, value in schema.items()}
    if schema.get("type") == "object" and "properties" in schema:
        closed.setdefault("additionalProperties", False)
    return closed


@cache
def _validator(schema_json):
    schema = json.loads(schema_json) | {"components": _closed(spec()["components"])}
    return jsonschema_rs.Draft202012Validator(schema, validate_formats=True)


def check(value, name):
    _validator(json.dumps({"$ref": f"#/components/schemas/{name}"})).validate(value)


@cache
def _patterns():
    by_literals_first = sorted(spec()["paths"], key=lambda path: path.count("{"))
    return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), path) for path in by_literals_first]


def _operation(request):
    for pattern, path in _patterns():
        if pattern.fullmatch(request.url.path):
            return spec()["paths"][path].get(request.method.lower())
    return None


def check_reply(response):
    status, operation = response.status_code, _operation(response.request)
    media_type = response.headers.get("content-type", "").partition(";")[0]
    if status >= 400:
        assert media_type == PROBLEM
        check(response.json(), "Problem")
        assert response.json()["status"] == status
    if operation is None:
        assert status in (404, 405), "the route is not in the schema"
        return
    described = operation["responses"].get(str(status))
    assert described, f"{operation['operationId']} doesn't list {status}: {response.text}"
    if status >= 400:
        assert f"`{response.json()['code']}`" in described["description"]
    elif "content" not in described:
        assert not response.content
    else:
        schema = described["content"][media_type]["schema"]
        value = response.json() if media_type == "application/json" else response.text
        _validator(json.dumps(schema)).validate(value)
