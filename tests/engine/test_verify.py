"""`tefuda verify`, from a file to its exit status and what it prints."""

import io
import json
from hashlib import sha256
from typing import NamedTuple

import pytest
from django.core.management import CommandError, call_command
from pydantic import TypeAdapter

from games.engine.cards import DECK
from games.engine.record import Record
from games.engine.record_file import MOST_BYTES, MOST_VALUES, parse
from games.engine.registry import GAMES
from games.management.commands.verify import Command
from tests.engine.matches import random_match

SEED = "ソフトのれんしゅう表"
COMMITMENT = sha256(SEED.encode()).hexdigest()
PLAYED = random_match(GAMES["sevens"], SEED, players=4, rounds=3, rules=GAMES["sevens"].rules())
RECORD = PLAYED.record()
ACTIONS = RECORD["actions"]
TEXT = json.dumps(RECORD, ensure_ascii=False, indent=1)
PRACTICE = random_match(GAMES["dobon"], "deck", rounds=1, deck=DECK).record()


class Result(NamedTuple):
    status: int
    out: str
    error: str


def call(*arguments):
    out, notes = io.StringIO(), io.StringIO()
    try:
        call_command(Command(), *arguments, stdout=out, stderr=notes)
    except CommandError as error:
        return Result(error.returncode, out.getvalue(), str(error))
    return Result(0, out.getvalue(), notes.getvalue())


@pytest.fixture
def check(tmp_path):
    def check(content, *arguments):
        path = tmp_path / "record.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return call(str(path), *arguments)

    return check


def assert_refused(result, cause):
    assert (result.status, result.out) == (1, "")
    assert cause in result.error
    assert result.error.isprintable()
    assert len(result.error) < 400


def with_action(number, **changes):
    changed = [*ACTIONS[: number - 1], ACTIONS[number - 1] | changes, *ACTIONS[number:]]
    return RECORD | {"actions": changed}


def test_a_record_has_exactly_the_published_keys():
    keys = "format rules_version game players rounds rules seed deck actions scores"
    assert list(RECORD) == list(TypeAdapter(Record).json_schema()["required"]) == keys.split()
    assert list(ACTIONS[0]) == ["seat", "action"]


def test_a_true_record_verifies_and_its_commitment_is_printed(check):
    status, out, error = check(RECORD)
    assert (status, error) == (0, "")
    assert f"Verified: sevens, 4 seats, 3 of 3 rounds, {len(ACTIONS)} actions." in out
    assert f"Scores: {RECORD['scores']}\nCommitment: {COMMITMENT}\n" in out


def test_a_dash_reads_standard_input(check, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(TEXT.encode())))
    assert call("-") == check(RECORD)


def test_a_given_commitment_is_compared(check):
    assert "the one that you gave" in check(RECORD, "--commitment", COMMITMENT.upper()).out
    assert_refused(check(RECORD, "--commitment", "0" * 64), f"commitment is {COMMITMENT}, not 000")
    assert_refused(check(RECORD, "--commitment", ""), "64 hex digits")


def test_a_supplied_deck_verifies_with_a_warning_that_no_commitment_covers_it(check):
    status, out, _ = check(PRACTICE)
    assert (status, "no commitment covers" in out) == (0, True)


def test_fields_that_a_later_release_adds_are_ignored(check):
    assert check(with_action(1, at="noon") | {"id": "abc"}) == check(RECORD)


@pytest.mark.parametrize(("actions", "rounds"), [(0, 0), (len(ACTIONS) - 1, 2)])
def test_an_abandoned_match_verifies_as_far_as_it_goes_with_a_status_of_its_own(
    check, actions, rounds
):
    status, out, error = check(PLAYED.record(actions))
    assert status == 3
    assert f"as far as it goes: sevens, 4 seats, {rounds} of 3 rounds, {actions} actions" in out
    assert f"after action {actions}, in round {rounds + 1} of 3" in error


WRONG_RECORDS = [
    (RECORD | {"actions": ACTIONS[:9]}, "cut short: it stops after action 9"),
    (RECORD | {"actions": [*ACTIONS, ACTIONS[0]]}, f"action {len(ACTIONS) + 1} is extra"),
    (RECORD | {"actions": ACTIONS[1:]}, "action 1 (round 1) is by seat"),
    (RECORD | {"seed": "another"}, "action "),
    (RECORD | {"scores": [9, 9, 0, 0]}, f"the replay gives {RECORD['scores']}"),
    (RECORD | {"scores": RECORD["scores"][:3]}, "the replay gives"),
    (with_action(5, seat=9), "action 5 (round 1) is by seat 9"),
    (with_action(5, action={"type": "play", "card": "7D"}), "action 5 (round 1) is illegal"),
    (with_action(5, action={"type": "draw"}), "action 5 (round 1) is not an action of sevens"),
    (with_action(5, action={"type": "pass", "x": "\n\x1b\x9b"}), '(unknown "x")'),
    (with_action(5, action={"type": "pass", "\ud800": 1}), "is not an action"),
    (with_action(5, action={"type": "play"}), '(missing "card")'),
    (with_action(5, action={"type": "play", "card": "7d"}), '(invalid "card")'),
    (with_action(5, action={"type": ["\ud800"]}), '(no known "type")'),
    (with_action(5, seat="0"), "action 5's seat must be a whole number"),
    (with_action(5, action=None), "action 5's action must be an object"),
    (RECORD | {"actions": [{"seat": 0}]}, "action 1's action is missing"),
    (RECORD | {"actions": [7]}, "action 1 must be an object"),
    ({"format": 2}, "format is 2, and this release reads 1: upgrade"),
    (RECORD | {"rules_version": 2}, "rules_version is 2, and this release reads 1: upgrade"),
    (RECORD | {"format": 0}, "format is 0"),
    (RECORD | {"format": True}, "format must be a whole number"),
    (RECORD | {"game": "poker"}, 'not "poker"'),
    (RECORD | {"players": 6}, "players must be one of 3, 4, 5, not 6"),
    (RECORD | {"rounds": 10**100}, "rounds must be one of 1, 3, 5"),
    (RECORD | {"rules": {"jokr": "pair"}}, 'not "jokr"'),
    (RECORD | {"rules": {"\ud800": 1}}, "rule"),
    (RECORD | {"rules": {"blocking": 1}}, "blocking must be one of true, false, not 1"),
    (RECORD | {"seed": None}, "seed must be text"),
    (RECORD | {"seed": ""}, "seed must be 1 to 64"),
    (RECORD | {"seed": "x" * 65}, "seed must be 1 to 64"),
    (RECORD | {"seed": "\ud800"}, "seed must be"),
    (RECORD | {"scores": [float("nan")]}, "scores item 1 must be a whole number"),
    (PRACTICE | {"deck": []}, "the deck lacks AS"),
    (PRACTICE | {"deck": DECK[:-1]}, "the deck lacks KC"),
    (PRACTICE | {"deck": [*DECK[:-1], "AS"]}, "AS more than once"),
    (PRACTICE | {"deck": [*DECK, "JOKER"]}, "JOKER, which these rules don't use"),
    (PRACTICE | {"deck": ["AS", "1S"]}, "deck item 2 must be a card"),
    ({key: RECORD[key] for key in RECORD if key != "seed"}, "seed is missing"),
    ({"status": 409, "code": "match_not_over"}, "not a record"),
    ([RECORD], "not a record"),
]


@pytest.mark.parametrize("case", WRONG_RECORDS, ids=lambda case: case[1])
def test_a_wrong_record_is_refused_with_one_line_that_names_the_cause(check, case):
    assert_refused(check(case[0]), case[1])


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "sjis"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n\r\n"])
def test_however_the_file_was_saved_the_result_is_the_same(check, encoding, line_end):
    status, out, note = check(f"\n{TEXT}\n".replace("\n", line_end).encode(encoding))
    assert (status, out) == (0, check(RECORD).out)
    assert (SEED in note) == (encoding == "sjis")


def test_a_failure_after_a_guessed_encoding_says_that_it_was_guessed(check):
    latin = json.dumps(RECORD | {"seed": "pâté!"}, ensure_ascii=False).replace("é!", "ee")
    assert_refused(check(latin.encode("cp1252")), "read as Shift_JIS")


BROKEN_FILES = [
    (b" \r\n", "is empty"),
    (TEXT.encode()[:2000], "cut short"),
    (TEXT.encode("utf-16")[:2001], "cut short"),
    (b"\x89PNG\r\n\x1a\n\x81\x20", "not text"),
    (b"HTTP/1.1 200 OK\r\n\r\n{}", 'not valid JSON at line 1, column 1: "HTTP'),
    (b'{"format": 1,\n}', "not valid JSON at line"),
    (TEXT.encode() * 2, "goes on after its first JSON value"),
    (b'{"scores": [], "scores": []}', '"scores" twice'),
    (b"[" * 100_000, "nested too deeply"),
    (b"9" * 5000, "number that is too long"),
    (b" " * (MOST_BYTES + 1), "too large"),
    (b"[" + b"0," * (MOST_VALUES + 1), "too large"),
]


@pytest.mark.parametrize("case", BROKEN_FILES, ids=lambda case: case[1])
def test_a_broken_file_is_refused_with_one_line_that_names_the_cause(check, case):
    assert_refused(check(case[0]), case[1])


def test_no_depth_of_nesting_gets_past_the_messages(check):
    for depth in range(860, 1000, 3):
        assert_refused(check(b'{"format": ' + b"[" * depth + b"]" * depth + b"}"), "")


def test_the_longest_possible_match_is_within_the_limits():
    step = {"seat": 6, "action": {"type": "play", "cards": ["10H"], "suit": None}}
    longest = json.dumps(PRACTICE | {"actions": [step] * 10_000}, indent=4).replace("\n", "\r\n")
    assert len(parse(longest.encode("utf-16")).data["actions"]) == 10_000


def test_a_path_that_cannot_be_read_is_named(tmp_path):
    assert_refused(call(str(tmp_path / "missing.json")), "missing.json': No such file")
    assert_refused(call(str(tmp_path)), "can't read")
