"""The games' charts on the console's home page."""

from django.utils.translation import gettext_lazy as _

from community.services.dashboard import Chart, add_charts, tally
from games.models import Match
from games.services import daily_scores

add_charts(
    Chart(_("Matches"), lambda edges: tally(Match.objects.all(), "created_at", edges)),
    Chart(
        _("Rated matches"),
        lambda edges: tally(Match.objects.filter(rated=True), "created_at", edges),
    ),
    Chart(_("Daily deals"), daily_scores.players_by_day),
)
