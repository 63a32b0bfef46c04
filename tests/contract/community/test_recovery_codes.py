from community.services import purging
from tests.contract.community.steps import COMMENTS
from tests.support import snapshots
from tests.support.client import Client

RECOVERY, TRANSFER = "/players/me/recovery-code", "/players/transfer"


def recover(api, code):
    return Client(api.http, api.post(TRANSFER, {"code": code})).get("/players/me")["id"]


def test_it_works_again_and_again_for_years(api, player, clock, settings):
    code = player.post(RECOVERY)["code"]
    assert recover(api, code) == player.id
    player.post("/players/me/transfer-code")
    player.delete("/players/me/other-tokens")
    clock.skip(days=2000)
    purging.purge()
    settings.SECRET_KEY = "another secret key, as after a leak"
    assert recover(api, code.lower().replace("-", "　")) == player.id


def test_it_ends_with_a_new_one_or_with_the_player(api, player):
    old, new = (player.post(RECOVERY)["code"] for _ in range(2))
    assert api.refused("POST", TRANSFER, {"code": old})["status"] == 404
    assert recover(api, new) == player.id
    player.delete("/players/me")
    assert api.refused("POST", TRANSFER, {"code": new})["status"] == 404


def test_it_is_never_stored_or_published(player):
    code = player.post(RECOVERY)["code"]
    assert player.refused("POST", COMMENTS, {"body": f"みて {code}"})["code"] == "text_refused"
    stored = str(snapshots.contents())
    assert code not in stored
    assert code.replace("-", "") not in stored
