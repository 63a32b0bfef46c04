"""Runs Schemathesis against a server of our own: `python fuzz.py SCHEMA URL KEY`.

It fails on a server error, on a reply that the schema doesn't describe, and on an operation that
never succeeded, since that one was hardly tested.
"""

import json
import sys
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

import schemathesis
from schemathesis.cli import schemathesis as command
from world import Json, World

SEED = 7
OPTIONS = (
    f"--seed={SEED}",
    "--max-examples=30",
    "--phases=examples,coverage,fuzzing",
    # The other checks judge a reply by the request as it was made up, before `make_real`.
    "--checks=not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance",
    "--generation-with-security-parameters=false",
    "--generation-database=none",
    "--suppress-health-check=all",
    "--request-timeout=60",
    "--warnings=off",
)
# Each of these ends or endangers its caller's token, or turns other routes off.
NEED_A_SPARE_PLAYER = ("deleteMe", "signOutOtherDevices", "createTransferCode", "updateSafety")
NEED_AN_ENDED_MATCH = ("getRecord", "getReplay", "getReview", "rematch", "streamMatch")

schema_file, url, server_key = sys.argv[1:]
world, dice = World(url), Random(SEED)
successes: Counter[str] = Counter()


def id_of(case: Any) -> str:
    return str(case.operation.definition.raw["operationId"])


@schemathesis.hook
def before_call(context: Any, case: Any, kwargs: Any) -> None:
    """Most requests get a token and real ids. The rest stay as they were made up."""
    name = id_of(case)
    shorten_wait(case.query)
    if successes[name] and dice.random() < 0.2:
        return
    player = world.new_player() if name in NEED_A_SPARE_PLAYER else world.me
    by_server = "/server/" in case.path
    case.headers["Authorization"] = f"Bearer {server_key if by_server else player['token']}"
    # Schemathesis reuses ids from replies, so a server's request could erase our own players.
    is_our_own = str(case.path_parameters.get("id")).lower() in (world.me["id"], world.friend["id"])
    if (by_server and is_our_own) or not successes[name] or dice.random() < 0.9:
        make_real(case, name, dice.choice(sorted(world.finished)))


@schemathesis.hook
def after_call(context: Any, case: Any, response: Any) -> None:
    if response.status_code < 300 and case.method.upper() == case.operation.method.upper():
        successes[id_of(case)] += 1


def make_real(case: Any, name: str, game: str) -> None:
    real = {"game": game, "diagram": "table", "slug": world.notice}
    if "id" in case.path_parameters:
        real["id"] = subject(case.path, name, game)["id"]
    if "player" in case.path_parameters:
        real["player"] = world.new_player()["id"]
    case.path_parameters.update({key: real[key] for key in case.path_parameters})
    # The same made-up key again would be refused before the body is looked at.
    if "Idempotency-Key" in case.headers and dice.random() < 0.8:
        case.headers["Idempotency-Key"] = f"key-{dice.getrandbits(64)}"
    if isinstance(case.body, dict) and dice.random() < 0.5:
        case.body = case.body | real_fields(name, game)


def subject(path: str, name: str, game: str) -> Any:
    """What the `id` in the path should name."""
    if "/server/" in path:
        return world.new_player()
    if "/players/" in path:
        return world.friend
    if "/comments/" in path:
        return world.new_comment(world.me if name == "deleteComment" else world.friend, game)
    # A stream of a live match would never end.
    if name in NEED_AN_ENDED_MATCH or dice.random() < 0.2:
        return world.finished[game]
    if name == "joinMatch":
        return world.new_match(world.friend, game, humans=3, visibility="public")
    if name in ("startMatch", "leaveMatch", "removePlayer"):
        return world.new_match(world.me, game, humans=2)
    return world.playing(game)


def real_fields(name: str, game: str) -> Json:
    if name == "act":
        match = world.playing(game)
        legal = {"action": dice.choice(match["legal_actions"])} if dice.random() < 0.5 else {}
        return {"version": match["version"], **legal}
    if name == "joinByInviteCode":
        return {"invite_code": world.new_match(world.friend, game, humans=3)["invite_code"]}
    if name == "removePlayer":
        return {"seat": 1}
    if name == "transferPlayer":
        return {"code": world.new_transfer_code()}
    if name == "createSession":
        return {"guest_token": world.new_player()["token"]}
    if name == "createComment":
        return {"parent": world.new_comment(world.friend, game)["id"]}
    return {"match": world.finished[game]["id"]} if name == "createBugReport" else {}


def shorten_wait(query: Json) -> None:
    """A valid `wait` still holds the request, but briefly. An invalid one is sent as it is."""
    given = query.get("wait")
    try:
        if 0 < float(given[-1] if isinstance(given, list) else given) <= 30:
            query["wait"] = 0.02
    except (TypeError, ValueError, IndexError, OverflowError):
        pass


def describe_each_message(document: Json) -> None:
    """OpenAPI 3.1 describes a stream whole, as text, but Schemathesis checks its messages."""
    match = {"$ref": "#/components/schemas/Match"}
    data = {"type": "string", "contentMediaType": "application/json", "contentSchema": match}
    reply = document["paths"]["/api/v1/matches/{id}/stream"]["get"]["responses"]["200"]
    message = {"type": "object", "properties": {"data": data}, "required": ["id", "data"]}
    reply["content"]["text/event-stream"]["schema"] = message


def main() -> None:
    document = json.loads(Path(schema_file).read_bytes())
    describe_each_message(document)
    Path("openapi.json").write_text(json.dumps(document))
    try:
        command(["run", "openapi.json", f"--url={url}", *OPTIONS])
    except SystemExit as stop:
        if stop.code:
            raise
    paths = document["paths"].values()
    names = [each["operationId"] for methods in paths for each in methods.values()]
    if missed := [name for name in names if not successes[name]]:
        sys.exit(f"These never succeeded, so give them real data in fuzz.py: {', '.join(missed)}")
    print(f"All {len(names)} operations succeeded, {successes.total()} times in all.")


if __name__ == "__main__":
    main()
