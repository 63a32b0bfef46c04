import re

import pytest
from django.core.management import call_command
from django_otp.plugins.otp_totp.models import TOTPDevice

from tests.console import rows
from tests.console.staff import Phone, account, decide, log_in, visitor

SET_UP, CODE = "/admin/two-factor/set-up/", "/admin/two-factor/code/"


def scan(client):
    return Phone(re.search(r'id="key">([^<]+)', client.get(SET_UP).text)[1])


def past_password():
    client = visitor()
    log_in(client, "moderator")
    return client


def landing(client):
    return client.get("/admin/queue/", follow=True).request["PATH_INFO"]


@pytest.fixture
def user(database):
    return account("moderator")


@pytest.fixture
def enrolled(user):
    client = past_password()
    phone = scan(client)
    page = client.post(SET_UP, {"code": phone.code()}).text
    return client, phone, re.findall(r"<code>([a-z0-9-]+)</code>", page)


def test_a_password_is_enough_unless_the_operator_requires_more(user, settings):
    client = past_password()
    assert landing(client) == "/admin/queue/"
    settings.REQUIRE_TWO_FACTOR = True
    assert landing(client) == SET_UP
    client.post(SET_UP, {"code": scan(client).code()})
    assert landing(client) == "/admin/queue/"
    client.post("/admin/two-factor/", {"turn_off": ""})
    assert landing(past_password()) == CODE


def test_a_wrong_code_enrols_nothing_and_keeps_the_scanned_key(user):
    client = past_password()
    phone = scan(client)
    assert "didn't work" in client.post(SET_UP, {"code": "no"}).text
    assert landing(past_password()) == "/admin/queue/"
    assert scan(client).key == phone.key


def test_a_password_alone_opens_and_changes_nothing(enrolled):
    client, comment = past_password(), rows.comment()
    assert landing(client) == CODE
    decide(client, "remove", [comment])
    client.post("/admin/two-factor/", {"turn_off": ""})
    assert client.get(SET_UP).status_code == 302
    comment.refresh_from_db()
    assert (comment.status, landing(client)) == ("public", CODE)
    client.post("/admin/logout/")
    assert landing(client) == "/admin/login/"


def test_a_code_works_once_and_may_be_typed_full_width(enrolled):
    client, code = past_password(), enrolled[1].code()
    wide = "".join(chr(ord(digit) + 0xFEE0) for digit in code)
    reply = client.post(f"{CODE}?next=/admin/try/", {"code": f"{wide[:3]}　{wide[3:]}"})
    assert reply.url == "/admin/try/"
    assert landing(client) == "/admin/queue/"
    assert past_password().post(CODE, {"code": code}).status_code == 200


def test_wrong_codes_make_even_the_right_one_wait(enrolled, settings):
    settings.OTP_TOTP_THROTTLE_FACTOR = 3600
    client = past_password()
    client.post(CODE, {"code": "aaaaaa"})
    client.post(CODE, {"code": enrolled[1].code()})
    assert landing(client) == CODE


def test_a_recovery_code_works_once_and_a_new_phone_replaces_the_lost_one(enrolled):
    on_lost_phone, _, codes = enrolled
    client = past_password()
    assert client.post(CODE, {"code": codes[0].upper()}).url == "/admin/two-factor/"
    assert past_password().post(CODE, {"code": codes[0]}).status_code == 200
    new_phone = scan(client)
    client.post(SET_UP, {"code": new_phone.code()})
    assert TOTPDevice.objects.get().bin_key == new_phone.key
    assert landing(on_lost_phone) == CODE


def test_an_administrator_resets_a_lost_phone(enrolled, administrator, user):
    action = {"action": "reset_two_factor", "_selected_action": user.pk}
    administrator.post("/admin/auth/user/", action)
    assert landing(past_password()) == "/admin/queue/"


def test_the_command_resets_a_lost_phone(enrolled):
    call_command("staff", "reset-two-factor", "moderator")
    assert landing(past_password()) == "/admin/queue/"


def test_no_page_shows_another_persons_key(enrolled, administrator):
    assert administrator.get("/admin/otp_totp/totpdevice/").status_code == 404
    assert administrator.get("/admin/otp_static/staticdevice/").status_code == 404
