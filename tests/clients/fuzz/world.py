"""Real players, matches and comments, so that made-up requests get past 401 and 404."""

from functools import cached_property
from itertools import count
from typing import Any

import httpx

Json = dict[str, Any]


class World:
    def __init__(self, url: str) -> None:
        self._http = httpx.Client(base_url=f"{url}/api/v1", timeout=60)
        self._serial = count()
        self._playing: dict[str, str] = {}
        self.me, self.friend = self.new_player(), self.new_player()

    def call(self, player: Json | None, method: str, path: str, body: Json | None = None) -> Any:
        headers = {"Authorization": f"Bearer {player['token']}"} if player else {}
        return (
            self._http.request(method, path, json=body, headers=headers).raise_for_status().json()
        )

    def new_player(self) -> Any:
        return self.call(None, "POST", "/players")

    def new_match(self, host: Json, game: str, **settings: object) -> Any:
        path = "/matches" if "humans" in settings else "/matches?wait=30"
        return self.call(host, "POST", path, {"game": game, "rounds": 1, **settings})

    def playing(self, game: str) -> Any:
        """A match that is waiting for my decision."""
        if game in self._playing:
            match = self.call(self.me, "GET", f"/matches/{self._playing[game]}")
            if match["legal_actions"]:
                return match
        while not (match := self.new_match(self.me, game, seed=self._seed()))["legal_actions"]:
            pass
        self._playing[game] = match["id"]
        return match

    @cached_property
    def finished(self) -> dict[str, Json]:
        games = self.call(None, "GET", "/games")["results"]
        return {game["id"]: self._play_out(self.playing(game["id"])) for game in games}

    def new_comment(self, author: Json, game: str) -> Any:
        body = {"body": f"Round {next(self._serial) % 100} was fun"}
        return self.call(author, "POST", f"/games/{game}/comments", body)

    def new_transfer_code(self) -> Any:
        return self.call(self.new_player(), "POST", "/players/me/transfer-code")["code"]

    @cached_property
    def notice(self) -> Any:
        return self.call(None, "GET", "/notices")["results"][0]["slug"]

    def _seed(self) -> str:
        return f"fuzz {next(self._serial)}"

    def _play_out(self, match: Json) -> Json:
        while match["status"] == "playing":
            move = {"version": match["version"], "action": match["legal_actions"][0]}
            match = self.call(self.me, "POST", f"/matches/{match['id']}/actions?wait=30", move)
        return match
