"""The top of each leaderboard, as cards from which a moderator can act on a name."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from community.admin import cards, menu
from community.admin.pages import add_page, language, page
from community.models import Player
from games.engine.registry import GAMES
from games.services.standings import Board, Standing

SHOWN = 100
PERMISSION = "community.view_player"


def leaderboards(request: HttpRequest) -> HttpResponse:
    game = GAMES.get(request.GET.get("game", "")) or next(iter(GAMES.values()))
    board = Board(game.id)
    shown = _cards(board.standings(board.after(None, SHOWN)))
    ids = [card["id"] for card in shown]
    names = {each.id: each.name.into(language()) for each in GAMES.values()}
    context = {"cards": shown, "page_ids": ids, "all_ids": ids, "games": names, "game": game.id}
    return page(request, "leaderboards", _("Leaderboards"), **context)


def _cards(standings: list[Standing]) -> list[cards.Card]:
    by_id = {each.player_id: each for each in standings}
    players = cards.with_open_flags(Player.objects.all()).in_bulk(by_id)
    shown = cards.of_players(players[id_] for id_ in by_id if id_ in players)
    for card in shown:
        standing = by_id[card["player"].id]
        card["standing"] = gettext("No. %(rank)d, rated %(rating)d") % standing._asdict()
    return shown


add_page("leaderboards/", leaderboards, "leaderboards", PERMISSION)
menu.add(menu.Entry("games", _("Leaderboards"), "leaderboards", PERMISSION))
