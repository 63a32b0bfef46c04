"""The manuals keep up with the engine, and their code runs."""

import re
import runpy
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from games.engine import shuffle
from games.engine.cards import DECK_WITH_JOKER
from games.engine.registry import GAMES

DOCS = Path(__file__).parents[2] / "docs"


def section(game, heading):
    page = (DOCS / f"rules-{game.id}.md").read_text("utf-8")
    return page.split(f"\n## {heading}\n")[1].split("\n## ")[0]


def rows(game, heading):
    """The words in backticks of each table row, by the row's first."""
    lines = [line for line in section(game, heading).splitlines() if line.startswith("| `")]
    words = [re.findall(r"`([^`]+)`", line) for line in lines]
    return {row[0]: set(row[1:]) for row in words if row[0] not in ("type", "reason")}


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_games_manual_lists_every_option_field_event_and_reason(game):
    assert set(rows(game, "Options")) >= {option.key for option in game.options}
    assert set(rows(game, "Refusals")) == set(game.reasons)
    for field in get_type_hints(game.shapes.table):
        assert f"`{field}" in section(game, "The table")
    for fields in map(get_type_hints, game.shapes.events):
        listed = rows(game, "Events")[get_args(fields["type"])[0]]
        assert listed >= set(fields) - {"seq", "type", "open"}


def test_the_lines_that_check_a_deal_agree_with_the_engine(monkeypatch, capsys):
    script = DOCS / "examples" / "check_deal.py"
    assert f"```python\n{script.read_text()}```" in (DOCS / "rules.md").read_text("utf-8")
    monkeypatch.setattr("sys.argv", ["check_deal.py", "たね", "5", "JOKER"])
    runpy.run_path(str(script))
    assert capsys.readouterr().out.splitlines() == [
        f"commitment {shuffle.commitment('たね')}",
        f"dealer {shuffle.first_dealer('たね', 5)}",
        "deck " + " ".join(shuffle.shuffled("たね", 1, DECK_WITH_JOKER)),
    ]
