from community.models import Notice, Release
from community.services import releases

RELEASES, NOTICES = "/admin/community/release/", "/admin/community/notice/"


def add_release(client, version, **fields):
    form = {"game": "dobon", "date": "2026-01-01", "notes_ja": "修正", "notes_en": "Fixes"}
    return client.post(f"{RELEASES}add/", form | {"version": version} | fields)


def test_versions_are_listed_in_semantic_order_and_a_draft_sets_none(editor):
    add_release(editor, "ｖ１．１０．０", published="on")
    add_release(editor, "1.9.0", published="on")
    add_release(editor, "2.0.0")
    listed = editor.get(RELEASES, {"game__exact": "dobon"}).context["cl"].result_list
    assert [release.version for release in listed] == ["2.0.0", "1.10.0", "1.9.0", "1.0.0"]
    assert releases.versions()["dobon"] == "1.10.0"


def test_a_bad_or_repeated_version_or_a_missing_language_is_refused(editor):
    before = Release.objects.count()
    assert "three numbers" in add_release(editor, "1.2").text
    assert "already has a release" in add_release(editor, "1.0.0").text
    assert "is required" in add_release(editor, "1.2.0", notes_ja="").text
    assert Release.objects.count() == before


def test_only_a_draft_may_be_dated_in_the_future_and_none_in_the_distant_past(editor):
    for date in ("2999-01-01", "0001-01-01"):
        assert "Choose a date" in add_release(editor, "1.2.0", date=date, published="on").text
    assert add_release(editor, "1.2.0", date="2999-01-01").status_code == 302


def test_a_new_wording_waits_as_a_draft_and_then_replaces_the_old(editor):
    def served():
        return Notice.objects.get(slug="privacy", published=True).body_en

    old = Notice.objects.get(slug="privacy")
    form = {"slug": "privacy", "title_ja": "題", "body_ja": "新", "title_en": "T", "body_en": "New"}
    form["published"] = "on"
    editor.post(f"{NOTICES}{old.pk}/change/", form | {"_saveasnew": ""})
    assert served() == old.body_en
    draft = Notice.objects.get(slug="privacy", published=False)
    editor.post(f"{NOTICES}{draft.pk}/change/", form)
    assert served() == "New"
    assert "Turned into a draft" in editor.get(f"{NOTICES}{old.pk}/history/").text


def test_a_date_is_read_as_people_write_it_but_only_year_first(editor):
    for date in (
        "2027/03/01",
        "2027/3/1",
        "２０２７／３／１",
        "2027年3月1日",
        "2027.3.1",
        "2027ー3ー1",
    ):
        assert add_release(editor, "", date=date).status_code == 302, date
    assert Release.objects.filter(date="2027-03-01").count() == 6
    for date in ("03/01/2027", "2027/02/30", "27/3/1"):
        assert "year first" in add_release(editor, "", date=date).text
