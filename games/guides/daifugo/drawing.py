"""Draws a Daifugō position from what the API would give seat 0: its table and legal actions."""

from config.base.text import Language, Text
from games.engine.cards import JOKER, SUIT_NAMES
from games.engine.daifugo.plays import FACE, FACES, PLACE
from games.engine.match import MatchState
from games.guides import svg

_CARD = 42
_MIDDLE = svg.WIDTH / 2


def order(language: Language, *, reverse: bool) -> tuple[svg.Band, svg.Band]:
    faces = FACES[::-1] if reverse else FACES
    weak, strong = Text("Weak", "よわい").into(language), Text("Strong", "つよい").into(language)
    ends = svg.text(svg.MARGIN + 1, 15, f"← {weak}", anchor="start")
    ends += svg.text(svg.WIDTH - svg.MARGIN - 1, 15, f"{strong} →", anchor="end")
    return svg.Band(17, ends), svg.hand([*(f"{face}C" for face in faces), JOKER], set(), _CARD)


def pile(position: MatchState, language: Language) -> list[svg.Band]:
    table = position.table(0)
    bands = [_title(Text("The pile", "場").into(language))]
    bands.append(svg.hand(table["pile"]["cards"], set(), _CARD))
    if table["revolution"]:
        bands.append(_title(Text("Revolution!", "革命中！").into(language), svg.GOLD))
    for suit in table["lock"]:
        words = Text("Locked: {suit}", "{suit}しばり").fill(suit=SUIT_NAMES[suit])
        bands.append(_title(words.into(language), svg.GOLD))
    return bands


def hand(position: MatchState, language: Language) -> tuple[svg.Band, svg.Band]:
    """The hand goes from weak to strong, as players hold it."""
    table = position.table(0)
    playable = {card for action in position.legal_actions(0) for card in action.get("cards", ())}
    cards = sorted(table["hand"], key=lambda card: PLACE[FACE[card]], reverse=table["revolution"])
    return _title(Text("Your hand", "あなたの手札").into(language)), svg.hand(
        cards, playable, _CARD
    )


def play(cards: list[str], name: str) -> tuple[svg.Band, svg.Band]:
    return _title(name), svg.hand(cards, set(), 34)


def _title(words: str, colour: str = svg.CHALK) -> svg.Band:
    return svg.Band(23, svg.text(_MIDDLE, 17, words, fill=colour))
