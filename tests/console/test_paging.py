"""Lists show the right rows and totals, however they came by them."""

from datetime import timedelta
from uuid import UUID

import pytest
from django.contrib import admin
from django.utils import timezone

from community.admin import cards
from games.models import Match, Participant
from games.services import archive
from tests.console import rows

MATCHES = "/admin/games/match/"


def test_every_page_of_matches(moderator, monkeypatch):
    monkeypatch.setattr(admin.site.get_model_admin(Match), "list_per_page", 2)
    monkeypatch.setattr(archive, "MOST_WAITING", 0)
    player, other = rows.player(), rows.player()
    made = [rows.match(human=other if n == 2 else player, moves=0).id for n in range(6)][::-1]
    Match.objects.filter(id__in=made[1:4]).update(status="finished", due_at=None)
    Participant.objects.filter(match__in=made[1:4]).update(active=False)
    archive.recent(player.id)
    for query, expected in [
        ({"status": "finished"}, made[1:4]),
        ({"status": "playing", "game": "sevens"}, [made[0], *made[4:]]),
        ({"participants__player": player.id}, made[:3] + made[4:]),
    ]:
        numbers = range(1, (len(expected) + 3) // 2)
        pages = [moderator.get(MATCHES, query | {"p": n}).context_data["cl"] for n in numbers]
        assert [match.id for page in pages for match in page.result_list] == expected
        assert pages[0].result_count == len(expected)


@pytest.mark.parametrize(("typed", "found"), [("AB", 2), ("abcdef12-f", 1), ("ac", 0), ("abz", 0)])
def test_the_start_of_an_id_finds_its_row(moderator, typed, found):
    for digits in ("ab" + "0" * 30, "abcdef12" + "f" * 24, "aa" + "f" * 30):
        rows.player("ラッコ", id=UUID(digits))
    page = moderator.get("/admin/community/player/", {"q": typed})
    assert page.context_data["cl"].result_count == found


def test_a_thread_opens_at_the_page_of_its_comment(moderator, monkeypatch):
    monkeypatch.setattr(cards, "PER_PAGE", 2)
    first, later = rows.comment(), timezone.now()
    replies = [
        rows.comment(parent=first, status=status, created_at=later + timedelta(seconds=n))
        for n, status in enumerate(["removed", "public", "held", "public"])
    ]
    shown = moderator.get(f"/admin/community/comment/{replies[2].id}/change/").context_data
    assert [card["comment"] for card in shown["cards"]] == replies[1:3]
    assert shown["all_ids"] == [str(each.id) for each in (first, *replies)]
    assert (shown["page"].number, shown["page"].paginator.num_pages) == (2, 3)
    [card] = cards.of_comments([first])
    assert (card["later"], card["replies"]) == (replies[1:], 4)
