"""Old apps beside new ones, on a server that has grown. `connect` holds level 1 to its schema."""

import re

import pytest

from games.engine.registry import GAMES
from tests.later_release import LATER_LEVEL, TODAYS_LEVEL
from tests.later_release.serving import LATER, serving
from tests.support.client import move
from tests.support.positions import DOBON_REACH
from tests.support.tables import stream, types

PUBLIC = {"humans": 2, "visibility": "public", "wait": 0}
NEWER_MATCHES = {
    "a new game": {"game": "duel"},
    "a new event": {"game": "sevens"},
    "a new value": {"game": "dobon", "rules": {"dealing": "middle"}},
}
older = pytest.mark.parametrize("level", [None, TODAYS_LEVEL])


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with serving(LATER, tmp_path_factory.mktemp("later")) as (_, client):
        yield client


@pytest.fixture
def new(api):
    return api.at_level(LATER_LEVEL).new_player()


def says_to_update(problem):
    return problem["code"] == "not_found" and "update the app" in problem["detail"]


def ids(page):
    return [each["id"] for each in page["results"]]


@pytest.mark.parametrize(
    ("level", "known"),
    [
        (None, ["sevens", "dobon"]),
        (1, ["sevens", "dobon"]),
        (TODAYS_LEVEL, [*GAMES]),
        (LATER_LEVEL, [*GAMES, "duel"]),
        (LATER_LEVEL + 1, [*GAMES, "duel"]),
        ("9" * 5000, [*GAMES, "duel"]),
    ],
    ids=lambda value: str(value)[:4],
)
def test_the_catalogue_and_the_statistics_stop_at_the_callers_level(api, level, known):
    player = api.at_level(level).new_player()
    assert ids(player.get("/games")) == known
    assert [each["game"] for each in player.get("/players/me/stats")["games"]] == known


def test_the_query_does_what_the_header_does_and_wins_over_it(api):
    assert "duel" in ids(api.get("/games", api_level=LATER_LEVEL))
    assert "duel" not in ids(api.at_level(LATER_LEVEL).get("/games", api_level=TODAYS_LEVEL))
    assert api.get("/service")["api_level"] == LATER_LEVEL


@pytest.mark.parametrize(
    ("level", "values", "presets"), [(TODAYS_LEVEL, 2, 2), (LATER_LEVEL, 3, 3)]
)
def test_a_newer_value_is_not_offered_nor_a_preset_that_uses_it(api, level, values, presets):
    dobon = api.at_level(level).get("/games/dobon")
    assert len(dobon["options"][-1]["values"]) == values
    assert len(dobon["presets"]) == len(dobon["settings"][-1]["values"]) == presets


@older
def test_every_route_of_a_newer_game_says_to_update(api, level):
    old = api.at_level(level).new_player()
    bodies = {"rateGame": {"score": 5}, "createComment": {"body": "Fun"}}
    bodies["createBugReport"] = {"body": "Stuck"}
    routes = [
        (method.upper(), path.removeprefix("/api/v1"), bodies.get(operation["operationId"]))
        for path, methods in api.document.spec["paths"].items()
        for method, operation in methods.items()
        if "{game}" in path
    ]
    assert len(routes) >= 12
    for method, path, body in routes:
        assert says_to_update(old.refused(method, path.format(game="duel", diagram="card"), body))
    for path in ("/matches", "/lobby", "/players/me/matches"):
        assert says_to_update(old.refused("GET", path, game="duel"))


@older
@pytest.mark.parametrize(
    "body", [{"game": "duel"}, NEWER_MATCHES["a new value"], {"game": "dobon", "preset": "odd"}]
)
def test_a_newer_match_cannot_be_made(api, level, body):
    old = api.at_level(level).new_player()
    for path in ["/matches"] if "rules" in body else ["/matches", "/matches/quick"]:
        assert says_to_update(old.refused("POST", path, body))
    assert old.at_level(LATER_LEVEL).get("/matches")["results"] == []


@older
@pytest.mark.parametrize("settings", NEWER_MATCHES.values(), ids=list(NEWER_MATCHES))
def test_every_route_of_a_newer_match_says_to_update_and_changes_nothing(api, new, level, settings):
    match, old = new.create(**settings, **PUBLIC), new.at_level(level)
    bodies = {"actions": {"version": 1, "action": {"type": "pass"}}, "remove": {"seat": 1}}
    for path, methods in api.document.spec["paths"].items():
        for method in methods if path.startswith("/api/v1/matches/{id}") else ():
            body = bodies.get(path.rpartition("/")[2])
            url = path.removeprefix("/api/v1").format(id=match["id"])
            assert says_to_update(old.refused(method.upper(), url, body)), path
    invited = api.at_level(level).new_player()
    code = {"invite_code": match["invite_code"]}
    assert says_to_update(invited.refused("POST", "/matches/join", code))
    assert new.read(match)["version"] == match["version"]


def test_a_private_match_of_a_newer_game_still_looks_like_no_match(api, new):
    problem = api.new_player().refused("GET", f"/matches/{new.create('duel')['id']}")
    assert (problem["code"], says_to_update(problem)) == ("not_found", False)


@pytest.mark.parametrize("path", ["/matches", "/players/me/matches", "/lobby"])
def test_lists_leave_newer_matches_out_with_full_pages(new, path):
    old, known, newer = new.at_level(None), [], []
    for settings in NEWER_MATCHES.values():
        known.insert(0, old.create("dobon", **PUBLIC)["id"])
        newer.insert(0, new.create(**settings, **PUBLIC)["id"])
    first = old.get(path, limit=2)
    assert ids(first) + ids(old.get(first["next"]))[:1] == known
    # The URL is followed with no header, as by a plain HTTP client.
    second = old.get(new.get(path, limit=2)["next"])
    assert ids(second) == [newer[1], known[1]]


def test_statistics_leave_out_a_newer_match_of_a_known_game(new):
    new.post(f"/matches/{new.create('sevens')['id']}/leave")
    counts = [
        new.at_level(n).get("/players/me/stats")["games"][0]["matches"] for n in (1, LATER_LEVEL)
    ]
    assert counts == [0, 1]


def test_comments_on_a_newer_game_are_out_of_reach(new):
    comment, old = new.post("/games/duel/comments", {"body": "Fun"}), new.at_level(TODAYS_LEVEL)
    path = f"/comments/{comment['id']}"
    assert old.get("/players/me/comments")["results"] == []
    for method, end, body in [
        ("GET", "", None),
        ("GET", "/replies", None),
        ("POST", "/flags", {"reason": "spam"}),
        ("DELETE", "", None),
    ]:
        assert says_to_update(old.refused(method, path + end, body))
    assert new.get("/players/me/comments")["results"] == [comment]


def test_urls_that_are_handed_out_keep_the_level(api, new):
    match = new.create("duel")
    with stream(api, new.post(f"/matches/{match['id']}/stream-ticket")["url"]) as messages:
        assert next(messages)["game"] == "duel"
        new.act(match, wait=0)
        assert "staked" in types(next(messages))
    diagram = re.search(r"\((http.*)\)", new.get("/games/duel/guide")["sections"][0]["body"])[1]
    assert "Tefuda-Api-Level" in api.send("GET", diagram).headers.get_list("Vary")
    assert api.send("GET", diagram).status_code == 200
    assert (
        f"lang=en&amp;api_level={LATER_LEVEL}" in new.send("GET", "/games/duel/releases.atom").text
    )


def test_an_old_app_goes_on_getting_the_rules_that_it_can_read(new):
    old = new.at_level(None)
    plain, bowing = old.create("sevens"), new.create("sevens")
    assert (plain["rules_version"], "bowed" in types(plain)) == (1, False)
    assert (bowing["rules_version"], "bowed" in types(bowing)) == (2, True)
    assert old.create("dobon")["rules_version"] == 2
    assert old.finish(plain)["status"] == "finished"
    # Whoever asks first, everyone who played must be able to join the rematch.
    assert new.post(f"/matches/{plain['id']}/rematch")["rules_version"] == 1


def test_a_quick_match_seats_together_only_those_who_get_the_same_rules(api):
    def quick(level, game):
        return api.at_level(level).new_player().post("/matches/quick", {"game": game})["id"]

    assert quick(LATER_LEVEL, "sevens") != quick(1, "sevens") == quick(TODAYS_LEVEL, "sevens")
    assert quick(LATER_LEVEL, "dobon") == quick(1, "dobon")


def test_a_newer_reason_is_given_as_an_older_one_with_the_true_detail(new):
    match = new.at_level(1).create(**DOBON_REACH | {"rules": {}})
    too_many = move(match, {"type": "play", "cards": match["table"]["hand"]})
    older, newer = (new.at_level(level).refused("POST", *too_many) for level in (1, LATER_LEVEL))
    assert (older["reason"], newer["reason"]) == ("card_not_in_hand", "too_many_cards")
    assert older["detail"] == newer["detail"] == "Four cards at most."


def test_the_location_of_a_new_match_keeps_the_level(new):
    location = new.send("POST", "/matches", {"game": "duel"}).headers["Location"]
    assert new.at_level(None).get(location.removeprefix("/api/v1"))["game"] == "duel"
