"""Markdown tables, and those that any game's options can fill."""

from collections.abc import Iterable, Sequence
from typing import Any

from config.base.text import Language, Text
from games.engine.contract import Game

Cell = Text | str | int


def table(language: Language, head: Sequence[Cell], rows: Iterable[Sequence[Cell]]) -> str:
    def line(cells: Sequence[Cell]) -> str:
        texts = (cell.into(language) if isinstance(cell, Text) else str(cell) for cell in cells)
        return f"| {' | '.join(texts)} |"

    return "\n".join(map(line, [head, ["---"] * len(head), *rows]))


def presets(game: Game[Any], language: Language) -> str:
    """A row for each preset, and a column for each option that one of them changes."""
    varied = [o for o in game.options if any(o.key in each.changes for each in game.presets)]
    head = [game.preset_option.label, *(option.label for option in varied)]
    rows = (
        [preset.label, *(option.values[game.rules(preset.id)[option.key]] for option in varied)]
        for preset in game.presets
    )
    return table(language, head, rows)


def options(game: Game[Any], language: Language) -> str:
    """A list, since a table of sentences is too wide for a phone."""
    item = Text(
        "- **{label}**: {help} (Default: {default})",
        "- **{label}**：{help}（はじめの設定：{default}）",
    )
    return "\n".join(
        item.fill(label=o.label, help=o.help, default=o.values[o.default]).into(language)
        for o in game.options
    )
