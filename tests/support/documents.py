"""Checks replies against an OpenAPI document, and those of level 1 against the released one."""

import json
import re
from functools import cache, cached_property
from pathlib import Path

import httpx
import jsonschema_rs

PROBLEM = "application/problem+json"
_NO_STRANGERS = re.compile("people you don't know|知らない人")
RELEASED_FILE = Path(__file__).parents[1] / "fixtures/format-1/openapi.json"


class Document:
    def __init__(self, text, *, closed=True):
        """Replies are open for clients, but with `closed` a field that it lacks is our mistake."""
        self.spec = json.loads(text)
        self.closed = closed
        self._validators = {}

    def validate(self, value, schema):
        key = json.dumps(schema)
        if key not in self._validators:
            self._validators[key] = jsonschema_rs.Draft202012Validator(
                schema | {"components": self._components}, validate_formats=True
            )
        self._validators[key].validate(value)

    def check(self, value, name):
        self.validate(value, {"$ref": f"#/components/schemas/{name}"})

    def operation(self, request):
        for pattern, path in self._patterns:
            if pattern.fullmatch(request.url.path):
                return self.spec["paths"][path].get(request.method.lower())
        return None

    def check_reply(self, response):
        status, operation = response.status_code, self.operation(response.request)
        if status >= 400:
            assert media_type(response) == PROBLEM
            self.check(response.json(), "Problem")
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
            is_json = media_type(response) == "application/json"
            schema = described["content"][media_type(response)]["schema"]
            self.validate(response.json() if is_json else response.text, schema)

    @cached_property
    def _components(self):
        return _closed(self.spec["components"]) if self.closed else self.spec["components"]

    @cached_property
    def _patterns(self):
        literals_first = sorted(self.spec["paths"], key=lambda path: path.count("{"))
        return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), path) for path in literals_first]


def _closed(schema):
    if isinstance(schema, list):
        return [_closed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    closed = {key: _closed(value) for key, value in schema.items()}
    if schema.get("type") == "object" and "properties" in schema:
        closed.setdefault("additionalProperties", False)
    return closed


def media_type(response):
    return response.headers.get("content-type", "").partition(";")[0]


@cache
def released():
    return Document(RELEASED_FILE.read_text("utf-8"), closed=False)


def is_level_1(request):
    given = request.url.params.get("api_level") or request.headers.get("Tefuda-Api-Level")
    return given in (None, "", "1")


def check_released(response):
    """An httpx hook: a client that was generated from the first release can read this reply."""
    request = response.request
    if not is_level_1(request) or not released().operation(request):
        return
    if media_type(response) == "text/event-stream":
        return  # `tables.stream` checks each message.
    response.read()
    if _is_turned_off(response):
        released().check(response.json(), "Problem")
    elif not _asked_for_a_later_game(response):
        released().check_reply(response)


def _is_turned_off(response):
    """The match routes gain a 403 for the safety switches, with a code that was released."""
    return response.status_code == 403 and bool(_NO_STRANGERS.search(response.json()["detail"]))


def _asked_for_a_later_game(response):
    """These routes gain a 404 for it. A released client can't name such a game or value."""
    operation = released().operation(response.request)
    new_status = response.status_code == 404 and "404" not in operation["responses"]
    return new_status and "update the app" in response.json()["detail"]


def connect(url, **options):
    """The tests' HTTP client. It holds every reply to a level-1 request to the released schema."""
    options |= {"limits": httpx.Limits(max_connections=None), "trust_env": False, "timeout": 40}
    return httpx.Client(base_url=url, event_hooks={"response": [check_released]}, **options)
