"""The schema for phones is served, has nothing that generators trip on, and fits real replies."""

import json
from io import StringIO
from pathlib import Path
from threading import Barrier, BrokenBarrierError

import pytest
from django.core.management import call_command
from drf_spectacular.generators import SchemaGenerator

from config.openapi import document, mobile_document
from games.engine.registry import GAMES
from tests.support import schema
from tests.support.client import Client, at_once, move
from tests.support.documents import Document
from tests.support.processes import eventually


@pytest.fixture(scope="module")
def mobile():
    return Document(mobile_document())


@pytest.fixture
def phone(api, mobile):
    """A player whose replies are checked against the schema for phones."""
    level = mobile.spec["info"]["x-api-level"]
    return Client(api.http, level=level, document=mobile).new_player()


def keys_in(value):
    if isinstance(value, dict):
        return set(value).union(*map(keys_in, value.values()))
    return set().union(*map(keys_in, value)) if isinstance(value, list) else set()


def test_the_committed_schema_is_the_served_one_and_the_printed_one(api):
    committed = (Path(__file__).parents[2] / "docs/openapi-mobile.json").read_text("utf-8")
    call_command("openapi", "--mobile", stdout=(printed := StringIO()))
    in_step = api.http.get("/api/v1/openapi-mobile.json").text == printed.getvalue() == committed
    assert in_step, "run `make schema`"


def test_it_has_every_operation_and_no_union_or_enum(mobile):
    paths = mobile.spec["paths"]
    assert [(m.upper(), path) for path in paths for m in paths[path]] == schema.operations()
    assert not keys_in(mobile.spec) & {"oneOf", "anyOf", "allOf", "discriminator", "enum", "const"}
    assert '"additionalProperties": false' not in mobile_document()


def test_only_what_every_game_must_have_is_required(mobile):
    types = mobile.spec["components"]["schemas"]
    required = {name: types[name].get("required") for name in ("Action", "Event", "Table", "Rules")}
    assert required == {"Action": ["type"], "Event": ["seq", "type"], "Table": None, "Rules": None}


def test_no_field_loses_its_type_by_accident(mobile):
    """Two games, or two events, share one field if they share its name.

    If they give it different types, phones get a bare JSON value. And if both are of a released
    level, the apps that are installed throw. So give the new field another name.
    """
    untyped = {
        f"{owner}.{field}"
        for owner, described in mobile.spec["components"]["schemas"].items()
        for field, shape in described["properties"].items()
        if "Its type varies" in json.dumps(shape)
    }
    assert untyped == {"Choice.value", "Event.cards", "Option.default", "Preset.rules"}


def test_no_list_may_hold_null(mobile):
    """A Dart client compiles with such a list, and then throws at the first null."""
    schemas = mobile.spec["components"]["schemas"].values()
    items = [s["items"] for each in schemas for s in each["properties"].values() if "items" in s]
    assert len(items) > 20
    assert [each for each in items if "null" in each.get("type", ())] == []


def test_a_client_can_tell_its_own_level(mobile, api):
    built_for = mobile.spec["components"]["schemas"]["SchemaInfo"]["properties"]["api_level"]
    assert built_for["default"] == api.get("/service")["api_level"]


@pytest.mark.parametrize("game", GAMES)
def test_the_replies_of_a_whole_match_fit(phone, mobile, game):
    rules = phone.get(f"/games/{game}")["presets"][-1]["rule_ids"]
    settings = {"game": game, "rounds": 1, "cpu_level": "easy", "rules": rules, "seed": "phone"}
    mobile.check(settings, "NewMatch")
    match = phone.create(**settings)
    path = f"/matches/{match['id']}"
    phone.get(f"{path}/hint")
    # This is how a generated client writes an action: with null in every other field.
    blank = dict.fromkeys(mobile.spec["components"]["schemas"]["Action"]["properties"])
    while match["status"] == "playing":
        match = phone.act(match, blank | match["legal_actions"][0])
    assert match["status"] == "finished"
    assert phone.get(f"{path}/record")["actions"]
    assert phone.get(f"{path}/replay")["steps"][0]["action"] is None
    assert eventually(lambda: phone.get(f"{path}/review").get("decisions"))
    assert phone.refused("POST", *move(match, {"type": "pass"}))["code"] == "match_not_playing"


def test_the_replies_of_lists_fit_with_their_nulls(phone):
    assert phone.create(humans=2, visibility="public", wait=0)["table"] is None
    comment = phone.post("/games/sevens/comments", {"body": "Good game!"})
    phone.post("/games/sevens/comments", {"body": "Thanks!", "parent": comment["id"]})
    phone.delete(f"/comments/{comment['id']}")
    assert phone.get("/games/sevens/comments")["results"][0]["author"] is None
    for path in ("/games", "/lobby", "/matches", "/players/me/matches", "/notices"):
        assert phone.get(path)["results"]


def test_parallel_first_requests_never_generate_the_schema_at_once(monkeypatch):
    both_inside = Barrier(2)

    def generate(self, public):
        with pytest.raises(BrokenBarrierError):
            both_inside.wait(0.1)
        return {}

    monkeypatch.setattr(SchemaGenerator, "get_schema", generate)
    assert [json.loads(text) for text in at_once([document.__wrapped__] * 2)] == [{}, {}]
