"""A form is carried out once, however often it is sent."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import pytest
from django.contrib.auth import hashers
from django.contrib.auth.models import User
from django.db import connection, connections

from community.models import Decision, Release, Submission
from community.services import phrases, purging
from config import console_settings
from tests.console import rows
from tests.console.forms import Tab
from tests.console.pages import url
from tests.console.staff import PASSWORD, signed_in, upload, visitor
from tests.support import snapshots

NEWS = {"game": "dobon", "notes_ja": "お知らせ", "notes_en": "News", "published": "on"}
NEW_PASSWORD = "three purple otters"
ACCOUNT = {"username": "helper", "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
TWICE = "This was sent twice"
# A page, and the buttons that are pressed in turn, each with what is typed before it.
FORMS = {
    "a release with no version": ("community/release/add/", {"Save": NEWS}),
    "a copy of a notice": ("community/notice/{notice.pk}/change/", {"Copy as a draft": {}}),
    "a deletion": ("community/release/{release.pk}/delete/", {"Delete": {}}),
    "a mute": ("queue/", {"Mute for a day": {}}),
    "a name reset": ("queue/names/", {"Reset name": {}}),
    "a reply": ("queue/", {"Reply": {}, "Post reply": {"body": "Thanks"}}),
    "an undo": ("community/player/{player.pk}/change/", {"Undo": {}}),
    "a switch": ("switches/", {"Start holding": {}}),
    "a bug report": ("community/bugreport/{report.pk}/change/", {"Save": {"notes": "Seen"}}),
    "a phrase": ("community/phrase/add/", {"Preview": {"text": "ぷんぷく"}, "Save": {}}),
    "an account": ("auth/user/add/", {"Save": ACCOUNT}),
}


def same_browser(client):
    other = visitor()
    other.cookies = deepcopy(client.cookies)
    return other


def assert_twice_is_once(tab, button, **typed):
    before = snapshots.contents()
    first = tab.press(button, **typed)
    after = snapshots.contents()
    second = tab.press(button, **typed)
    assert before != after == snapshots.contents()
    assert second.address == first.address
    assert TWICE in second.text
    assert TWICE not in first.text
    assert '<li class="success">' in second.text


@pytest.mark.parametrize("name", FORMS)
def test_a_second_tap_changes_nothing_and_gets_the_first_answer(administrator, name):
    page, buttons = FORMS[name]
    tab = Tab(administrator, url(page, rows.one_of_each("ぽんぽこたぬき", "たぬき")))
    *first_steps, (last, typed) = buttons.items()
    for button, fields in first_steps:
        tab = tab.press(button, **fields)
    assert_twice_is_once(tab, last, **typed)


def test_an_import_is_carried_out_once(moderator):
    preview = Tab(moderator, "/admin/community/phrase/import/").press(
        "Preview", file=upload("ぷく")
    )
    assert_twice_is_once(preview, "Import")


def test_taps_that_arrive_together_are_carried_out_once(editor):
    page = editor.get("/admin/community/release/add/")

    def tap(own_tab):
        try:
            return own_tab.press("Save", **NEWS).text
        finally:
            connections.close_all()

    with ThreadPoolExecutor(3) as pool:
        pages = list(pool.map(tap, [Tab(same_browser(editor), page) for _ in range(3)]))
    assert Release.objects.filter(notes_en="News").count() == 1
    assert sum(TWICE in page for page in pages) == 2


def test_the_repeated_answer_can_still_be_undone(moderator):
    rows.comment(attention="reported")
    tab = Tab(moderator, "/admin/queue/")
    tab.press("Remove")
    tab.press("Remove").press("Undo")
    assert Decision.objects.get(action="remove").undone_at


def test_a_repeat_after_an_undo_does_not_claim_to_have_worked(moderator):
    comment = rows.comment(attention="reported")
    kept_by_the_back_button = Tab(moderator, "/admin/queue/")
    kept_by_the_back_button.press("Remove").press("Undo")
    told = kept_by_the_back_button.press("Remove")
    assert '<li class="success">' not in told.text
    assert "nothing was changed this time" in told.text
    told.press("Remove")
    comment.refresh_from_db()
    assert comment.status == "removed"


def test_the_same_thing_can_be_done_again_from_a_new_page(editor):
    for _ in range(2):
        Tab(editor, "/admin/community/release/add/").press("Save", **NEWS)
    assert Release.objects.filter(notes_en="News").count() == 2


def test_a_lost_answer_to_a_new_password_logs_nobody_out(moderator):
    tab, cookies = Tab(moderator, "/admin/password_change/"), deepcopy(moderator.cookies)
    typed = {"old_password": PASSWORD, "new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    tab.press("Change my password", **typed)
    moderator.cookies = cookies
    assert "was changed" in tab.press("Change my password", **typed).text
    assert moderator.get("/admin/queue/").status_code == 200
    assert NEW_PASSWORD not in str(snapshots.contents())


def test_a_late_repeat_is_not_handed_the_new_session(moderator, clock):
    tab, cookies = Tab(moderator, "/admin/password_change/"), deepcopy(moderator.cookies)
    typed = {"old_password": PASSWORD, "new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    tab.press("Change my password", **typed)
    moderator.cookies = cookies
    clock.skip(minutes=6)
    assert tab.press("Change my password", **typed).address.startswith("/admin/login/")
    purging.purge()
    assert Submission.objects.get().session_key == ""


def test_the_record_of_a_form_is_purged_after_a_day(moderator, clock):
    Tab(moderator, "/admin/switches/").press("Start holding")
    purging.purge()
    assert Submission.objects.count() == 1
    clock.skip(hours=25)
    purging.purge()
    assert not Submission.objects.exists()


def in_a_transaction(monkeypatch, module, name):
    """A list that says, for each call of that function, whether a transaction was open."""
    calls, real = [], getattr(module, name)

    def watched(*args, **kwargs):
        calls.append(connection.in_atomic_block)
        return real(*args, **kwargs)

    monkeypatch.setattr(module, name, watched)
    return calls


def test_games_do_not_wait_for_a_password_to_be_hashed(database, settings, monkeypatch):
    settings.PASSWORD_HASHERS = console_settings.PASSWORD_HASHERS
    monkeypatch.setattr(hashers.PBKDF2PasswordHasher, "iterations", 1)
    client = signed_in("administrator")
    calls = in_a_transaction(monkeypatch, hashers, "pbkdf2")
    own = {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    tab = Tab(client, "/admin/password_change/")
    assert "incorrectly" in tab.press("Change my password", old_password="wrong", **own).text
    tab.press("Change my password", old_password=PASSWORD, **own)
    Tab(client, "/admin/auth/user/add/").press("Save", **ACCOUNT)
    assert set(calls) == {False}
    first, second = User.objects.all()
    assert first.password != second.password
    for user in (first, second):
        assert hashers.PBKDF2PasswordHasher().verify(NEW_PASSWORD, user.password)


def test_games_do_not_wait_for_a_phrase_to_be_previewed_again(moderator, monkeypatch):
    rows.comment("ぽんぽこ")
    calls = in_a_transaction(monkeypatch, phrases, "public_comments_with")
    tab = Tab(moderator, "/admin/community/phrase/add/").press("Preview", text="ぷんぷく")
    assert "that contain it: 1" in tab.press("Save", text="ぽんぽこ").text
    assert calls == [False, False]
