import re
from copy import deepcopy

import pytest
from django.core.management import call_command
from django_otp.plugins.otp_totp.models import TOTPDevice

from tests.console import rows
from tests.console.forms import Tab
from tests.console.staff import Phone, account, decide, log_in, visitor

OVERVIEW = "/admin/two-factor/"
SET_UP, CODE = f"{OVERVIEW}set-up/", f"{OVERVIEW}code/"


def scan(client):
    return Phone(re.search(r'id="key">([^<]+)', client.get(SET_UP).text)[1])


def codes_on(page):
    return re.findall(r"<code>([a-z0-9-]+)</code>", page.text)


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
    page = client.post(SET_UP, {"code": phone.code()}, follow=True)
    return client, phone, codes_on(page)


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
    assert landing(on_lost_phone) == "/admin/login/"


@pytest.mark.parametrize("required", [False, True])
@pytest.mark.parametrize("by", ["administrator", "command"])
def test_a_reset_logs_the_lost_phone_out(enrolled, administrator, user, settings, by, required):
    if by == "command":
        call_command("staff", "reset-two-factor", "moderator")
    else:
        action = {"action": "reset_two_factor", "_selected_action": user.pk}
        administrator.post("/admin/auth/user/", action)
    assert landing(administrator) == "/admin/queue/"
    settings.REQUIRE_TWO_FACTOR = required
    assert enrolled[0].get(SET_UP, follow=True).request["PATH_INFO"] == "/admin/login/"
    assert landing(past_password()) == (SET_UP if required else "/admin/queue/")


def test_an_account_that_is_made_active_again_must_log_in_again(user, administrator):
    client, address = past_password(), f"/admin/auth/user/{user.pk}/change/"
    Tab(administrator, address).press("Save", is_active=[])
    Tab(administrator, address).press("Save", is_active="on")
    assert landing(client) == "/admin/login/"


def test_a_double_tap_whose_first_answer_is_lost_still_shows_the_codes(user):
    client = past_password()
    tab, code, cookies = Tab(client, SET_UP), scan(client).code(), deepcopy(client.cookies)
    codes = codes_on(tab.press("Continue", code=code))
    client.cookies = cookies
    assert codes_on(tab.press("Continue", code=code)) == codes
    assert len(codes) == 8


def test_a_double_tap_on_the_code_page_logs_in(enrolled):
    client = past_password()
    tab, code, cookies = Tab(client, CODE), enrolled[1].code(), deepcopy(client.cookies)
    tab.press("Continue", code=code)
    client.cookies = cookies
    assert tab.press("Continue", code=code).address == "/admin/"


def test_new_codes_survive_a_reload_and_are_hidden_once_saved(enrolled):
    client, _, codes = enrolled
    shown = Tab(client, OVERVIEW)
    assert codes_on(Tab(client, shown.address)) == codes
    shown.press("I have saved them")
    assert codes_on(Tab(client, shown.address)) == []


def test_replacing_the_codes_and_turning_off_ask_first(enrolled):
    client, _, codes = enrolled
    Tab(client, OVERVIEW).press("I have saved them")
    assert not re.search('name="(new_codes|turn_off)"', client.get(OVERVIEW).text)
    shown = Tab(client, f"{OVERVIEW}?ask=new_codes").press("Make new recovery codes")
    assert len({*codes, *codes_on(shown)}) == 16
    shown.press("I have saved them")
    assert "login is off" in Tab(client, f"{OVERVIEW}?ask=turn_off").press("Turn off").text
    assert landing(past_password()) == "/admin/queue/"


def test_a_wrong_code_gets_the_advice_for_its_kind(enrolled):
    client = past_password()
    assert "recovery code didn" in client.post(CODE, {"code": "abcde-fghjk"}).text
    assert "next code" in client.post(CODE, {"code": "12345"}).text


def test_no_page_shows_another_persons_key(enrolled, administrator):
    assert administrator.get("/admin/otp_totp/totpdevice/").status_code == 404
    assert administrator.get("/admin/otp_static/staticdevice/").status_code == 404
