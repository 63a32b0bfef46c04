"""Fills the later release with what an older client must not trip over.

`python -m tests.clients.later_things URL` prints the token of the player who has it all.
"""

import sys

import httpx

# A level above the server's counts as the server's.
NEWEST = {"Tefuda-Api-Level": "999"}


def veteran(url):
    """The token of a player who has finished every game, and waits at a public table of each."""
    with httpx.Client(base_url=f"{url}/api/v1", headers=NEWEST, timeout=60) as http:

        def post(path, body=None):
            return http.post(path, json=body, params={"wait": 30}).raise_for_status().json()

        token = http.post("/players").raise_for_status().json()["token"]
        http.headers["Authorization"] = f"Bearer {token}"
        for game in http.get("/games").json()["results"]:
            settings = {"game": game["id"], "rounds": 1, "cpu_level": "easy"}
            match = post("/matches", settings)
            while match["status"] == "playing":
                move = {"version": match["version"], "action": match["legal_actions"][0]}
                match = post(f"/matches/{match['id']}/actions", move)
            # With slow turns, a table stays in the lobby while its host is silent.
            table = settings | {"humans": 2, "visibility": "public", "turn_seconds": 3600}
            http.post("/matches", json=table).raise_for_status()
        return token


if __name__ == "__main__":
    print(veteran(sys.argv[1]))
