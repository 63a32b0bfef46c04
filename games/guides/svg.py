"""The parts that diagrams are made of. They are laid out for a phone, and scale up from there."""

from html import escape
from typing import Literal, NamedTuple

from games.engine.cards import JOKER, SUIT, rank_of

WIDTH = 360
MARGIN = 11
FELT, SHADE, CHALK, GOLD = "#1d6647", "#154d35", "#f2f7f3", "#ffd84d"
RED, BLACK = "#c4202b", "#1d232a"

Look = Literal["plain", "lit", "dim"]
_FACES = {"plain": "#fff", "lit": "#fff6cf", "dim": "#c3d2c9"}
_FONTS = "'Hiragino Sans','Noto Sans CJK JP','Yu Gothic UI',Meiryo,sans-serif"
# Paths, 20 units across, because phones turn the suit characters into emoji.
_STEM = "M-1 3Q-1 8-4 10H4Q1 8 1 3Z"
_SIGNS = {
    "S": "M0-10C3-5 9-2 9 2.5C9 7 3 8 0 3.5C-3 8-9 7-9 2.5C-9-2-3-5 0-10Z" + _STEM,
    "H": "M0 10C-3 5-9.5 1-9.5-4C-9.5-10-2-11 0-5C2-11 9.5-10 9.5-4C9.5 1 3 5 0 10Z",
    "D": "M0-10L8 0L0 10L-8 0Z",
    "C": "M-2-1A4.6 4.6 0 1 1 2-1A4.6 4.6 0 1 1 1 4H-1A4.6 4.6 0 1 1-2-1Z" + _STEM,
    "star": "M0-10L3-3.5L10-3L4.5 2L6 9L0 5L-6 9L-4.5 2L-10-3L-3-3.5Z",
}


class Band(NamedTuple):
    """A strip of a diagram, as wide as the whole."""

    height: int
    markup: str


def picture(*bands: Band) -> str:
    """The bands from top to bottom, on a felt of their own that suits a light or a dark page."""
    y, groups = MARGIN, []
    for band in bands:
        groups.append(f'<g transform="translate(0 {y})">{band.markup}</g>')
        y += band.height
    height = y + MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        f'viewBox="0 0 {WIDTH} {height}" font-family="{_FONTS}" font-weight="700">'
        f"{box(0, 0, WIDTH, height, FELT, radius=12)}{''.join(groups)}</svg>"
    )


def caption(words: str) -> Band:
    return Band(26, text(MARGIN + 1, 18, words, anchor="start"))


def text(
    x: float, y: float, words: object, size: float = 13, fill: str = CHALK, anchor: str = "middle"
) -> str:
    style = f'font-size="{size:g}" fill="{fill}" text-anchor="{anchor}"'
    return f'<text x="{x:g}" y="{y:g}" {style}>{escape(str(words))}</text>'


def box(
    x: float, y: float, width: float, height: float, fill: str, edge: str = "", radius: float = 3
) -> str:
    size = f'width="{width:g}" height="{height:g}" rx="{radius:g}"'
    return f'<rect x="{x:g}" y="{y:g}" {size} fill="{fill}" {edge}/>'


def outline(colour: str, width: float = 2, *, dotted: bool = False) -> str:
    return f'stroke="{colour}" stroke-width="{width:g}"' + ' stroke-dasharray="3 2"' * dotted


def sign(name: str, x: float, y: float, size: float, fill: str) -> str:
    """A suit or a star, centred on the point."""
    place = f"translate({x:g} {y:g}) scale({size / 20:g})"
    return f'<path transform="{place}" fill="{fill}" d="{_SIGNS[name]}"/>'


def card(name: str, x: float, y: float, width: float, look: Look = "plain") -> str:
    edge = outline(GOLD, 2.5) if look == "lit" else ""
    face, middle = box(x, y, width, width * 1.45, _FACES[look], edge, width / 8), x + width / 2
    if name == JOKER:
        label = text(middle, y + width * 0.58, "JK", width * 0.52, "#6b3fb5")
        return face + label + sign("star", middle, y + width, width * 0.6, "#6b3fb5")
    ink = RED if SUIT[name] in "HD" else BLACK
    label = text(middle, y + width * 0.62, rank_of(name), width * 0.6, ink)
    return face + label + sign(SUIT[name], middle, y + width * 1.03, width * 0.54, ink)


def card_back(x: float, y: float, width: float) -> str:
    return box(x, y, width, width * 1.45, "#3558a8", outline("#fff", 1.2), width / 8)


def hand(cards: list[str], playable: set[str], width: float) -> Band:
    """A centred row. Playable cards stand out by height too, so that colour is not needed."""
    step = min(width * 1.15, (WIDTH - 2 * MARGIN + 2) / len(cards))
    width = min(width, step - 2)
    left, drawn = (WIDTH - step * (len(cards) - 1) - width) / 2, []
    for index, name in enumerate(cards):
        look: Look = "lit" if name in playable else "dim" if playable else "plain"
        drawn.append(card(name, left + index * step, 2 if look == "lit" else 9, width, look))
    return Band(round(width * 1.45) + 11, "".join(drawn))
