"""An old site's changelog and counts."""

import pytest
from django.core.management import CommandError, call_command

from tests.contract.community.steps import RATING, counts
from tests.support import snapshots

RELEASES = """更新履歴
バージョン,更新日,日本語,English
Ver.1.10,2024年3月1日,はやくなりました,Faster
,2024/2/1,お休みのお知らせ,A holiday
v1.9.0,2024/1/5 9:00,なおしました,Fixed
"""


@pytest.fixture
def import_releases(tmp_path, database):
    def run(text):
        (tmp_path / "old.csv").write_bytes(text.encode("cp932"))
        call_command("import_releases", str(tmp_path / "old.csv"), "--game", "sevens")

    return run


def test_releases_are_published_once(api, import_releases):
    for _ in range(2):
        import_releases(RELEASES)
    listed = api.get("/games/sevens/releases")["results"]
    old = [(each["version"], each["date"]) for each in listed if each["date"] < "2025"]
    assert old == [("1.10.0", "2024-03-01"), (None, "2024-02-01"), ("1.9.0", "2024-01-05")]
    assert api.get("/games/sevens")["version"] == "1.10.0"


def test_a_faulty_release_is_named_and_none_is_stored(import_releases):
    before = snapshots.contents()
    for line, message in [
        ("beta,2024/1/1,あ,a", "“beta” is not a version"),
        ("1.9,2024/1/1,あ,a", "Line 5 has the same version"),
        ("2.0,2024/1/1,あ,", "en is empty"),
        ("2.0,1999/1/1,あ,a", "Choose a date from the year 2000"),
    ]:
        with pytest.raises(CommandError, match=f"Line 6: {message}"):
            import_releases(RELEASES + line)
    assert snapshots.contents() == before


def import_totals(*options):
    call_command("import_totals", "--game", "sevens", *options)


def test_our_counts_are_added_to_the_old_ones(player):
    for _ in range(2):
        import_totals("--views", "12,345", "--ratings", "1,0,0,2,6")
    player.post("/games/sevens/views")
    rating = player.put(RATING, {"score": 1})
    assert (rating["histogram"], rating["count"], rating["mean"]) == ([2, 0, 0, 2, 6], 10, 4)
    assert (counts(player)["views"], counts(player)["ratings"]) == (12346, 10)
    import_totals("--views", "0")
    assert (counts(player)["views"], counts(player)["ratings"]) == (1, 10)
    assert player.get("/games/dobon")["counts"]["ratings"] == 0


def test_bad_counts_change_nothing(database):
    before = snapshots.contents()
    bad = [
        "--views=-1",
        "--views=1.5",
        "--views=9999999999",
        "--ratings=1,2",
        "--ratings=1,2,3,4,x",
    ]
    for options in [[], *([each] for each in bad), ["--views=5", "--ratings=1"]]:
        with pytest.raises(CommandError):
            import_totals(*options)
    import_totals("--views=5", "--preview")
    assert snapshots.contents() == before
