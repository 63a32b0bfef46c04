"""The diagrams and facts that the guide to Daifugō names."""

from functools import partial
from pathlib import Path

from config.base.text import Language, Text
from games.engine.daifugo.game import DAIFUGO
from games.engine.options import Preset
from games.guides import svg, tables
from games.guides.contract import Guide
from games.guides.daifugo import drawing, positions

_LEADS = (
    (Text("A single card", "1枚"), ["KH"]),
    (Text("A set", "同じ数字の組"), ["QS", "QD"]),
    (Text("A run", "階段"), ["4H", "5H", "6H"]),
)


def _table(moves: str, language: Language, **changes: object) -> str:
    position = positions.after(moves, **changes)
    return svg.picture(*drawing.pile(position, language), *drawing.hand(position, language))


def _order(language: Language, *, reverse: bool) -> str:
    return svg.picture(*drawing.order(language, reverse=reverse))


def _leads(language: Language) -> str:
    bands: list[svg.Band] = []
    for name, cards in _LEADS:
        pile = positions.after("+".join(cards)).table(0)["pile"]
        bands += drawing.play(pile["cards"], name.into(language))
    return svg.picture(*bands)


def _presets(language: Language) -> str:
    """A list, since the presets change too many options for a table on a phone."""
    item = Text("- **{preset}**: {changes}", "- **{preset}**：{changes}")
    return "\n".join(
        item.fill(preset=preset.label, changes=_changes(preset, language)).into(language)
        for preset in DAIFUGO.presets
    )


def _changes(preset: Preset, language: Language) -> Text:
    changed = [option for option in DAIFUGO.options if option.key in preset.changes]
    names = Text(", ", "・").into(language).join(each.label.into(language) for each in changed)
    if not changed:
        return Text("The defaults below.", "下の「はじめの設定」のままです。")
    if True in preset.changes.values():
        return Text("Turns on {names}.", "{names}が「あり」になります。").fill(names=names)
    return Text("Turns off {names}.", "{names}が「なし」になります。").fill(names=names)


DAIFUGO_GUIDE = Guide(
    Path(__file__).parent,
    diagrams={
        "order": partial(_order, reverse=False),
        "reversed": partial(_order, reverse=True),
        "leads": _leads,
        "single": partial(_table, positions.SINGLE),
        "pair": partial(_table, positions.PAIR),
        "spade_three": partial(_table, positions.LONE_JOKER),
        "revolution": partial(_table, positions.REVOLUTION),
        "lock": partial(_table, positions.LOCK, suit_lock=True),
    },
    facts={"presets": _presets, "options": partial(tables.options, DAIFUGO)},
)
