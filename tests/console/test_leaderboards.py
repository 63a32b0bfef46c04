from django.utils import timezone

from games.models import Match
from tests.console import rows
from tests.console.forms import Tab
from tests.console.pages import HTML_NAME
from tests.contract.skill.steps import establish

PAGE = "/admin/leaderboards/?game=sevens"


def test_a_moderator_takes_a_name_off_and_undoes_it(moderator):
    player = establish(rows.player(HTML_NAME), 1720)
    establish(rows.player("つぎの人"), 1650)
    page = Tab(moderator, PAGE)
    assert "No. 1, rated 1720" in page.text
    assert HTML_NAME not in page.text
    done = page.press("Take off leaderboards")
    assert "No. 1, rated 1650" in done.text
    assert "No. 1, rated 1650" in page.press("Take off leaderboards").text
    own_page = f"/admin/community/player/{player.pk}/change/"
    assert "Taken off the leaderboards" in moderator.get(own_page).text
    assert "No. 1, rated 1720" in done.press("Undo").text
    Tab(moderator, own_page).press("Take off leaderboards").press("Allow on leaderboards")
    assert "No. 1, rated 1720" in moderator.get(PAGE).text


def test_the_viewer_hides_a_daily_deal_until_its_day_has_ended(moderator):
    match = rows.match()
    Match.objects.update(daily=timezone.localdate())
    address = f"/admin/games/match/{match.pk}/change/"
    page = moderator.get(address).text
    assert match.seed not in page
    assert page.count("card back") == 48
    Match.objects.update(daily="2020-01-01")
    assert match.seed in moderator.get(address).text
