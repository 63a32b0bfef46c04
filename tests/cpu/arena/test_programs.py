"""`exec:` seats."""

import json
import re
from pathlib import Path

import pytest

from games.cpu.arena import ArenaError, make_plan, run
from games.cpu.arena import program as programs
from tests.cpu.arena.programs import assert_none_left, noted_pids, program, seat_for

DOCS = Path(__file__).parents[3] / "docs"
LOGGING = """
for line in sys.stdin:
    with open(f"{sys.argv[0]}.{os.getpid()}.log", "a") as file:
        file.write(line)
    action = json.loads(line)["legal_actions"][0]
    print(json.dumps({k: v for k, v in action.items() if v is not None}), end="\\r\\n", flush=True)
"""


@pytest.fixture(autouse=True)
def _short_grace(monkeypatch):
    monkeypatch.setattr(programs, "SECONDS_TO_EXIT", 0.2)


def play(seat, game="sevens", rounds=6, jobs=1, **options):
    return run(make_plan(game, ["random", seat, "random"], rounds, seed=1, **options), jobs=jobs)


def test_the_bot_in_the_docs_has_twenty_lines_and_plays(tmp_path):
    code = re.search(r"```python\n(.*?)```", (DOCS / "arena.md").read_text("utf-8"), re.DOTALL)[1]
    assert code == (DOCS / "examples" / "bot.py").read_text("utf-8")
    assert len(code.splitlines()) == 20
    report = play(seat_for(DOCS / "examples" / "bot.py"), preset="joker")
    assert report.seats[1].mean_ms > 0
    assert "wall-clock" in report.as_table()


@pytest.mark.parametrize("game", ["sevens", "dobon"])
def test_a_program_does_just_as_a_function_that_chooses_alike(tmp_path, game):
    seats = (program(tmp_path, LOGGING), lambda view, rng: view.legal_actions[0])
    outside, inside = (play(seat, game).seats[1] for seat in seats)
    assert (outside.mean_points, outside.points_ci95) == (inside.mean_points, inside.points_ci95)
    assert_none_left(noted_pids(tmp_path))


def test_a_program_gets_each_event_once_and_never_a_deal_twice(tmp_path):
    play(program(tmp_path, LOGGING))
    logs = [list(map(json.loads, path.read_text().splitlines())) for path in tmp_path.glob("*.log")]
    assert sorted(tuple({line["you"] for line in log}) for log in logs) == [(0,), (1,), (2,)]
    for log in logs:
        assert list(log[0]) == ["game", "you", "rules", "table", "legal_actions", "events"]
        types = [event["type"] for line in log for event in line["events"]]
        rounds = [name for name in types if name.startswith("round_")]
        assert rounds == ["round_started", "round_ended", "round_started"]


def answering(text):
    return f"input(); print({text!r}, flush=True); time.sleep(60)"


FAULTS = [
    ("input(); sys.exit(4)", "exited with status 4"),
    ("input(); os.kill(os.getpid(), 9)", "was killed by signal 9"),
    ("input(); os.close(1); time.sleep(60)", "closed its output"),
    ("while True: os.write(1, b'x' * 4096)", "wrote over 65536 bytes"),
    ("while True: os.write(1, b'\\n' * 4096)", "wrote over 65536 bytes"),
    ("while True: os.write(1, b'1\\n' * 99)", "wrote more than one line"),
    ("input(); os.write(1, b'\\xff\\x1b\\n')", "which is not JSON"),
    (answering("hello"), 'answered "hello", which is not JSON'),
    (answering("[" * 5000), "which is not JSON"),
    (answering('{"type": "draw"}'), "which is not an action"),
    (answering('{"type": "play", "card": "7S"}'), "illegal action (card_not_in_hand"),
]


@pytest.mark.parametrize(("code", "fault"), FAULTS, ids=[fault for _, fault in FAULTS])
def test_a_faulty_program_ends_the_run_is_named_and_is_not_left_behind(tmp_path, code, fault):
    seat = program(tmp_path, code)
    with pytest.raises(ArenaError) as error:
        play(seat)
    assert str(error.value).startswith(f"player 2, {seat!r}, ")
    assert fault in str(error.value)
    assert str(error.value).isprintable()
    assert_none_left(noted_pids(tmp_path))


def test_a_program_that_hangs_ends_the_run(tmp_path):
    with pytest.raises(ArenaError, match=r"bot\.py.*no answer within 0\.2 s"):
        play(program(tmp_path, "os.write(1, b'{'); time.sleep(60)"), timeout=0.2)
    assert_none_left(noted_pids(tmp_path))


def test_a_program_that_never_reads_cannot_block_the_arena():
    deaf = programs.Program(["sleep", "60"], 0.1)
    with pytest.raises(programs.ProgramError, match="did not read its input"):
        deaf.ask(b"x" * 2_000_000)
    deaf.close()


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_programs_own_children_are_not_left_behind(tmp_path, jobs):
    code = "note(subprocess.Popen(['sleep', '60']).pid); " + answering("hello")
    with pytest.raises(ArenaError, match="not JSON"):
        play(program(tmp_path, code), jobs=jobs)
    assert len(noted_pids(tmp_path)) >= 2
    assert_none_left(noted_pids(tmp_path))


def test_a_program_that_does_not_exist_is_named():
    with pytest.raises(ArenaError, match="'exec:/no/such/bot', could not be started"):
        play("exec:/no/such/bot")
