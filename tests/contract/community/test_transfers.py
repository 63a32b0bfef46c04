from math import log2

import pytest

from config.base.codes import ALPHABET
from tests.support import snapshots
from tests.support.client import Client

TRANSFER = "/players/transfer"


def new_code(player):
    return player.post("/players/me/transfer-code")["code"]


def new_device(api, code):
    return Client(api.http, api.post(TRANSFER, {"code": code}))


def works(api, code):
    return api.send("POST", TRANSFER, {"code": code}).is_success


def signed_in(device):
    return device.send("GET", "/players/me").is_success


@pytest.fixture
def code(player):
    return new_code(player)


def test_a_code_signs_a_new_device_in_beside_the_old(api, player, code):
    assert new_device(api, code).get("/players/me") == player.get("/players/me")


def test_a_code_is_long_and_is_stored_only_as_a_keyed_hash(api, code, settings):
    letters = code.replace("-", "")
    assert len(letters) * log2(len(ALPHABET)) >= 60
    assert letters not in repr(snapshots.contents()).replace("-", "")
    settings.SECRET_KEY = "another key"
    assert not works(api, code)


def test_a_code_is_accepted_as_people_type_it(api, code):
    full_width = "".join(chr(ord(c) + 0xFEE0) for c in code)
    for typed in (code.lower(), full_width, code.replace("-", " "), code.replace("-", "ー")):
        assert works(api, typed)


def test_a_lost_reply_loses_no_account(api, player, code):
    new_device(api, code)
    assert signed_in(player)
    assert signed_in(new_device(api, code))
    assert not works(api, code)


def test_a_code_ends_when_it_is_replaced_or_a_month_old(api, player, code, clock):
    newer = new_code(player)
    assert not works(api, code)
    clock.skip(days=29)
    assert works(api, newer)
    clock.skip(days=1)
    assert not works(api, newer)


def test_signing_the_others_out_also_ends_an_unused_code(api, player, code):
    device, stranger = new_device(api, code), api.new_player()
    unused = new_code(device)
    device.delete("/players/me/other-tokens")
    assert [signed_in(each) for each in (device, player, stranger)] == [True, False, True]
    assert not works(api, unused)


def test_only_wrong_guesses_use_up_the_limit(api, code, limited):
    assert all(works(api, code) for _ in range(51))
    answers = [api.refused("POST", TRANSFER, {"code": f"GUESS{n}"})["status"] for n in range(51)]
    assert answers == [404] * 50 + [429]
    assert api.refused("POST", TRANSFER, {"code": code})["code"] == "rate_limited"
