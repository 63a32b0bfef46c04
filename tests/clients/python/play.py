"""Plays, rates and comments on each game through the generated client: `play.py URL [TOKEN]`."""

import sys
from itertools import count
from typing import TypeVar

from level import HEADERS, MATCHES, Match, NewMatch
from tefuda_client import AuthenticatedClient, Client, models
from tefuda_client.api.community import create_comment, list_comments, rate_game
from tefuda_client.api.games import get_guide, list_games
from tefuda_client.api.matches import act, create_match, get_record, list_matches
from tefuda_client.api.players import create_player, get_my_stats
from tefuda_client.api.tables import list_lobby

T = TypeVar("T")


def ok(reply: T | models.Problem | None) -> T:
    assert reply is not None, "the schema doesn't list this status"
    assert not isinstance(reply, models.Problem), reply
    return reply


def cards_played(match: Match) -> list[str]:
    """This type-checks only if a Match and its events narrow."""
    if match.game == "sevens":
        return [event.card for event in match.events if event.type_ == "card_played"]
    return [card for event in match.events if event.type_ == "cards_played" for card in event.cards]


def play(client: AuthenticatedClient, settings: NewMatch) -> None:
    match: Match = ok(create_match.sync(client=client, body=settings, wait=30))
    cards, turns = cards_played(match), count()
    while match.status is models.MatchStatus.PLAYING:
        # Taking turns through the list sends back many kinds of action.
        action = match.legal_actions[next(turns) % len(match.legal_actions)]
        body = models.ActionRequest(version=match.version, action=action)
        match = ok(act.sync(match.id, client=client, body=body, wait=30))
        cards += cards_played(match)
    assert match.status is models.MatchStatus.FINISHED
    assert len(match.results) == match.rounds
    assert cards
    scores = [seat.score for seat in match.seats]
    assert ok(get_record.sync(match.id, client=client)).scores == scores

    late = act.sync(match.id, client=client, body=models.ActionRequest(match.version, action))
    assert isinstance(late, models.Problem)
    assert late.code is models.ProblemCode.MATCH_NOT_PLAYING
    print(f"{match.game}: {len(cards)} cards, scores {scores}")


def rate_and_comment(client: AuthenticatedClient, game: models.GameId) -> None:
    assert ok(rate_game.sync(game, client=client, body=models.NewRating(score=4))).yours == 4
    comment = ok(create_comment.sync(game, client=client, body=models.NewComment("Good game!")))
    assert ok(list_comments.sync(game, client=client)).results[0] == comment


def browse(client: AuthenticatedClient) -> None:
    """The generated code raises on a game or a value that its schema lacks."""
    lobby = ok(list_lobby.sync(client=client)).results
    matches = ok(list_matches.sync(client=client)).results
    stats = ok(get_my_stats.sync(client=client)).games
    assert {match.game for match in matches} == {settings.game for settings in MATCHES}
    print(f"lobby: {len(lobby)}, matches: {len(matches)}, stats: {len(stats)}")


def main(url: str, token: str | None = None) -> None:
    guest = Client(url, headers=HEADERS)
    token = token or ok(create_player.sync(client=guest)).token
    client = AuthenticatedClient(url, token=token, headers=dict(HEADERS))
    for settings in MATCHES:
        play(client, settings)
    for game in ok(list_games.sync(client=guest)).results:
        assert ok(get_guide.sync(game.id, client=guest, lang="ja")).sections
        rate_and_comment(client, game.id)
    browse(client)


if __name__ == "__main__":
    main(*sys.argv[1:])
