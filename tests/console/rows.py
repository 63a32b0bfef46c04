"""Rows for the console to show."""

from types import SimpleNamespace
from unittest.mock import patch

from django.contrib.auth.models import User

from community.models import (
    BugReport,
    Comment,
    CommentFlag,
    Delivery,
    Import,
    NameFlag,
    Notice,
    Phrase,
    Player,
    Refusal,
    Release,
    ServerEvent,
    ServerKey,
    StudioChange,
    Webhook,
)
from community.services import moderation, notices, phrases, releases
from config.base import queue
from games.engine.registry import GAMES
from games.models import Match, Participant, Step
from games.services.changes import Change


def player(name="のんびりラッコ", **fields):
    return Player.objects.create(name=name, **fields)


def comment(body="たのしかった！", **fields):
    fields = {"game": "sevens", **fields}
    return Comment.objects.create(
        body=body, author=fields.pop("author", None) or player(), **fields
    )


def bug_report(body="カードが出せません", **fields):
    fields = {"game": "sevens", "game_version": "1.0.0", "browser": "Chrome 120", **fields}
    return BugReport.objects.create(
        body=body, player=fields.pop("player", None) or player(), **fields
    )


def release(version, game="sevens", notes="Faster", **fields):
    row = Release(game=game, version=version, notes_ja=notes, notes_en=notes, **fields)
    releases.save(row)
    return row


def phrase(text, kind="refused", **fields):
    row = Phrase(text=text, kind=kind, **fields)
    phrases.save(row)
    return row


def match(game="sevens", human=None, *, moves=None, seed="5eed" * 16, rounds=1, **rules):
    """Every seat takes its first legal action, for `moves` moves or to the end."""
    human = human or player()
    seat = {"kind": "cpu", "player": None, "since": 0, "away": False, "timeouts": 0}
    seats = [seat | {"kind": "human", "player": str(human.id)}, seat, seat, seat]
    settings = {"rounds": rounds, "cpu_level": "easy", "reach_seconds": 0, "seed": seed}
    row = Match(game=game, rules=GAMES[game].rules(changes=rules), seats=seats, **settings)
    change = Change(row)
    change.emit("seat_taken", seat=0)
    change.start()
    _save_with_no_worker(change)
    Participant.objects.create(match=row, player=human, seat=0)
    while not row.over and moves != 0:
        change = Change(row)
        change.act(row.play.legal_actions(row.to_move)[0], Step.Actor.CPU)
        _save_with_no_worker(change)
        moves = moves and moves - 1
    return row


def _save_with_no_worker(change):
    with patch.object(queue, "enqueue"):
        change.save()


def one_of_each(text, name):
    """Something on every page, with `text` and `name` wherever a person could have typed."""
    author, by = player(name), User.objects.create(username="earlier", is_staff=True)
    first = comment(
        text, author=author, attention="filter", filter_reason="abuse", matched=text[:8]
    )
    reply = comment(text, author=author, parent=first, status="held", attention="reported")
    CommentFlag.objects.create(comment=reply, reporter=player(), reason="spam", trusted=True)
    moderation.remove([comment(text, author=author, parent=first).id], by=by, why=text)
    moderation.reset_names([player(name).id], by=by, why=text)
    NameFlag.objects.create(player=author, reporter=player(), reason="abuse")
    notice = Notice(slug="news", title_ja=text, body_ja=text, title_en=text, body_en=text)
    notices.save(notice)
    played = match(human=author, moves=3)
    refused = {"kind": "comment", "game": "dobon", "reason": "abuse", "matched": text[:8]}
    reported = {"player": author, "match_id": played.id, "browser": name, "client_version": name}
    return SimpleNamespace(
        player=author,
        comment=first,
        match=played,
        notice=notice,
        release=release("2.0.0", notes=text),
        phrase=phrase(text, note=text),
        refusal=Refusal.objects.create(player=author, text=text, **refused),
        report=bug_report(text, notes=text, **reported),
        user=by,
        **of_a_studio(text, name),
    )


def of_a_studio(text, name):
    # It is switched off, so that nothing is ever sent to it.
    webhook = Webhook.objects.create(url=f"https://studio.invalid/{name}", state="off")
    event = ServerEvent.objects.create(type="webhook.test", data={})
    Delivery.objects.create(webhook=webhook, event=event, attempts=1, tried_at=event.created_at)
    StudioChange.objects.create(action="add_key", subject=text, by=name)
    report = {"new": 1, "ignored": [text], "sample": [["2024-03-02", name, text]]}
    job = {"kind": "comments", "game": "sevens", "size": 1, "state": "checked", "report": report}
    return {
        "key": ServerKey.objects.create(name=name),
        "webhook": webhook,
        "job": Import.objects.create(file_name=name, **job),
    }
