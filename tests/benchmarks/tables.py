"""Tables of four people who play Sevens as fast as they can, with every seat connected.

The client is a few lines over asyncio, because it shares the cores with what it measures.
"""

import asyncio
import json
import secrets
from collections import deque
from hashlib import sha256
from uuid import uuid4

import psycopg

SEATS = 4


def sign_up(cluster, count):
    """Tokens of new players. They are made in SQL, because one address may make only so many."""
    players = [(uuid4(), secrets.token_hex(16)) for _ in range(count)]
    with psycopg.connect(cluster.database_url) as connection, connection.cursor() as cursor:
        cursor.executemany(
            "INSERT INTO community_player (id, name, created_at) VALUES (%s, %s, now())",
            [(id_, f"パンダ{number}") for number, (id_, _) in enumerate(players)],
        )
        cursor.executemany(
            "INSERT INTO community_token (id, player_id, digest, created_at)"
            " VALUES (%s, %s, %s, now())",
            [(uuid4(), id_, sha256(token.encode()).hexdigest()) for id_, token in players],
        )
    return deque(token for _, token in players)


class Connection:
    def __init__(self, port):
        self._port = port

    async def __aenter__(self):
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        return self

    async def __aexit__(self, *error):
        self._writer.close()

    async def call(self, token, method, path, body=None):
        head = await self._send(token, method, path, body)
        length = int(head.lower().partition(b"content-length:")[2].split()[0])
        return await self._reader.readexactly(length)

    async def stream(self, token, path):
        await self._send(token, "GET", f"{path}/stream")
        while size := int(await self._reader.readline(), 16):
            if data := (await self._reader.readexactly(size + 2)).partition(b"data: ")[2]:
                yield data
        await self._reader.readline()

    async def poll(self, token, path):
        query = ""
        while True:
            data = await self.call(token, "GET", path + query)
            yield data
            if b'"status":"finished"' in data:
                return
            version = data.partition(b'"version":')[2].partition(b",")[0].decode()
            query = f"?after={version}&wait=30"

    async def _send(self, token, method, path, body=None):
        content = json.dumps(body) if body else ""
        self._writer.write(
            f"{method} /api/v1{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 20"), head
        return head


class Tables:
    """`follow` is `Connection.stream` or `Connection.poll`. Watchers always use streams.

    Each table has one port to send its moves to, and one to follow them on.
    """

    def __init__(self, ports, tokens, follow, watchers=0):
        self._moves = 0
        self._ports, self._tokens, self._follow, self._watchers = ports, tokens, follow, watchers

    def play(self, matches):
        """Play this many whole matches at each table, and return the number of moves."""

        async def at_every_table():
            await asyncio.gather(*(self._play_at(ports, matches) for ports in self._ports))

        self._moves = 0
        asyncio.run(at_every_table())
        return self._moves

    async def _play_at(self, ports, matches):
        for _ in range(matches):
            # Each match has other players, so that nobody reaches a rate limit.
            seats = self._take(SEATS)
            path = await self._new_match(ports[0], seats)
            async with asyncio.TaskGroup() as clients:
                for token in self._take(self._watchers):
                    connected = asyncio.Event()
                    clients.create_task(self._watch(ports[1], token, path, connected))
                    await connected.wait()
                for token in seats:
                    clients.create_task(self._play(*ports, token, path))

    def _take(self, count):
        self._tokens.rotate(count)
        return [self._tokens[number] for number in range(count)]

    async def _new_match(self, port, seats):
        settings = {"game": "sevens", "humans": SEATS, "visibility": "public"}
        async with Connection(port) as sender:
            match = json.loads(await sender.call(seats[0], "POST", "/matches", settings))
            path = f"/matches/{match['id']}"
            for token in seats[1:]:
                await sender.call(token, "POST", f"{path}/join")
        return path

    async def _play(self, move_port, follow_port, token, path):
        async with Connection(move_port) as sender, Connection(follow_port) as listener:
            async for data in self._follow(listener, token, path):
                if b'"legal_actions":[]' not in data:
                    match = json.loads(data)
                    move = {"version": match["version"], "action": match["legal_actions"][0]}
                    await sender.call(token, "POST", f"{path}/actions", move)
                    self._moves += 1

    async def _watch(self, port, token, path, connected):
        async with Connection(port) as listener:
            async for _ in listener.stream(token, path):
                connected.set()
