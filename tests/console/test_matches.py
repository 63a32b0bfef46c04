import re

import pytest

from games.admin import narration
from games.admin.layouts.registry import LAYOUTS
from games.admin.replay import frames_of
from games.engine.registry import GAMES
from games.models import Match
from games.services.changes import Change
from tests.console import rows
from tests.support import schema
from tests.support.positions import SEVENS_FIRST
from tests.support.tables import play_out, post, seat_people

SEED = "5eed" * 16


def view(client, match, step):
    return client.get(f"/admin/games/match/{match.pk}/change/", {"step": step})


def hands_on(page):
    hands = re.findall(r'<div class="hand">(.*?)</div>', page.text, re.S)
    suits = dict(zip("♠♥♦♣", "SHDC", strict=True))
    return [[r + suits[s] for s, r in re.findall(r"<span>(.)</span>(\w+)", hand)] for hand in hands]


@pytest.mark.parametrize("game", GAMES)
def test_hands_and_the_seed_show_only_once_the_match_is_over(moderator, game):
    match = rows.match(game, moves=9, seed=SEED)
    hands = [match.play.table(seat)["hand"] for seat in range(4)]
    for step in (1, 10):
        page = view(moderator, match, step)
        assert hands_on(page) == [[]] * 4
        assert SEED not in page.text
    assert page.text.count("card back") == sum(map(len, hands))
    assert SEED not in moderator.get("/admin/games/match/").text

    change = Change(match)
    change.abandon("idle")
    change.save()
    page = view(moderator, match, 10)
    assert hands_on(page) == hands
    assert SEED in page.text


def test_drawn_cards_are_told_only_once_the_match_is_over(moderator):
    told = re.compile(r"from the stock\. \(")
    playing = view(moderator, rows.match("dobon", moves=20), 1).text
    assert "from the stock" in playing
    assert not told.search(playing)
    assert told.search(view(moderator, rows.match("dobon"), 1).text)


def test_the_frames_of_a_match_in_play_hold_what_a_watcher_gets(database):
    match = rows.match("dobon", moves=40, rounds=3)
    frames = frames_of(match)
    assert [e for f in frames for e in f.events] == [e.seen_by(None) for e in match.events_after(0)]
    assert frames[-1].table == match.play.table(None)
    assert not any(frame.actor for frame in frames)


def test_a_deck_is_a_secret_too(moderator):
    match = rows.match(moves=0)
    Match.objects.update(deck=list(GAMES["sevens"].cards(match.rules)))
    assert "AS 2S 3S" not in view(moderator, match, 1).text
    Match.objects.update(status="abandoned")
    assert "AS 2S 3S" in view(moderator, match, 1).text


@pytest.mark.parametrize("query", ["seed__startswith=5", "state__state__icontains=A", "deck__0=AS"])
def test_the_list_cannot_be_filtered_by_a_secret(administrator, query):
    assert administrator.get(f"/admin/games/match/?{query}").status_code == 400


def test_the_list_is_searched_by_id_and_never_by_seed(moderator):
    match = rows.match(moves=0, seed=SEED)
    for text, found in ((str(match.pk), 1), (str(match.pk)[:8], 1), (SEED[:12], 0)):
        assert moderator.get("/admin/games/match/", {"q": text}).context["cl"].result_count == found


def test_the_end_of_a_round_and_the_next_deal_are_separate_steps(moderator):
    match = rows.match("sevens", rounds=3)
    frames = frames_of(match)
    end = next(step for step, frame in enumerate(frames, 1) if frame.round_ended)
    ended, dealt = view(moderator, match, end), view(moderator, match, end + 1)
    assert "Round 1 ended." in ended.text
    assert "Round 2 was dealt." not in ended.text
    assert "Round 2 was dealt." in dealt.text
    assert hands_on(ended) == match.results[0]["public"]["hands"]
    assert sum(map(len, hands_on(dealt))) == 48
    assert [seat["score"] for seat in view(moderator, match, 9999).context["seats"]] == (
        match.play.scores
    )


def test_a_match_that_never_started_opens(moderator):
    match = rows.match(moves=0)
    match.steps.all().delete()
    Match.objects.update(state=None, status="abandoned", version=0)
    assert view(moderator, match, "x").status_code == 200


def test_a_match_cannot_be_changed(administrator):
    address = f"/admin/games/match/{rows.match(moves=0).pk}/change/"
    assert administrator.post(address, {"status": "finished"}).status_code == 403


def test_every_event_has_a_sentence():
    components = schema.spec()["components"]["schemas"].values()
    events = [each["properties"] for each in components if "seq" in each.get("properties", ())]
    told = set(narration.SENTENCES).union(*(layout.sentences for layout in LAYOUTS.values()))
    assert {event["type"]["const"] for event in events} == {key.split(":")[0] for key in told}


def test_seats_have_the_names_that_the_players_saw(moderator, api):
    match, (goer, stayer) = seat_people(api, 2, **SEVENS_FIRST)
    post(goer, match, "leave")
    seen = [seat["name"] for seat in play_out(match, [stayer])["seats"]]
    assert seen == ["CPU 4", "Seat 1", "CPU 2", "CPU 3"]
    page = view(moderator, Match.objects.get(), 999)
    assert [seat["name"] for seat in page.context["seats"]] == seen
    assert "Seat 0 left." in page.text
    assert re.search("CPU 4 (played|passed)", page.text)


def test_the_suit_that_an_eight_calls_for_is_narrated():
    def told(suit):
        event = {"type": "cards_played", "seat": 0, "cards": ["8H"], "suit": suit}
        return narration.sentence(event, ["Ace"], LAYOUTS["dobon"])

    assert told("S") == f"{told('H')} (Suit to follow: ♠)"
