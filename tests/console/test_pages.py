import re
from html import escape

import pytest
from django.contrib.auth.models import Group
from django.utils import translation

from community.services import staff
from tests.console import rows
from tests.console.pages import CLOSED, HTML, HTML_NAME, PAGES, html_urls, url
from tests.console.staff import decide, signed_in, upload, visitor
from tests.support import snapshots


@pytest.mark.parametrize("role", ["administrator", "moderator", "editor", "no-role", "anonymous"])
def test_each_role_opens_its_own_pages_only(database, role):
    shown = rows.one_of_each("ぽんぽこたぬき", "たぬき")
    client = visitor() if role == "anonymous" else signed_in(role)

    def expected(roles):
        return 302 if role == "anonymous" else 200 if role in roles else 403

    wanted = {page: expected([*roles, "administrator"]) for page, roles in PAGES.items()}
    wanted |= dict.fromkeys(CLOSED, expected([]))
    assert {page: client.get(url(page, shown)).status_code for page in wanted} == wanted


def test_an_editor_can_decide_nothing(editor):
    shown = rows.one_of_each("ぽんぽこたぬき", "たぬき")
    before = snapshots.contents()
    replies = [
        decide(editor, "remove", [shown.comment]),
        decide(editor, "reply", [shown.comment], body="Hello"),
        decide(editor, "mute_day", [shown.player]),
        editor.post("/admin/undo/", {"decision": shown.player.decisions.get().pk}),
        editor.post("/admin/switches/", {"switch": "hold", "to": "on"}),
        editor.post("/admin/community/phrase/add/", {"text": "x", "kind": "refused"}),
        editor.post(url("community/bugreport/{report.pk}/change/", shown), {"status": "fixed"}),
    ]
    assert {reply.status_code for reply in replies} == {403}
    assert snapshots.contents() == before


@pytest.mark.parametrize("role", ["moderator", "editor"])
def test_the_menu_and_the_home_page_link_only_to_what_the_role_can_open(database, role):
    client = signed_in(role)
    links = set(re.findall(r'<a [^>]*href="(/admin/[^"]*)"', client.get("/admin/").text))
    assert len(links) > 5
    assert {client.get(link).status_code for link in links} == {200}


def test_the_groups_exist_after_migrating(database):
    for name, wanted in staff.ROLES.items():
        granted = Group.objects.get(name=name).permissions.all()
        assert {f"{p.content_type.app_label}.{p.codename}" for p in granted} == wanted


def test_a_comment_that_is_html_shows_as_text_everywhere(administrator):
    shown, client = rows.one_of_each(HTML, HTML_NAME), administrator
    pages = [client.get(address).text for address in html_urls(shown)]
    phrase = {"text": "onerror", "kind": "allowed", "reason": "abuse"}
    file = upload(f"{HTML}\nphrase,note\nonerror,{HTML}\n<img src=y>,")
    after_typing = [
        decide(client, "reply", [shown.comment], why=HTML, follow=True),
        client.post("/admin/try/", {"text": HTML, "kind": "comment"}),
        client.post("/admin/community/phrase/add/", phrase),
        client.post("/admin/community/phrase/import/", {"file": file, "kind": "refused"}),
        client.get("/admin/community/comment/", {"q": HTML, "phrase": HTML}),
    ]
    for page in pages + [reply.text for reply in after_typing]:
        assert not re.search("<script>|<img src=[xy]", page)
    assert all("&lt;img src=x" in reply.text for reply in after_typing)
    assert sum(escape("<img src=x") in page for page in pages) >= 20


def test_pages_forbid_inline_scripts_and_other_hosts(moderator):
    assert "default-src 'self';" in moderator.get("/admin/")["Content-Security-Policy"]


def test_the_language_follows_the_browser_until_it_is_switched(moderator):
    japanese = {"Accept-Language": "ja,en;q=0.5"}
    assert "確認待ち" in moderator.get("/admin/queue/", headers=japanese).text
    assert translation.get_language() == "en", "the API shares the thread"
    switched = moderator.post("/admin/language/", {"language": "en", "next": "/admin/queue/"})
    assert "Nothing is waiting" in moderator.get(switched.url, headers=japanese).text


@pytest.mark.parametrize(
    "address",
    [
        "queue/?page=x",
        "queue/?page=999",
        "community/comment/?author=x",
        "community/comment/?q=%00",
        "community/comment/?p=99",
        "community/comment/x/change/",
        "community/decision/?batch=x",
        "community/phrase/add/?refusal=99999999999999999999999",
        "community/phrase/99999999999999999999999/change/",
        "community/bugreport/export/?player=x",
        "community/bugreport/export/?body__contains=x",
        "games/match/?game=%00",
        "games/match/?q=-",
        "community/",
    ],
)
def test_a_mangled_address_is_no_server_error(moderator, address):
    assert moderator.get(f"/admin/{address}").status_code in (200, 302, 400)


@pytest.mark.parametrize("address", ["comment/", "bugreport/", "bugreport/export/"])
def test_a_list_takes_only_its_filters_own_lookups(moderator, address):
    for lookup, status in {"exact": 200, "regex": 400, "range": 400, "in": 400}.items():
        reply = moderator.get(f"/admin/community/{address}", {f"status__{lookup}": "("})
        assert reply.status_code == status
