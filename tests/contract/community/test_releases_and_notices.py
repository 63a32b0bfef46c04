from datetime import date, datetime
from xml.etree import ElementTree

import pytest

from community.models import Notice, Release
from community.services import notices, releases
from tests.contract.community.steps import every_page, say

RELEASES = "/games/sevens/releases"
ATOM = "{http://www.w3.org/2005/Atom}"


def release(version, day=1, notes="Fixes", published=True):
    fields = {"notes_en": notes, "notes_ja": "修正", "published": published}
    # Unvalidated, so that it can be dated after the first release, which is dated today.
    Release(game="sevens", version=version, date=date(2100, 1, day), **fields).save()


def test_a_new_install_has_a_first_release_of_each_game(api):
    for game in api.get("/games")["results"]:
        path = f"/games/{game['id']}/releases"
        [english], [japanese] = (api.get(path, lang=lang)["results"] for lang in ("en", "ja"))
        assert game["version"] == english["version"] == "1.0.0"
        assert game["updated_on"] == english["date"]
        assert english["notes"].isascii()
        assert not japanese["notes"].isascii()


def test_the_version_is_the_highest_published_one(api, player):
    for version, day in [("1.10.0", 1), ("1.9.0", 1), ("0.9.1", 2), ("", 3), ("", 3)]:
        release(version, day)
    release("2.0.0", 4, published=False)
    game = api.get("/games/sevens")
    assert (game["version"], game["updated_on"]) == ("1.10.0", "2100-01-03")
    assert say(player)["game_version"] == "1.10.0"
    versions = [entry["version"] for entry in every_page(api, RELEASES, limit=1)]
    assert versions == [None, None, "0.9.1", "1.10.0", "1.9.0", "1.0.0"]


def test_a_game_works_with_no_release_at_all(api, player):
    releases.delete(Release.objects.values_list("pk", flat=True))
    game = api.get("/games/sevens")
    assert game["version"] is game["updated_on"] is say(player)["game_version"] is None
    assert ElementTree.fromstring(api.send("GET", f"{RELEASES}.atom").content).tag == f"{ATOM}feed"


def test_the_feed_is_atom_and_its_notes_stay_text(api):
    release("1.1.0", notes="<script>7 & 8</script>]]>\x1b\x0b\uffff")
    release("1.2.0", published=False)
    feed = ElementTree.fromstring(api.send("GET", f"{RELEASES}.atom").content)
    entries = feed.findall(f"{ATOM}entry")
    assert [entry.findtext(f"{ATOM}title") for entry in entries] == ["Sevens 1.1.0", "Sevens 1.0.0"]
    content = entries[0].find(f"{ATOM}content")
    assert (content.text, content.get("type", "text")) == ("<script>7 & 8</script>]]>", "text")
    assert len({each.findtext(f"{ATOM}id") for each in (feed, *entries)}) == 3
    assert datetime.fromisoformat(feed.findtext(f"{ATOM}updated")).tzinfo
    assert "七並べ 1.1.0" in api.send("GET", f"{RELEASES}.atom", lang="ja").text


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_new_install_has_the_three_notices(api, language):
    found = list(every_page(api, "/notices", lang=language, limit=2))
    assert [notice["slug"] for notice in found] == ["comment-rules", "privacy", "streaming"]
    for notice in found:
        assert api.get(f"/notices/{notice['slug']}", lang=language) == notice
        assert notice["title"].isascii() == notice["body"].isascii() == (language == "en")


def test_a_draft_replaces_a_notice_only_when_it_is_published(api):
    texts = {"title_en": "New", "body_en": "Text", "title_ja": "新", "body_ja": "文"}
    draft = Notice(slug="privacy", **texts)
    notices.save(draft)
    notices.save(Notice(slug="terms", **texts))
    assert api.get("/notices/privacy")["title"] == "Privacy"
    assert api.refused("GET", "/notices/terms")["status"] == 404
    draft.published = True
    notices.save(draft)
    assert api.get("/notices/privacy")["title"] == "New"
    assert len(api.get("/notices")["results"]) == 3


def test_the_privacy_notice_lists_blocks_in_both_languages(api):
    assert "| Whom you have blocked |" in api.get("/notices/privacy")["body"]
    assert "| ブロックした相手 |" in api.get("/notices/privacy", lang="ja")["body"]
