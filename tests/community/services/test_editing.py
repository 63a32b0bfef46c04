"""What staff edit: phrases, releases and bug reports."""

from itertools import pairwise

import pytest
from django.core.exceptions import ValidationError

from community.models import BugReport, Comment, Phrase, Player, Release
from community.models.releases import version_order
from community.screening import screen, screen_name
from community.services import bug_reports, names, phrases, releases

pytestmark = pytest.mark.usefixtures("database")


def verdict(text):
    return screen(text, phrases.current()).verdict


class TestPhrases:
    def test_each_change_is_in_effect_at_once(self):
        phrase = Phrase(text="zorblat")
        assert verdict("Zorblat") == "accept"
        phrases.save(phrase)
        assert verdict("Zorblat") == "refuse"
        phrases.save_all([Phrase(text="ＺＯＲＢＬＡＴ", kind="suspect")])
        assert (verdict("Zorblat"), Phrase.objects.count()) == ("flag", 1)
        phrases.delete([phrase.id])
        assert verdict("Zorblat") == "accept"

    def test_unchanged_lists_are_not_loaded_again(self, queries):
        phrases.save(Phrase(text="zorblat"))
        loaded = phrases.current()
        with queries() as made:
            assert phrases.current() is loaded
        assert len(made) == 1

    def test_an_empty_or_repeated_phrase_is_invalid(self):
        phrases.save(Phrase(text="zorblat"))
        for text in ("", "!?", "Zor blat", "x" * 101, "a\x00b"):
            with pytest.raises(ValidationError):
                phrases.save(Phrase(text=text))

    @pytest.mark.parametrize("bad", [{"text": "!?"}, {"text": "quux", "kind": "banned"}])
    def test_a_list_is_saved_whole_or_not_at_all(self, bad):
        with pytest.raises(ValidationError):
            phrases.save_all([Phrase(text="zorblat"), Phrase(**bad)])
        assert not Phrase.objects.exists()

    def test_the_public_comments_that_one_would_hit_can_be_listed(self):
        hit = Comment.objects.create(game="sevens", body="ゾルブラットだ")
        Comment.objects.create(game="sevens", body="ぞるぶらっと", status="removed")
        Comment.objects.create(game="sevens", body="たのしい")
        assert phrases.public_comments_with("ぞるぶらっと") == [hit.id]


class TestReleases:
    def test_a_repeated_or_malformed_version_is_invalid(self):
        fields = {"game": "sevens", "notes_ja": "新", "notes_en": "New"}
        for version in ("1.0.0", "1.2", "v1.2.0", "01.2.0", "１.2.0", "1.2.0\n"):
            with pytest.raises(ValidationError):
                releases.save(Release(version=version, **fields))
        releases.save(Release(version="1.2.0", **fields))

    def test_versions_sort_by_number(self):
        ordered = ["", "0.0.0", "1.0.0", "1.0.99999", "1.9.0", "1.10.0", "1.99999.0", "2.0.0"]
        assert all(version_order(a) < version_order(b) for a, b in pairwise(ordered))
        assert {release.version_order for release in Release.objects.all()} == {
            version_order("1.0.0")
        }


def test_a_release_fixes_only_its_own_games_bugs():
    player = Player.objects.create(name="Ace")
    for game in ("dobon", "sevens"):
        BugReport.objects.create(game=game, player=player, body="Stuck")
    reports = BugReport.objects.order_by("game")
    bug_reports.set_status(reports.values_list("pk", flat=True), "confirmed")
    bug_reports.mark_fixed(reports.values_list("pk", flat=True), Release.objects.get(game="sevens"))
    states = list(reports.values_list("status", "fixed_in__version"))
    assert states == [("confirmed", None), ("fixed", "1.0.0")]


def test_saving_notes_does_not_bring_an_erased_report_back():
    player = Player.objects.create(name="Ace")
    report = BugReport.objects.create(game="sevens", player=player, body="Stuck")
    report.notes = "Seen"
    bug_reports.save(report)
    assert BugReport.objects.get().notes == "Seen"
    player.delete()
    bug_reports.save(report)
    assert not BugReport.objects.exists()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_player_may_take_any_made_up_name_again(language):
    made_up = {names.made_up(language) for _ in range(2000)}
    assert [name for name in made_up if screen_name(name).verdict == "refuse"] == []


def test_a_made_up_name_is_never_the_one_that_it_replaces():
    assert "Calm Otter" not in {names.made_up("en", other_than="Calm Otter") for _ in range(2000)}
