"""What each compiled client must get through.

A check program takes `play URL` or `read URL TOKEN`, and prints a line for each thing that it did.
"""

import httpx

from tests.clients.later_things import NEWEST
from tests.clients.phones import proxies
from tests.clients.phones.proxies import UNKNOWN
from tests.clients.phones.tools import run


def _get(url, path, headers):
    return httpx.get(f"{url}/api/v1{path}", headers=headers).raise_for_status().json()


def _games(url, headers):
    return [game["id"] for game in _get(url, "/games", headers)["results"]]


def level_of(url):
    return {"Tefuda-Api-Level": str(_get(url, "/service", {})["api_level"])}


def plays_every_game(programs, url, level):
    """Every game of the client's level is played to its end, alone and at a table of two."""
    printed = run(*programs.check, "play", url, seconds=600).splitlines()
    games = _games(url, level)
    assert printed == [f"{game} {how}" for game in games for how in ("solo", "table")], printed
    return games


def reads_what_it_does_not_know(programs, later_url, token):
    with proxies.serving(proxies.Future, later_url) as proxy:
        printed = run(*programs.check, "read", proxy.url, token, seconds=300).splitlines()
    expected = {f"problem {UNKNOWN}", f"status {UNKNOWN}", "event bowed", "event staked"}
    for game in _games(later_url, NEWEST):
        places = ("catalogue", "lobby", "history", "stats", "record")
        expected |= {f"{place} {game}" for place in places}
    assert not expected - set(printed), f"It didn't read {expected - set(printed)}."


def survives_a_shaky_network(programs, url, level):
    """The page's own program plays one match, and shows each of its events once."""
    with proxies.serving(proxies.Shaky, url) as proxy:
        *events, last_line = run(*programs.page, proxy.url, seconds=300).splitlines()
    creating, moves, polls = (proxy.seen[kind] for kind in ("matches", "move", "poll"))
    matches = _get(url, "/matches", moves[0].headers)["results"]
    assert len(matches) == 1, "A retry made a second match."
    whole = _get(url, f"/matches/{matches[0]['id']}?after=0", moves[0].headers)
    assert events == [event["type"] for event in whole["events"]]
    assert last_line.startswith("finished")
    assert whole["rules"]["pass_limit"] == "5"

    for _lost, refused, again in (creating[:3], moves[:3]):
        assert again.at - refused.at >= proxies.RETRY_AFTER, "Retry-After was not obeyed."
    assert polls[1].path != polls[0].path, "It gave up on a held reply."
    for requests in proxy.seen.values():
        assert all(level.items() <= each.headers.items() for each in requests), "It sent no level."
