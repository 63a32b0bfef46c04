import pytest
from django.core.management import CommandError, call_command

from community.models import ServerKey, StudioChange
from tests.contract.community.steps import NOWHERE
from tests.contract.studio.steps import EVENTS
from tests.support import schema, snapshots
from tests.support.client import Client


def routes(*, of_the_server):
    for path, methods in schema.spec()["paths"].items():
        for method, described in methods.items():
            if described.get("security") and ("/server/" in path) == of_the_server:
                filled = path.format(id=NOWHERE, player=NOWHERE, game="sevens")
                yield method.upper(), filled.removeprefix("/api/v1")


def test_server_routes_take_a_key_and_nothing_else(api, player, server):
    assert len(list(routes(of_the_server=True))) == 5
    for method, path in routes(of_the_server=True):
        assert {c.refused(method, path)["code"] for c in (api, player)} == {"not_authenticated"}
        assert server.send(method, path).status_code != 401


def test_a_key_is_no_players_token(server):
    codes = {server.refused(*route)["code"] for route in routes(of_the_server=False)}
    assert codes == {"not_authenticated"}


def test_a_key_is_printed_last_stored_hashed_and_revoked_at_once(api, capsys):
    call_command("keys", "add", "Web site")
    secret = capsys.readouterr().out.splitlines()[-1]
    server = Client(api.http, {"token": secret})
    server.get(EVENTS)
    assert secret[-20:] not in str(snapshots.contents())
    with pytest.raises(CommandError, match="already has that name"):
        call_command("keys", "add", "Web site")
    call_command("keys", "revoke", "Web site")
    assert server.refused("GET", EVENTS)["status"] == 401
    assert [each.action for each in StudioChange.objects.order_by("id")] == [
        "add_key",
        "revoke_key",
    ]


def test_its_last_use_is_noted_once_a_minute(server, clock):
    def use():
        server.get(EVENTS)
        return ServerKey.objects.get().last_used_at

    first = use()
    assert use() == first
    clock.skip(seconds=61)
    assert use() > first
