import json

import pytest
from django.apps import apps
from django.db.models import UUIDField

from community.models import BugReport, Player
from community.services import moderation, switches
from games.models import Match
from games.services import archive
from games.services.exporting import SECTIONS
from tests.contract.community.steps import (
    BUG_REPORTS,
    COMMENTS,
    RATING,
    field_error,
    flag,
    ids,
    list_phrase,
    say,
)
from tests.contract.safety.steps import SAFETY, block, table
from tests.support.tables import post

EXPORT = "/players/me/export"
# The links to a player that no list of the export follows, and why.
LEFT_OUT = {
    "community.Block.blocked": "It says who has blocked the player.",
    "community.NameFlag.player": "It says who has reported the player.",
    "community.TransferCode.player": "Its expiry is in `player`, and the rest is a secret's hash.",
    "community.RecoveryCode.player": "Its date is in `player`, and the rest is a secret's hash.",
    "community.Account.player": "The external id is in `player`.",
    "community.AuthorCount.author_id": "It only adds up the exported comments.",
    "community.ReplierCount.author_id": "It only adds up the exported comments.",
    "games.ResultCount.player_id": "It only adds up the exported matches.",
    "base.IdempotencyKey.player_id": "For a day, it names something that is exported.",
}
# These ids have no foreign key, and name something other than a player.
NOT_PLAYERS = {
    "id",
    "match_id",
    "rematch_id",
    "parent_id",
    "comment_id",
    "made_id",
    "batch",
    "closed_in",
}


def may_name_a_player(field):
    if isinstance(field, UUIDField):
        return field.name not in NOT_PLAYERS and not field.name.endswith("revision")
    return field.related_model is Player


def test_every_link_to_a_player_is_exported_or_listed_as_left_out():
    fields = (
        field
        for model in apps.get_models(include_auto_created=True)
        for field in model._meta.fields
    )
    links = {str(field) for field in fields if may_name_a_player(field)}
    exported = {f"{each.model._meta.label}.{each.link}" for each in SECTIONS.values()}
    assert links == exported | LEFT_OUT.keys()


def test_every_column_of_a_player_is_exported(player):
    export = player.get(EXPORT)
    renamed = {"meets_strangers": "strangers", "uses_comments": "comments", "pin_hash": "has_pin"}
    columns = {renamed.get(field.name, field.name) for field in Player._meta.fields}
    assert columns <= export["player"].keys() | export["safety"].keys()


@pytest.fixture
def busy(api, player, moderator):
    """The player has something in every list."""
    list_phrase("zorblat")
    other = api.new_player("Quokka")
    theirs = say(other, "Quokka wins")
    say(player, "Fun", theirs)
    moderation.remove(ids(say(player, "Boring")), by=moderator, why="A note for staff")
    moderation.reset_names(ids(player), by=moderator)
    switches.hold_new_players(True, by=moderator)
    say(player, "Waiting")
    player.refused("POST", COMMENTS, {"body": "zorblat"})
    player.put(RATING, {"score": 4})
    player.post(BUG_REPORTS, {"body": "Stuck"})
    BugReport.objects.update(notes="A note for staff")
    flag(player, theirs, "spam")
    player.post(f"/players/{other.id}/flags", {"reason": "name"})
    post(player, player.create(rated=True), "leave")
    player.finish(player.post("/games/dobon/daily", wait=10))
    table(other, player, humans=2)
    block(player, other)
    player.post("/players/me/transfer-code")
    player.patch(SAFETY, {"listed": True, "new_pin": "48217395"})
    return player


def test_it_has_all_that_the_player_did(busy):
    export = busy.get(EXPORT)
    assert [name for name in SECTIONS if not export[name]] == []
    comments = [(each["body"], each["status"]) for each in export["comments"]]
    assert comments == [("Fun", "public"), ("Boring", "removed"), ("Waiting", "held")]
    matches = [(each["status"], each["seat"], each["left"]) for each in export["matches"]]
    assert matches == [("abandoned", 0, True), ("finished", 0, False), ("playing", 1, False)]
    decisions = [(each["action"], each["name"]) for each in export["decisions"]]
    assert decisions == [("remove", None), ("reset_name", busy.name)]
    assert export["refusals"][0]["text"] == "zorblat"
    assert export["safety"] == busy.get(SAFETY)
    assert export["player"]["transfer_code_expires_at"]
    assert export["next"] is None


def test_it_has_no_secret_and_nothing_of_anyone_elses(api, busy):
    before, critic = busy.get(EXPORT), api.new_player()
    flag(critic, before["comments"][0])
    critic.post(f"/players/{busy.id}/flags", {"reason": "name"})
    block(critic, busy)
    export = busy.get(EXPORT)
    assert export | {"exported_at": 0} == before | {"exported_at": 0}
    row = Player.objects.get(id=busy.id)
    secrets = ["Quokka", "A note for staff", "moderator", "48217395", row.pin_hash, busy.token]
    secrets += [row.tokens.get().digest, *Match.objects.values_list("seed", flat=True)]
    assert [secret for secret in secrets if secret in json.dumps(export)] == []


@pytest.mark.parametrize("limit", [1, 2, 5])
def test_its_parts_add_up_to_the_whole(busy, monkeypatch, limit):
    whole = busy.get(EXPORT)
    monkeypatch.setattr(archive, "MOST_WAITING", 0)
    parts = [busy.get(EXPORT, limit=limit)]
    while parts[-1]["next"]:
        parts.append(busy.get(parts[-1]["next"]))
    assert max(sum(len(part[name]) for name in SECTIONS) for part in parts) == limit
    for name in SECTIONS:
        assert [row for part in parts for row in part[name]] == whole[name], name


def test_a_made_up_cursor_is_refused_or_harmless(player):
    assert field_error(player.refused("GET", EXPORT, cursor="tokens-"))[0] == "cursor"
    for cursor in ("comments-5", f"refusals-5_{'0' * 32}", f"matches-{'9' * 16}_{'f' * 32}"):
        assert player.get(EXPORT, cursor=cursor)["next"] is None
