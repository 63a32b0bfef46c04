"""Steps that many of these tests take."""

from games.services import sweeper

SAFETY, BLOCKS = "/players/me/safety", "/players/me/blocks"


def block(player, other):
    player.put(f"{BLOCKS}/{other.id}")


def unblock(player, other):
    player.delete(f"{BLOCKS}/{other.id}")


def table(host, *guests, humans=4, visibility="public"):
    match = host.create(humans=humans, visibility=visibility, wait=0)
    for guest in guests:
        guest.post("/matches/join", invitation(match))
    return match


def invitation(match):
    return {"invite_code": match["invite_code"]}


def quick(player):
    return player.post("/matches/quick", {"game": "sevens"})


def lobby(player, **query):
    return [match["id"] for match in player.get("/lobby", **query)["results"]]


def seated(match):
    return [seat["player"] for seat in match["seats"] if seat["player"]]


def ways_in(match):
    """Every request by which someone could read this table or sit down at it."""
    path = f"/matches/{match['id']}"
    return [
        *(("GET", path + end, None) for end in ("", "/stream", "/record", "/replay")),
        *(("POST", path + end, None) for end in ("/join", "/stream-ticket", "/rematch")),
        *(("POST", each, invitation(match)) for each in ("/matches/join", "/invitations/preview")),
    ]


def assert_does_not_exist_for(player, match):
    """Each refusal must be the very one that a made-up id or code gets."""
    made_up = {"id": "00000000-0000-4000-8000-000000000000", "invite_code": "AAAAAAAAA"}
    for real, fake in zip(ways_in(match), ways_in(made_up), strict=True):
        assert player.refused(*real) == player.refused(*fake), real
    assert match["id"] not in lobby(player) + lobby(player, status="playing")


def sweep_after(clock, **time):
    clock.skip(**time)
    sweeper.sweep()
