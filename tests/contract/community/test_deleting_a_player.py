from uuid import UUID

from community.models import Decision
from community.services import moderation
from games.models import Match
from tests.contract.community.steps import (
    BUG_REPORTS,
    COMMENTS,
    RATING,
    bodies,
    flag,
    ids,
    list_phrase,
    listed,
    say,
)
from tests.support import snapshots


def test_nothing_of_the_player_is_left(api, player, moderator):
    list_phrase("zorblat")
    leaver, theirs = api.new_player("Quokka"), say(player)
    own = say(leaver, "Quokka wins")
    leaver.put(RATING, {"score": 5})
    leaver.post(BUG_REPORTS, {"body": "Quokka is stuck"})
    leaver.post("/players/me/transfer-code")
    leaver.refused("POST", COMMENTS, {"body": "Quokka zorblat"})
    say(leaver, "Quokka agrees", theirs)
    flag(leaver, theirs)
    flag(player, own)
    leaver.post(f"/players/{player.id}/flags", {"reason": "name"})
    player.post(f"/players/{leaver.id}/flags", {"reason": "name"})
    leaver.put(f"/players/me/blocks/{player.id}")
    player.put(f"/players/me/blocks/{leaver.id}")
    leaver.patch("/players/me/safety", {"listed": True, "new_pin": "4821"})
    moderation.remove(ids(own), by=moderator)
    moderation.dismiss_name_reports(ids(leaver), by=moderator)
    moderation.reset_names(ids(leaver), by=moderator)

    leaver.delete("/players/me")

    stored = repr(snapshots.contents())
    assert not [trace for trace in ("Quokka", leaver.id, UUID(leaver.id).hex) if trace in stored]
    assert Decision.objects.count() == 3
    assert leaver.refused("GET", "/players/me")["status"] == 401


def test_other_peoples_replies_stay(api, player):
    leaver = api.new_player()
    say(player, "Me too", say(leaver))
    say(leaver, parent=say(player, "Good luck"))
    leaver.delete("/players/me")
    threads = [(thread["body"], bodies(thread["replies"])) for thread in listed(api)]
    assert threads == [("Good luck", []), ("", ["Me too"])]


def test_a_cpu_takes_the_seat_and_a_solo_match_is_abandoned(api, player):
    leaver = api.new_player()
    shared, solo = player.create(humans=2, wait=0), leaver.create()
    leaver.post("/matches/join", {"invite_code": shared["invite_code"]})
    leaver.delete("/players/me")
    shared = player.read(shared)
    assert (shared["status"], shared["seats"][1]["kind"]) == ("playing", "cpu")
    assert Match.objects.get(id=solo["id"]).status == "abandoned"
