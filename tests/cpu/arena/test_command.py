"""`tefuda arena`."""

import json
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest
from django.core.management import CommandError, call_command

from games.management.commands.arena import Command
from tests.cpu.arena.programs import assert_none_left, noted_pids, program

GOOD = {"game": "sevens", "--seats": "greedy,easy,random", "--rounds": "6", "--seed": "1"}
# The command alone, with none of the project's settings, and so with no database.
ALONE = """
import signal, sys
from django.conf import settings
from games.management.commands.arena import Command
signal.signal(signal.SIGINT, signal.default_int_handler)
settings.configure()
Command().run_from_argv(["tefuda", "arena", *sys.argv[1:]])
"""


def arena(*flags, **changes):
    options = GOOD | {(key if key == "game" else f"--{key}"): v for key, v in changes.items()}
    game = options.pop("game")
    given = [f"{key}={value}" for key, value in options.items() if value is not None]
    call_command(Command(), game, *given, *flags)


def test_json_goes_to_standard_output_and_the_progress_bar_to_standard_error(capsys):
    arena("--json")
    out, err = capsys.readouterr()
    report = json.loads(out)
    assert (list(report), report["rounds"], "6/6" in err) == (["rounds", "seats"], 6, True)
    assert [seat["player"] for seat in report["seats"]] == ["greedy", "easy", "random"]
    keys = ["player", "first_rate", "mean_points", "points_ci95", "mean_ms", "p99_ms"]
    assert list(report["seats"][0]) == keys
    assert sum(seat["first_rate"] for seat in report["seats"]) == pytest.approx(1)


def test_a_run_with_no_seed_says_how_to_repeat_it(capsys):
    arena("--json", seed=None)
    out, err = capsys.readouterr()
    arena("--json", seed=err.split()[-1])
    runs = [json.loads(text)["seats"] for text in (out, capsys.readouterr().out)]
    first, second = ([(s["mean_points"], s["points_ci95"]) for s in seats] for seats in runs)
    assert first == second


def test_without_json_there_is_a_row_for_each_seat(capsys):
    arena()
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "sevens: 6 rounds from seed '1'"
    assert [line.split()[0] for line in lines[2:6]] == ["player", "greedy", "easy", "random"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"game": "poker"}, 'the game must be one of "sevens", "dobon", "daifugo", not "poker"'),
        ({"seats": "easy,easy"}, "the number of seats must be one of 3, 4, 5, not 2"),
        ({"seats": "easy,easy,hard"}, '"exec:COMMAND", not "hard"'),
        ({"seats": "easy,easy,exec:"}, "needs a command"),
        ({"seats": "easy,easy,exec:bot 'x"}, "No closing quotation"),
        ({"preset": "house"}, 'the preset must be one of "basic"'),
        ({"rules": "{joker: alone}"}, "--rules must be JSON"),
        ({"rules": "[" * 5000}, "--rules must be JSON"),
        ({"rules": "[]"}, "must be a JSON object"),
        ({"rules": '{"jokr": "alone"}'}, 'not "jokr"'),
        ({"rules": '{"blocking": "no"}'}, 'blocking must be one of true, false, not "no"'),
        ({"rounds": "0"}, "rounds must be from 1"),
        ({"rounds": "many"}, '--rounds must be a whole number, not "many"'),
        ({"jobs": "0"}, "jobs must be from 1"),
        ({"timeout": "nan"}, "timeout must be above 0"),
    ],
)
def test_a_bad_argument_gets_one_line_and_nothing_is_played(capsys, changes, message):
    with pytest.raises(CommandError) as error:
        arena(**changes)
    assert message in str(error.value)
    assert "\n" not in str(error.value)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(("stop", "jobs"), [(signal.SIGINT, 2), (signal.SIGTERM, 1)])
def test_ctrl_c_or_a_termination_leaves_one_line_and_no_process(tmp_path, stop, jobs):
    seats = "easy,easy," + program(tmp_path, "time.sleep(60)")
    arguments = ["sevens", "--seats", seats, "--rounds=99", f"--jobs={jobs}", "--timeout=60", "-v0"]
    with subprocess.Popen(
        [sys.executable, "-c", ALONE, *arguments],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as command:
        while len(noted_pids(tmp_path)) < jobs and command.poll() is None:
            time.sleep(0.01)
        family = [child.pid for child in psutil.Process(command.pid).children(recursive=True)]
        # A terminal signals the whole group, workers included.
        os.killpg(command.pid, stop)
        _, err = command.communicate(timeout=30)
    assert (command.returncode, err) == (130, "CommandError: interrupted\n")
    assert_none_left(family)
