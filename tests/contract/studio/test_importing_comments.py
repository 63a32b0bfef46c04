import json
from itertools import permutations

import pytest
from django.core.management import CommandError, call_command

from community.models import Comment, Player, StudioChange
from community.services import attention, moderation
from community.services.importing import comments
from tests.console.staff import signed_in
from tests.contract.community.steps import bodies, counts, flag, listed, say
from tests.contract.studio.steps import told
from tests.support import snapshots

HEADER = "id,parent,name,body,date\n"
ROWS = [
    '1,,トランプ名人,"たのしい、\nもう1回, やりたい",2024年3月1日\n',
    "2,1,Blue Otter,I agree,2024/3/2 9:05\n",
    "3,2,,わたしも①,2024/3/2 9:05\n",
]
CLEAN = HEADER + "".join(ROWS)
FIRST = ("トランプ名人", "たのしい、\nもう1回, やりたい", "2024-02-29T15:00:00Z")
REPLIES = [
    ("Blue Otter", "I agree", "2024-03-02T00:05:00Z"),
    ("Anonymous", "わたしも①", "2024-03-02T00:05:00Z"),
]


@pytest.fixture
def run(tmp_path, database, capsys, settings):
    settings.TIME_ZONE = "Asia/Tokyo"

    def import_comments(content, *options, game="sevens"):
        path = tmp_path / "old.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        call_command("import_comments", str(path), "--game", game, *options)
        return capsys.readouterr().out

    return import_comments


def threads(api):
    def shown(comment):
        return comment["author"]["name"], comment["body"], comment["created_at"]

    return [(shown(each), list(map(shown, each["replies"]))) for each in listed(api)]


def as_json_lines():
    keys = ("id", "parent", "name", "body", "date")
    rows = [(1, None, *FIRST), (2, 1, *REPLIES[0]), (3, "2", None, *REPLIES[1][1:])]
    return "\n\n".join(json.dumps(dict(zip(keys, row, strict=True))) for row in rows)


JAPANESE = "掲示板のログ\n\n番号,返信先,お名前,本文,投稿日時,ＩＰ\n" + "".join(ROWS) + ",,,,\n"
SAVED = {
    "clean": CLEAN,
    "bom and crlf": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "cr": CLEAN.replace("\n", "\r"),
    "shift_jis with a title": JAPANESE.encode("cp932"),
    "utf-16 with tabs": CLEAN.replace(",", "\t").replace("\t ", ", ").encode("utf-16"),
    "semicolons": "sep=;\n" + CLEAN.replace(",", ";").replace("; ", ", "),
    "joined": HEADER + ROWS[0] + "\ufeff" + HEADER + "".join(ROWS),
    "ids as spreadsheets write them": CLEAN.replace("1,,", "001,0,").replace("2,1,", "2,1.0,"),
    "euc-jp": CLEAN.encode("euc_jis_2004"),
    "a database's dump": CLEAN.replace("1,,", "1,NULL,").replace("2,,", "2,\\N,"),
    "json lines": as_json_lines(),
    **{f"order {n}": HEADER + "".join(rows) for n, rows in enumerate(permutations(ROWS))},
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_file_reads_alike_however_it_was_saved(api, run, content):
    run(content)
    assert threads(api) == [(FIRST, REPLIES)]


def test_old_authors_are_names_and_their_comments_are_ordinary(api, run, server):
    run(CLEAN)
    assert not Player.objects.exists()
    assert (counts(api)["comments"], told(server, "comment.replied")) == (3, [])
    player = api.new_player()
    [first] = listed(player)
    assert (first["author"]["id"], first["author"]["staff"], first["yours"]) == (None, False, False)
    say(player, "Still fun", first)
    flag(player, first)
    assert told(server, "comment.replied")[0]["player"] is None


def test_a_second_run_and_a_preview_add_nothing(api, run, moderator):
    before = snapshots.contents()
    assert "New in this file: 3" in run(CLEAN, "--preview")
    assert snapshots.contents() == before
    run(CLEAN)
    moderation.remove([Comment.objects.get(body="I agree").id], by=moderator)
    before = snapshots.contents()
    said = run(CLEAN.replace("わたしも", "ぼくも"))
    assert "New in this file: 0\nAlready there: 3\nAlready there in another form" in said
    assert snapshots.contents() == before
    assert "New in this file: 3" in run(CLEAN, game="dobon")


def test_a_later_file_may_reply_to_an_earlier_one(api, run):
    run(HEADER + ROWS[0] + ROWS[1])
    run(HEADER + ROWS[2])
    assert threads(api) == [(FIRST, REPLIES)]


def test_a_run_that_was_cut_short_is_finished_by_the_next(api, run, monkeypatch):
    def interrupt(bar, share):
        if Comment.objects.exists():
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("community.management.file_imports._show", interrupt)
        with pytest.raises(CommandError, match="again"):
            run(CLEAN)
    assert StudioChange.objects.get().subject == "sevens: old.csv"
    assert "New in this file: 2" in run(CLEAN)
    assert threads(api) == [(FIRST, REPLIES)]


def test_what_would_be_refused_is_held(api, run, server, moderator, monkeypatch):
    monkeypatch.setattr(comments, "_BATCH", 1)
    phone = "電話してね 090-1234-5678"
    said = run(f"{HEADER}1,,Otter,{phone},2024-03-01\n2,,山田太郎,たのしい,2024-03-01\n")
    assert "held for a moderator: 2" in said
    assert listed(api) == []
    queued = Comment.objects.exclude(attention="").order_by("id")
    assert [(c.body, c.filter_reason) for c in queued] == [(phone, "contact"), ("たのしい", "name")]
    assert len(told(server, "moderation.needed")) == 1
    moderation.approve([queued[1].id], by=moderator)
    assert bodies(listed(api)) == ["たのしい"]
    assert listed(api)[0]["author"]["name"] == "Anonymous"


def test_old_comments_come_after_todays_in_the_queue(api, run, player):
    run(f"{HEADER}1,,Otter,もう消えたい,2024-03-01\n2,,Otter,090-1234-5678,2024-03-01\n")
    flag(api.new_player(), say(player, "Good game"), "other")
    queued = [comment.body for comment in attention.comments()]
    assert queued == ["Good game", "もう消えたい", "090-1234-5678"]


@pytest.mark.parametrize(
    ("column", "shown", "hidden"),
    [
        ("del_flg", "0", "1"),
        ("deleted_at", "NULL", "2024-04-01"),
        ("comment_approved", "1", "spam"),
        ("状態", "公開", "削除済み"),
    ],
)
def test_what_the_old_site_hid_stays_hidden(api, run, column, shown, hidden):
    rows = f"1,a,Shown,2024-03-01,{shown}\n2,a,Oops,2024-03-01,{hidden}\n3,a,,2024-03-01,{hidden}"
    assert "hidden as on the old site: 2" in run(f"id,name,body,date,{column}\n{rows}")
    assert (bodies(listed(api)), attention.comments().count()) == (["Shown"], 0)


def test_a_nickname_is_taken_before_a_name(api, run):
    content = "番号,名前,ニックネーム,本文,日時\n1,佐藤,ぺんぎん,たのしい,2024/3/1"
    said = run(content, "--preview")
    assert (
        "2024-03-01 00:00 | ぺんぎん | たのしい\nColumns used: 番号 / ニックネーム / 本文" in said
    )
    run(content)
    assert "佐藤" not in str(snapshots.contents())
    found = signed_in("administrator").get("/admin/community/comment/", {"q": "ペンギン"})
    assert "たのしい" in found.text


def test_html_stays_text_unless_it_is_chosen_and_hides_nothing(api, run):
    marked_up = "<b>Fun</b><br />&gt;&gt;1"
    content = f"{HEADER}1,,a,{marked_up},2024-03-01\n2,,a,090&#45;1234&#45;5678,2024-03-01"
    assert "look like HTML: 2" in run(content)
    assert bodies(listed(api)) == [marked_up]
    run(content, "--html", game="dobon")
    assert bodies(api.get("/games/dobon/comments")["results"]) == ["Fun\n>>1"]


def test_a_second_board_may_not_use_the_same_ids(run):
    run(CLEAN)
    with pytest.raises(CommandError, match="Line 2: Another comment was imported with this id"):
        run(f"{HEADER}1,,Fox,A question,2023-01-01\n99,1,Owl,An answer,2023-01-02")
    assert Comment.objects.count() == 3


FAULTY = [
    (",,a,Hello,2024-03-01", "Line 6: id is empty"),
    ("4,,a, ,2024-03-01", "Line 6: body is empty"),
    ("4,,a,NULL,2024-03-01", "Line 6: body is empty"),
    ("2.02403E+11,,a,Hello,2024-03-01", "Line 6: A spreadsheet has turned"),
    ("4,,a,#NAME?,2024-03-01", "Line 6: A spreadsheet has turned"),
    ("4,,a,Hello", "Line 6: date is empty"),
    ("4,,a,Hello,1/2/2024", "Line 6: “1/2/2024” is not a date"),
    ("4,,a,Hello,2999-01-01", "Line 6: .* in the future"),
    (f"4,,a,{'あ' * 501},2024-03-01", "Line 6: The text has 501 characters"),
    (f"4,,{'a' * 101},Hello,2024-03-01", "Line 6: The name has over 100"),
    ("4,99,a,Hello,2024-03-01", "Line 6: No comment has the id “99”"),
    ("4,5,a,Hello,2024-03-01\n5,4,a,Hello,2024-03-01", "Line 6: .*circle.\nLine 7: .*circle"),
    ("2,,a,Hello,2024-03-01", "Line 6: Line 4 has the same id"),
    ("4,,a,Hello, world,2024-03-01", "Line 6: It has more cells"),
    ('4,,a,"Hello,2024-03-01\n5,,a,"Hi",2024-03-01', "Line 6 has a quote"),
    ("4,,a,Hel\0lo,2024-03-01", "Line 6 has bytes"),
    ("4,,a,Hel\udcfflo,2024-03-01", "Line 6 has bytes"),
]
UNREADABLE = [
    ("", "needs a header with: id, name, body, date"),
    ("id,name,words,date\n1,a,b,2024-03-01", "needs a header with: body"),
    (HEADER, "no entries"),
    ('[{"id": 1}]', "not JSON Lines"),
    (
        '{"id": 1, "name": "a", "body": "Hi", "date": "2024-03-01"}\n{"id": 2',
        "Line 2: It is not a JSON",
    ),
    ('{"id": 1, "name": "a", "body": ["Hi"], "date": "2024-03-01"}', "Line 1: body must be text"),
    (
        '{"id": 1, "name": "a", "body": "\\u0000", "date": "2024-03-01"}',
        "Line 1: body must be text",
    ),
    (
        '# Exported\n{"id": 1, "name": "a", "body": "Hi", "date": "2024-03-01"}',
        "Line 1: It is not a JSON",
    ),
    (
        '{"id": 1, "user": "a", "body": "Hi", "date": "2024-03-01"}',
        "Line 1: It needs the keys: name",
    ),
    ("id,name,body,date,status\n1,a,Hi,2024-03-01,2", "Line 2: The status “2”"),
    ("PK\x03\x04", "workbook"),
    ("x" * 1_000_001, "Line 1 is too long"),
]


def test_a_fault_is_named_and_nothing_is_stored(run):
    before = snapshots.contents()
    for content, message in [*((CLEAN + line, said) for line, said in FAULTY), *UNREADABLE]:
        with pytest.raises(CommandError, match=message):
            run(content.encode(errors="surrogateescape"))
    assert snapshots.contents() == before
