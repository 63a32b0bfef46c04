"""What the guides say in words is held to the engine. The Japanese is held to the English."""

import re

import pytest

from games.engine.cards import NUMBER, label
from games.engine.contract import IllegalAction
from games.engine.daifugo.plays import FACES
from games.engine.dobon.game import DOBON
from games.engine.sevens.game import SEVENS
from games.guides import reading
from games.guides.daifugo import positions as daifugo
from games.guides.dobon import positions as dobon
from games.guides.registry import GUIDES
from games.guides.sevens import positions as sevens

CARD = r"[♠♥♦♣](?:10|[2-9AJQK])"


def section(game, id_):
    return next(each.body for each in reading.sections(GUIDES[game], "en", str) if each.id == id_)


def named(game, id_, pattern):
    """The cards in the first stretch of a section that fits the pattern."""
    return set(re.findall(CARD, re.search(pattern, section(game, id_))[0]))


def signs(cards):
    return {label(card).en for card in cards}


def open_in(position, suit):
    return signs(slot["card"] for slot in position.table(0)["open"] if slot["card"][-1] == suit)


@pytest.mark.parametrize(
    ("game", "id_", "position"),
    [
        ("sevens", "table", sevens.after(sevens.MIDDLE)),
        ("sevens", "start", sevens.after(sevens.START)),
        ("sevens", "playing", sevens.after(sevens.SECOND_TURN)),
        ("sevens", "tips", sevens.after(sevens.START)),
        ("dobon", "terms", dobon.start()),
        ("dobon", "action_cards", dobon.facing_twos()),
        ("dobon", "tips", dobon.next_seat_in_reach()),
    ],
)
def test_the_cards_called_playable_are_the_legal_plays(game, id_, position):
    plays = [action for action in position.legal_actions(0) if action["type"] == "play"]
    legal = signs(play.get("card") or play["cards"][0] for play in plays)
    assert named(game, id_, r"You can play [^.]*") == legal


class TestSevens:
    def test_the_stalled_places(self):
        stalled = [slot for slot in sevens.after(sevens.MIDDLE).table(0)["open"] if slot["stalled"]]
        assert named("sevens", "table", r"The places for [^.]*") == signs(
            s["card"] for s in stalled
        )

    def test_the_pass_limit(self):
        assert f"**{SEVENS.rules()['pass_limit']} passes**" in section("sevens", "passing")

    def test_a_row_does_not_jump_a_gap(self):
        position = sevens.after(sevens.ONE_IS_OUT)
        assert {"card": "9S", "how": "eliminated"} in position.table(0)["laid"]
        assert named("sevens", "passing", rf"until {CARD}") < open_in(position, "S")
        assert not named("sevens", "passing", rf"nobody can play {CARD}") & open_in(position, "S")

    def test_the_points(self):
        position = sevens.after(sevens.START)
        while position.to_move is not None:
            position, _ = position.apply(position.legal_actions(position.to_move)[0])
        row = " | ".join(map(str, sorted(position.scores, reverse=True)))
        assert f"| Points | {row} |" in section("sevens", "ranks")

    @pytest.mark.parametrize(
        ("rule", "pattern"),
        [
            ("ends", r"If the row ends[^.]*"),
            ("tunnel", r"With the tunnel[^.]*"),
            ("wrap", r"Either [^.]*"),
        ],
    )
    def test_the_ends_of_a_row(self, rule, pattern):
        position = sevens.after(sevens.SPADES_REACH_THE_ACE, ace_king=rule)
        assert named("sevens", "ace_king", pattern) == open_in(position, "S")

    def test_the_presets(self):
        assert "| Joker and tunnel | Played by itself | Tunnel |" in section("sevens", "presets")

    def test_a_position_against_the_rules_cannot_be_drawn(self):
        with pytest.raises(IllegalAction):
            sevens.after("4S")


class TestDobon:
    def test_the_worked_sum(self):
        position = dobon.dobon_offered()
        assert {"type": "dobon"} in position.legal_actions(0)
        assert named("dobon", "dobon", r"you hold [^.]*") == signs(position.table(0)["hand"])
        assert named("dobon", "dobon", rf"played {CARD}") == signs([position.table(0)["top"]])
        assert "**1 + 6 + 3 = 10**" in section("dobon", "dobon")

    def test_the_numbers_of_the_picture_cards(self):
        ace, *faces = (str(NUMBER[f"{rank}S"]) for rank in "AJQK")
        assert f"| {ace} | Its number | {' | '.join(faces)} |" in section("dobon", "dobon")

    def test_the_points(self):
        body = section("dobon", "points")
        assert "| A, 2, 8, J | 20 |\n| 10, Q, K | 10 |\n| 3, 4, 5, 6, 7, 9 |" in body
        assert "| You | Won by dobon | +96 |\n| CPU 1 | ♥7 ♦J ♣4 | -31 |" in body
        assert f"usually {DOBON.rounds.default} rounds" in body

    def test_the_penalty(self):
        penalty = dobon.facing_twos().table(0)["penalty"]
        assert f"or draw {penalty} cards" in section("dobon", "action_cards")


class TestDaifugo:
    @pytest.mark.parametrize(
        ("id_", "position"),
        [
            ("turn", daifugo.after(daifugo.SINGLE)),
            ("special_cards", daifugo.after(daifugo.LONE_JOKER)),
            ("revolution", daifugo.after(daifugo.REVOLUTION)),
            ("house_rules", daifugo.after(daifugo.LOCK, suit_lock=True)),
        ],
    )
    def test_the_cards_called_playable_are_the_legal_plays(self, id_, position):
        legal = [card for action in position.legal_actions(0) for card in action.get("cards", ())]
        assert named("daifugo", id_, r"You can play [^.]*") == signs(legal)
        assert f"is {label(position.table(0)['pile']['cards'][0]).en}." in section("daifugo", id_)

    def test_the_pairs(self):
        faces = {action.get("face") for action in daifugo.after(daifugo.PAIR).legal_actions(0)}
        assert faces == {"9", "Q", None}
        assert "two 9s or two Qs" in section("daifugo", "turn")

    def test_the_order(self):
        assert ", ".join(FACES) in section("daifugo", "strength")
        assert ", ".join(reversed(FACES)) in section("daifugo", "revolution")

    def test_the_points(self):
        position = daifugo.after(daifugo.START)
        while position.to_move is not None:
            position, _ = position.apply(position.legal_actions(position.to_move)[0])
        row = " | ".join(map(str, sorted(position.scores, reverse=True)))
        assert f"| Points | {row} |" in section("daifugo", "ranks")
        assert f"usually {position.setup.game.rounds.default} rounds" in section("daifugo", "ranks")

    def test_the_presets(self):
        body = section("daifugo", "house_rules")
        assert "**Strict**: Turns on Suit lock, Foul finish, Fall from the top." in body
        assert "**Simple**: Turns off Runs, Revolution, Eight cut," in body
