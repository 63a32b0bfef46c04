"""Recorded matches replay exactly: our own, and those in the folder TEFUDA_PLAYTHROUGHS."""

import json
import os
from pathlib import Path

import pytest

from games.engine.match import start
from tests.engine.matches import action_key, setup_of
from tests.support.growth import still_says

OWN = Path(__file__).parent / "data" / "playthroughs.jsonl"
FOLDER = os.environ.get("TEFUDA_PLAYTHROUGHS")


def lines_of(paths):
    return [
        pytest.param(line, id=f"{path.stem}:{number}")
        for path in paths
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if line.strip()
    ]


OTHERS = lines_of(sorted(Path(FOLDER).rglob("*.jsonl"))) if FOLDER else []

if FOLDER:

    def test_the_named_folder_holds_playthroughs():
        assert OTHERS, f"TEFUDA_PLAYTHROUGHS is {FOLDER}, which has no match in a *.jsonl file"


@pytest.mark.parametrize("line", lines_of([OWN]) + OTHERS)
def test_a_playthrough_replays_exactly(line):
    recorded = json.loads(line)
    match, _ = start(setup_of(recorded))
    for number, step in enumerate(recorded["steps"], 1):
        seat, where = step["seat"], f"step {number}"
        assert match.to_move == seat, where
        legal = match.legal_actions(seat)
        assert set(map(action_key, legal)) == set(map(action_key, step["legal"])), where
        assert len(legal) == len(step["legal"]), where
        if "table" in step:
            assert still_says(match.table(seat), step["table"]), where
        match, _ = match.apply(match.setup.game.parse_action(step["action"]))
    assert match.to_move is None
    assert still_says(match.table(0), recorded["last_table"])
    assert match.scores == recorded["scores"]
