"""Steps that many of these tests take."""

from datetime import timedelta
from uuid import UUID, uuid4

from django.utils import timezone

from community.models import Phrase, Player
from community.services import phrases
from games.models import Match, Participant
from games.services import creating

COMMENTS = "/games/sevens/comments"
RATING = "/games/sevens/rating"
BUG_REPORTS = "/games/sevens/bug-reports"
NOWHERE = "00000000-0000-4000-8000-000000000000"


def say(player, body="Good game", parent=None):
    """Each has a key of its own, so that equal texts are not taken for a double tap."""
    key = {"Idempotency-Key": uuid4().hex}
    return player.post(COMMENTS, {"body": body, "parent": parent and parent["id"]}, headers=key)


def flag(player, comment, reason="abuse"):
    player.post(f"/comments/{comment['id']}/flags", {"reason": reason})


def listed(client):
    return client.get(COMMENTS, limit=100)["results"]


def bodies(comments):
    return [comment["body"] for comment in comments]


def ids(*things):
    return [UUID(thing["id"] if isinstance(thing, dict) else thing.id) for thing in things]


def counts(client):
    return client.get("/games/sevens")["counts"]


def every_page(client, path, **query):
    page = client.get(path, **query)
    yield from page["results"]
    while page["next"]:
        page = client.get(page["next"])
        yield from page["results"]


def list_phrase(text, kind="refused", reason="abuse"):
    phrases.save_all([Phrase(text=text, kind=kind, reason=reason)])


def aged(player):
    Player.objects.filter(id=player.id).update(created_at=timezone.now() - timedelta(hours=25))
    return player


def with_a_match(player, status=Match.Status.FINISHED, left=False):
    match = creating.unsaved_match(creating.Settings("sevens", players=4, rounds=1, rules={}))
    match.status = status
    match.save()
    Participant.objects.create(match=match, player_id=player.id, seat=0, active=False, left=left)
    return player


def established(api):
    return with_a_match(aged(api.new_player()))


def field_error(problem):
    [error] = problem["errors"]
    return error["field"], error["code"]
