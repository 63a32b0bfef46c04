import re
from xml.etree import ElementTree

import pytest

from games.engine.registry import GAMES
from games.guides.registry import GUIDES

JAPANESE = re.compile("[ぁ-ヿ一-鿿]")
IMAGE = re.compile(r"!\[([^\]]*)\]\(([^)]*)\)")
every_game = pytest.mark.parametrize("game", GAMES)


def read(api, game, language):
    return api.get(f"/games/{game}/guide", lang=language)["sections"]


def outline(section):
    """What a translation must keep: the kind of each line, and the cards that it names."""
    return [
        (re.match(r"#+|!|-|\||\d\.|", line)[0], set(re.findall(r"[♠♥♦♣](?:10|[2-9AJQK])", line)))
        for line in section["body"].splitlines()
    ]


@every_game
def test_both_languages_have_the_same_sections_and_examples(api, game):
    english, japanese = read(api, game, "en"), read(api, game, "ja")
    assert len({section["id"] for section in english}) == len(english)
    for en, ja in zip(english, japanese, strict=True):
        assert (en["id"], outline(en)) == (ja["id"], outline(ja))
        assert not JAPANESE.search(en["title"])
        assert JAPANESE.search(ja["title"])


@every_game
@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_small_markdown_renderer_is_enough(api, game, language):
    for section in read(api, game, language):
        text = IMAGE.sub("", section["body"])
        assert not re.search(r"[<>{}\[\]`_\\]|^##? |^ ", text, re.MULTILINE), section["id"]
        # CommonMark ignores stars that have punctuation inside and a letter outside.
        for bold in re.findall(r"\*\*(.+?)\*\*", text):
            assert not re.search(r"^[「（]|[」）。！]$", bold)
        assert "*" not in re.sub(r"\*\*.+?\*\*", "", text)


@every_game
@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_diagram_is_shown_and_loads_in_the_guides_language(api, game, language):
    images = IMAGE.findall("".join(section["body"] for section in read(api, game, language)))
    assert {re.search(r"(\w+)\.svg", url)[1] for _, url in images} == set(GUIDES[game].diagrams)
    browser = {"Accept-Language": "ja" if language == "en" else "en", "Accept": "image/*"}
    for alt, url in images:
        assert alt
        assert url.startswith(str(api.http.base_url))
        response = api.send("GET", url, headers=browser)
        assert "public" in response.headers["Cache-Control"]
        words = "".join(ElementTree.fromstring(response.content).itertext())
        assert bool(JAPANESE.search(words.replace("止", ""))) == (language == "ja"), url


@pytest.mark.parametrize(
    "path",
    ["chess/guide", "chess/guide/table.svg", "sevens/guide/reach.svg", "sevens/guide/en.md"],
)
def test_what_does_not_exist_is_not_found(api, path):
    assert api.refused("GET", f"/games/{path}")["code"] == "not_found"


def test_a_stale_token_does_not_stop_a_reader(api):
    assert api.get("/games/dobon/guide", headers={"Authorization": "Bearer gone"})["sections"]
