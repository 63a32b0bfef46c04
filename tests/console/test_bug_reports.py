import csv
import io
from uuid import uuid4

from community.models import BugReport
from tests.console import rows

LIST = "/admin/community/bugreport/"


def listed(client, **query):
    return set(client.get(LIST, query).context["cl"].result_list)


def test_reports_are_filtered_by_version_and_browser(moderator):
    old = rows.bug_report(game_version="1.9.0", browser="")
    new = rows.bug_report(game_version="1.10.0", browser="Firefox 130")
    assert listed(moderator, game_version="1.9.0") == listed(moderator, browser="") == {old}
    assert listed(moderator, browser="Firefox 130") == {new}
    page = moderator.get(LIST).text
    assert page.index("game_version=1.10.0") < page.index("game_version=1.9.0")


def test_naming_the_release_marks_a_report_fixed(moderator):
    report, fix = rows.bug_report(), rows.release("1.1.0")
    address, form = f"{LIST}{report.pk}/change/", {"status": "new", "notes": "再現した"}
    other_game = rows.release("1.1.0", "dobon")
    assert moderator.post(address, form | {"fixed_in": other_game.pk}).context["form"].errors
    moderator.post(address, form | {"fixed_in": fix.pk})
    report.refresh_from_db()
    assert (report.status, report.fixed_in, report.notes) == ("fixed", fix, "再現した")


def test_several_are_confirmed_and_then_fixed(moderator):
    chosen, fix = [rows.bug_report().pk, rows.bug_report().pk], rows.release("1.1.0")
    rows.bug_report()
    moderator.post(LIST, {"action": "confirm", "_selected_action": chosen})
    assert BugReport.objects.filter(status="confirmed").count() == 2
    asked = moderator.post(LIST, {"action": "mark_fixed", "_selected_action": chosen, "index": 0})
    again = {"release": [fix.pk]}
    for name, value in asked.context["again"]:
        again.setdefault(name, []).append(value)
    moderator.post(LIST, again)
    assert {report.pk for report in fix.fixes.filter(status="fixed")} == set(chosen)


def test_a_report_links_to_its_match_even_a_purged_one(moderator):
    for match_id, landing in ((rows.match(moves=1).pk, "This round"), (uuid4(), "no longer here")):
        link = f"/admin/games/match/{match_id}/change/"
        assert link in moderator.get(f"{LIST}{rows.bug_report(match_id=match_id).pk}/change/").text
        assert landing in moderator.get(link, follow=True).text


def test_the_export_follows_the_filters_and_holds_no_formula_and_no_name(moderator):
    player = rows.player("たぬき")
    rows.bug_report("=1+1", client_version="@x", notes="-2", device="+3", player=player)
    rows.bug_report("終わった報告", status="closed")
    export = moderator.get(f"{LIST}export/", {"status__exact": "new"}).content.decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(export))
    assert (row["text"], row["app version"], row["notes"]) == ("'=1+1", "'@x", "'-2")
    assert row["device"] == "'+3"
    assert "たぬき" not in export
