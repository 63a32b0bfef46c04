import csv
import io
import re
from uuid import uuid4

from community.models import BugReport
from tests.console import rows
from tests.console.forms import Tab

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


def history(client, report):
    return client.get(f"{LIST}{report.pk}/history/").text


def test_a_bulk_fix_is_in_the_history_and_names_what_it_skipped(moderator):
    report, other, fix = rows.bug_report(), rows.bug_report(game="dobon"), rows.release("1.1.0")
    selection = {"action": "mark_fixed", "_selected_action": [report.pk, other.pk]}
    done = Tab(moderator, LIST).press("Go", **selection).press("Save", release=fix.pk)
    assert "about another game: 1" in done.text
    assert re.search("Fixed / Sevens 1.1.0.*moderator ·", history(moderator, report), re.S)
    assert "Nobody has changed" in history(moderator, other)


def test_a_reopened_report_names_no_release(moderator):
    fix = rows.release("1.1.0")
    by_form, in_bulk = (rows.bug_report(status="fixed", fixed_in=fix) for _ in range(2))
    Tab(moderator, f"{LIST}{by_form.pk}/change/").press("Save", status="new")
    Tab(moderator, LIST).press("Go", action="confirm", _selected_action=in_bulk.pk)
    assert not fix.fixes.exists()


def test_a_report_that_an_earlier_release_reopened_shows_no_release(moderator):
    report = rows.bug_report(status="confirmed", fixed_in=rows.release("7.8.9"))
    assert "7.8.9" not in moderator.get(LIST).text + moderator.get(f"{LIST}export/").text
    Tab(moderator, f"{LIST}{report.pk}/change/").press("Save", notes="メモ")
    assert BugReport.objects.values_list("status", "fixed_in").get() == ("confirmed", None)


def test_a_release_with_another_status_than_fixed_is_refused(moderator):
    tab = Tab(moderator, f"{LIST}{rows.bug_report().pk}/change/")
    told = tab.press("Save", status="closed", fixed_in=rows.release("1.1.0").pk)
    assert "Only a fixed report" in told.text
    assert BugReport.objects.get().status == "new"


def test_deleting_a_release_says_what_happens_to_its_reports(editor, moderator):
    fix = rows.release("1.1.0")
    report = rows.bug_report(status="fixed", fixed_in=fix)
    asked = Tab(editor, f"/admin/community/release/{fix.pk}/delete/")
    assert "name this release as their fix: 1" in asked.text
    assert "no longer name a release: 1" in asked.press("Delete").text
    assert "was deleted: Sevens 1.1.0" in history(moderator, report)


def test_a_report_from_an_app_is_listed_and_found_by_its_device(moderator):
    from_app, _other = rows.bug_report(browser="", device="Pixel 8a"), rows.bug_report()
    assert "Pixel 8a" in moderator.get(LIST).text
    assert listed(moderator, q="pixel") == {from_app}
