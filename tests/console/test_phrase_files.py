import pytest

from community.services import phrase_files, spreadsheets
from tests.console import rows

TABLE = "語句,リスト,理由,メモ\nぽんぽこ,拒否,学校,①ソ表\nぷんぷく,要注意,,\n"
BODY = TABLE.partition("\n")[2]
MEANING = [("ぽんぽこ", "refused", "school", "①ソ表"), ("ぷんぷく", "suspect", "abuse", "")]
FORMS = {
    "plain": TABLE.encode(),
    "Shift_JIS with CRLF": TABLE.replace("\n", "\r\n").encode("cp932"),
    "BOM": TABLE.encode("utf-8-sig"),
    "Unicode text": TABLE.replace(",", "\t").encode("utf-16"),
    "CR": TABLE.replace("\n", "\r").encode(),
    "semicolons": ("sep=;\n" + TABLE.replace(",", ";")).encode(),
    "title and blank rows": f"語句の一覧, 12月,,\n,,,\n\n{TABLE},,,\n\n".encode(),
    "no header": BODY.encode(),
    "an empty first column": "".join(f",{line}\n" for line in TABLE.split()).encode(),
    "joined files": (TABLE + TABLE).encode(),
    "other columns, reordered": (
        "No.,NOTE, Phrase ,Reason,List\n1,①ソ表,ぽんぽこ　,School,REFUSED\n2,,ぷんぷく,,suspect"
    ).encode(),
}
FAULTS = {
    b"PK\x03\x04...": "This is a workbook",
    "cafés,refused".encode("cp1252"): "can't be read",
    b"\n,,\n": "has no phrases",
    "語句\n??まん\n".encode("cp932"): "Line 2: In “??まん”, a ? may stand",
    "語句\nまん❤\n".encode("cp932", "replace"): "Line 2: In “まん?”",
    "語句\n??まん\n".encode("utf-8-sig"): "Line 2: In “??まん”",
    b'phrase,list\n"one,refused\ntwo,refused\n': "Line 2 has a quote",
    b'one\n"two\nthree\n': "Line 2 has a quote",
    b"phrase,list\none,ban\n": "Line 2: “ban” is not one of",
    b"phrase\none,two\n": "Line 2: It has more cells",
    b"phrase,list\none,refused\nONE,allowed\n": "Line 3: Line 2 puts the same phrase",
    b"phrase,list\n,refused\n": "Line 2: The phrase's cell is empty",
    b"phrase\n??\n": "Line 2: A phrase needs a letter",
    b"phrase\n\x1b[32mone\n": "Line 2: The phrase has garbled",
    b"term,list,reason\none,refused,abuse\n": "Line 1 names no column",
    b"phrase\n#NAME?\n": "Line 2: The spreadsheet has turned",
    b"phrase\n" + b"a" * 101: "Line 2: Ensure this value has at most 100",
}


def meaning(content, **options):
    plan = phrase_files.plan_import(content, **options)
    return plan.errors or [(p.text, p.kind, p.reason, p.note) for p in plan.new]


def test_every_form_of_a_table_reads_alike(database):
    assert {name: meaning(each) for name, each in FORMS.items()} == dict.fromkeys(FORMS, MEANING)


def test_a_faulty_file_is_refused_with_the_cause(database):
    for content, cause in FAULTS.items():
        assert cause in " ".join(phrase_files.plan_import(content).errors), content[:40]


def test_a_bare_list_goes_on_the_chosen_list(database):
    for encoding in ("utf-8", "cp932", "euc_jp"):
        read = meaning("sep=,\nぽんぽこ\nぷん;ぷく\n".encode(encoding), default_kind="allowed")
        assert [row[:2] for row in read] == [("ぽんぽこ", "allowed"), ("ぷん;ぷく", "allowed")]


@pytest.mark.parametrize("header", ["語句,リスト\n", ""])
@pytest.mark.parametrize("blank", [",", ""])
def test_a_row_that_names_no_list_goes_on_the_chosen_one(database, header, blank):
    content = f"{header}ぽんぽこ{blank}\nぷんぷく,許可\nなんさい?{blank}\n".encode()
    assert [row[:2] for row in meaning(content, default_kind="suspect")] == [
        ("ぽんぽこ", "suspect"),
        ("ぷんぷく", "allowed"),
        ("なんさい?", "suspect"),
    ]


def test_what_a_file_leaves_out_stays_as_it_was(database):
    rows.phrase("ぽんぽこ", reason="school", note="メモ")
    (changed,) = phrase_files.plan_import("ぽんぽこ".encode(), "suspect").changed
    assert (changed.kind, changed.reason, changed.note) == ("suspect", "school", "メモ")


@pytest.mark.parametrize(
    ("cell", "safe"),
    [
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        ("-1", "'-1"),
        ("@SUM(1)", "'@SUM(1)"),
        ("　＝1", "'　＝1"),
        ("\tx", "'\tx"),
        ("a;=1", "a;'=1"),
        ("a\n=1", "a\n'=1"),
        ("1+1=2", "1+1=2"),
    ],
)
def test_no_cell_starts_a_formula(cell, safe):
    assert spreadsheets.defused(cell) == safe
