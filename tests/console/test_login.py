import pytest
from axes.models import AccessAttempt
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command

from community.services import staff
from tests.console.staff import account, log_in, visitor
from tests.support import snapshots

SCHOOL, ELSEWHERE = "192.0.2.1", "198.51.100.7"
IN, WRONG, LOCKED = 302, 200, 429


@pytest.fixture(autouse=True)
def user(database):
    return account("moderator")


def guess(address=SCHOOL, times=5, name="moderator", **options):
    return [log_in(visitor(address), name, "guess", **options).status_code for _ in range(times)]


def test_five_wrong_passwords_lock_out_the_right_one_for_a_while(user):
    assert guess() == [WRONG] * 4 + [LOCKED]
    locked = log_in(visitor(SCHOOL), "moderator", headers={"Accept-Language": "ja"})
    assert locked.status_code == LOCKED
    assert "15分後" in locked.text
    AccessAttempt.objects.update(attempt_time="2020-01-01T00:00Z")
    assert log_in(visitor(SCHOOL), "moderator").status_code == IN
    assert not AccessAttempt.objects.exists()


def test_a_lock_out_spares_other_names_and_other_addresses():
    account("editor")
    guess()
    assert log_in(visitor(SCHOOL), "editor").status_code == IN
    assert log_in(visitor(ELSEWHERE), "moderator").status_code == IN


def test_a_lock_out_spares_a_browser_that_has_logged_in_before():
    teacher = visitor(SCHOOL)
    log_in(teacher, "moderator")
    teacher.post("/admin/logout/")
    guess()
    assert log_in(teacher, "moderator").status_code == IN


def test_a_browser_is_known_only_under_its_own_name():
    account("editor")
    colleague = visitor(SCHOOL)
    log_in(colleague, "editor")
    guess()
    assert log_in(colleague, "moderator").status_code == LOCKED


def test_headers_and_the_rest_of_an_ipv6_home_make_no_new_client():
    for n in range(5):
        headers = {"X-Forwarded-For": f"203.0.113.{n}", "User-Agent": f"browser {n}"}
        last = guess(f"2001:db8::{n + 1}", times=1, headers=headers)
    assert last == [LOCKED]


def test_no_address_is_stored():
    guess()
    log_in(visitor(ELSEWHERE), "moderator")
    assert AccessAttempt.objects.exists()
    assert not any(address in str(snapshots.contents()) for address in (SCHOOL, ELSEWHERE))


def test_trying_many_names_is_slowed(limited):
    statuses = [guess(times=1, name=f"name-{n}")[0] for n in range(21)]
    assert statuses == [WRONG] * 20 + [LOCKED]
    assert log_in(visitor(ELSEWHERE), "moderator").status_code == IN


def test_an_administrator_sees_and_lifts_a_lock_out(administrator, user):
    assert "Locked out" not in administrator.get("/admin/auth/user/").text
    guess()
    assert "Locked out" in administrator.get("/admin/auth/user/").text
    administrator.post("/admin/auth/user/", {"action": "unlock", "_selected_action": user.pk})
    assert log_in(visitor(SCHOOL), "moderator").status_code == IN


def test_an_account_added_in_the_console_can_do_its_job(administrator, user):
    password = "three purple otters"
    form = {"username": "helper", "password1": password, "password2": password}
    administrator.post("/admin/auth/user/add/", form | {"groups": user.groups.get().pk})
    client = visitor()
    log_in(client, "helper", password)
    assert client.get("/admin/queue/").status_code == 200


def test_an_administrator_sets_a_new_password_and_an_edit_keeps_it(administrator, user):
    address, password = f"/admin/auth/user/{user.pk}/", "three purple otters"
    administrator.post(f"{address}password/", {"password1": password, "password2": password})
    administrator.post(f"{address}change/", {"username": "renamed", "is_active": "on"})
    assert log_in(visitor(), "renamed", password).status_code == IN


def test_an_administrator_cannot_shut_themselves_out(administrator):
    own = User.objects.get(username="administrator")
    administrator.post(f"/admin/auth/user/{own.pk}/change/", {"username": "owner"})
    own.refresh_from_db()
    assert (own.username, own.is_active, own.is_superuser) == ("owner", True, True)


def test_the_first_admin_is_made_only_when_there_is_no_staff(user):
    assert staff.make_first_admin() is None
    user.delete()
    name, password = staff.make_first_admin()
    client = visitor()
    log_in(client, name, password)
    assert client.get("/admin/auth/user/").status_code == 200
    assert staff.make_first_admin() is None


def test_the_command_adds_an_account_and_resets_its_password(capsys):
    call_command("staff", "add", "writer", "--role", "editor")
    first = capsys.readouterr().out.split()[-1]
    client = visitor()
    log_in(client, "writer", first)
    assert client.get("/admin/community/release/").status_code == 200
    guess(name="writer")
    call_command("staff", "reset-password", "writer")
    assert client.get("/admin/").status_code == 302, "the old session ends"
    assert log_in(visitor(), "writer", capsys.readouterr().out.split()[-1]).status_code == IN


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [(["add", "moderator"], "already exists"), (["unlock", "nobody"], "no console account")],
)
def test_the_command_names_what_is_wrong(arguments, problem):
    with pytest.raises(CommandError, match=problem):
        call_command("staff", *arguments)
