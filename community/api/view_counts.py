from rest_framework.request import Request
from rest_framework.response import Response

from community.api.authentication import viewer_id
from community.api.common import require_game, user_agent
from community.services import user_agents, view_counts
from config.base.operations import operation
from config.base.problems import NOT_FOUND
from config.base.rate_limits import address_key
from config.base.views import ApiView


class ViewCounts(ApiView):
    @operation(
        "countView", "Count a view", "Community", {204: None}, "optional", errors=[NOT_FOUND]
    )
    def post(self, request: Request, game: str) -> Response:
        """Call it when the game's page opens. Each viewer counts once a day, and crawlers never.

        Send the token if you have one: without it, everyone at one address is one viewer.
        """
        require_game(request, game)
        if not user_agents.is_crawler(user_agent(request)):
            view_counts.count(game, viewer_id(request) or address_key(request))
        return Response(status=204)
