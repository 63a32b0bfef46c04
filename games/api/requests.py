"""What the match routes accept."""

from collections import Counter
from typing import Annotated, Any, Literal
from uuid import UUID

from django.db.models import QuerySet
from pydantic import BaseModel, Field, PlainValidator, create_model

from config.base.pagination import PageQuery
from config.base.problems import invalid
from config.base.text import Text
from games.api.shapes import Action, GameId, Status, Visibility, tagged_union
from games.cpu.levels import CPU_LEVEL
from games.engine.cards import Card
from games.engine.contract import Game
from games.engine.events import Json
from games.engine.registry import GAMES
from games.models import Match
from games.services import catalogue
from games.services.creating import DEFAULT_REACH_SECONDS, Settings
from games.services.listing import Wanted
from games.services.quick_matches import Wish

_SHORTEST_TURN = 5
_LAST_VERSION = 2**31 - 1
Version = Annotated[int, Field(ge=0, le=_LAST_VERSION)]
Seconds = Annotated[float, Field(ge=0, le=30, allow_inf_nan=False)]

_TOO_MANY_HUMANS = Text(
    "There can't be more humans than players.", "人間の数は、全体の人数以下にしてください。"
)
_PUBLIC_PRACTICE = Text(
    "A practice match can't be public.", "練習の対戦は、公開することができません。"
)
_REACH_NEEDS_CLOCK = Text(
    "With other people, reach_seconds must be 1 or more.",
    "ほかの人とあそぶときは、reach_secondsを1以上にしてください。",
)
_PUBLIC_NEEDS_CLOCK = Text(
    "A public match needs a time limit for each turn.",
    "公開する対戦では、持ち時間をなしにすることはできません。",
)
_TURN_TOO_SHORT = Text(
    f"turn_seconds must be {_SHORTEST_TURN} or more, or 0 for no limit.",
    f"turn_secondsは{_SHORTEST_TURN}以上にしてください。時間制限をなくすときは0にします。",
)
_RATED_RULES = Text(
    "A rated match must use the basic rules.", "レート戦は、「きほん」のルールでだけあそべます。"
)
_RATED_PRACTICE = Text(
    "A practice match can't be rated.", "練習の対戦は、レート戦にすることができません。"
)
_RATED_INVITATION = Text(
    "A table for invited friends can't be rated.",
    "友だちを招待する対戦は、レート戦にすることができません。",
)
_BAD_DECK = Text(
    "The deck must have each card once. Missing: {missing}. Extra: {extra}.",
    "deckには、すべてのカードを1枚ずつ入れてください。足りないカード: {missing}。"
    "よぶんなカード: {extra}。",
)


class After(BaseModel):
    after: Version = Field(0, description="The reply has the events after this version.")


class Leaving(After):
    only_if_waiting: bool = Field(
        False,
        description="Keep the seat if the match has started meanwhile, when leaving would count "
        "as last place. Send it from a waiting screen.",
    )


class Wait(BaseModel):
    wait: Seconds = Field(
        0,
        description="Hold the reply for up to this many seconds, until you must decide or the "
        "match is over.",
    )


class AfterAndWait(After, Wait):
    pass


class Poll(BaseModel):
    after: Version | None = Field(
        None, description="The reply has the events after this version. Without it, none."
    )
    wait: Seconds = Field(
        0, description="Hold the reply for up to this many seconds, until there is a new event."
    )


class MatchFilter(PageQuery):
    status: list[Status] = Field([], description="Only these. It may be given more than once.")
    game: GameId | None = Field(None, description="Only this game.")

    def wanted(self, player_id: UUID, level: int) -> Wanted:
        games = [catalogue.game_at(self.game, level).id] if self.game else list(GAMES)
        return Wanted(player_id, level, self.status or Match.Status.values, games)


class LobbyFilter(PageQuery):
    status: Literal["waiting", "playing"] = Field("waiting", description="To join, or to watch.")
    game: GameId | None = Field(None, description="Only this game.")


def of_game(rows: QuerySet[Match], game_id: str | None, level: int) -> QuerySet[Match]:
    """Applies a list's `game` filter, which is a 404 for a game above the caller's level."""
    return rows.filter(game=catalogue.game_at(game_id, level).id) if game_id else rows


class Invitation(BaseModel):
    """A code in any letter case or width, with or without hyphens, or a link that holds one."""

    invite_code: Annotated[str, Field(min_length=1, max_length=500)]


class ActionRequest(BaseModel):
    """One of the Match's `legal_actions`, with the `version` of the Match that it came from."""

    version: Version
    # Checked once the match, and so its game, is known.
    action: Annotated[Any, PlainValidator(lambda sent: sent, json_schema_input_type=Action)]


class AnyNewMatch(BaseModel):
    game: str
    players: int | None = None
    humans: Annotated[int, Field(ge=1, le=7)] | None = Field(
        None, description="Seats for people, yours included. With 1, the default, play starts now."
    )
    cpu_level: CPU_LEVEL.annotation() | None = None  # type: ignore[valid-type]
    rounds: int | None = None
    preset: str | None = None
    rules: Any = None
    visibility: Visibility | None = Field(
        None, description="Anyone may join or watch a public match. The default is private."
    )
    rated: bool | None = Field(
        None, description="Change its players' ratings. For solo and public matches under `basic`."
    )
    turn_seconds: Annotated[int, Field(ge=0, le=86_400)] | None = Field(
        None,
        description=f"Time for a turn, from {_SHORTEST_TURN}, or 0 for no limit at a private "
        "table. By default there is no limit alone, and 30 with others.",
    )
    reach_seconds: Annotated[int, Field(ge=0, le=60)] | None = Field(
        None, description="Time to declare reach, 5 by default. Alone, 0 leaves it to the client."
    )
    seed: Annotated[str, Field(min_length=1, max_length=64)] | None = Field(
        None, description="Makes a practice match, dealt from this seed."
    )
    deck: Annotated[list[Card], Field(max_length=100)] | None = Field(
        None, description="Makes a practice match: round 1's whole deck, top card first."
    )

    def settings(self, level: int) -> Settings:
        game = catalogue.game_at(self.game, level)
        chosen = {"players": self.players, "rounds": self.rounds, "preset": self.preset}
        chosen |= {"cpu_level": self.cpu_level, **(self.rules or {})}
        catalogue.require_offered(game, chosen, level)
        settings = Settings(
            game=game.id,
            players=self.players or int(game.players.default),
            rounds=self.rounds or int(game.rounds.default),
            rules=game.rules(self.preset, self.rules),
            humans=self.humans or 1,
            cpu_level=self.cpu_level or "normal",
            public=self.visibility == "public",
            rated=bool(self.rated),
            turn_seconds=self.turn_seconds,
            reach_seconds=(
                DEFAULT_REACH_SECONDS if self.reach_seconds is None else self.reach_seconds
            ),
            seed=self.seed,
            deck=self.deck,
            rules_version=game.rules_version,
        )
        _check_clocks(settings)
        _check_together(settings, game)
        if settings.rated:
            _check_rated(settings, game)
        return settings


def _check_clocks(settings: Settings) -> None:
    if settings.turn_seconds and settings.turn_seconds < _SHORTEST_TURN:
        raise invalid("turn_seconds", "out_of_range", _TURN_TOO_SHORT)
    if settings.public and settings.turn_seconds == 0:
        raise invalid("turn_seconds", "out_of_range", _PUBLIC_NEEDS_CLOCK)
    if settings.humans > 1 and settings.reach_seconds == 0:
        raise invalid("reach_seconds", "out_of_range", _REACH_NEEDS_CLOCK)


def _check_together(settings: Settings, game: Game[Any]) -> None:
    if settings.humans > settings.players:
        raise invalid("humans", "out_of_range", _TOO_MANY_HUMANS)
    if settings.public and (settings.seed or settings.deck):
        raise invalid("visibility", "not_allowed", _PUBLIC_PRACTICE)
    if settings.deck is not None:
        given, wanted = Counter(settings.deck), Counter(game.cards(settings.rules))
        if given != wanted:
            detail = _BAD_DECK.fill(missing=_listed(wanted - given), extra=_listed(given - wanted))
            raise invalid("deck", "bad_deck", detail)


def _check_rated(settings: Settings, game: Game[Any]) -> None:
    if settings.seed or settings.deck:
        raise invalid("rated", "not_allowed", _RATED_PRACTICE)
    if settings.humans > 1 and not settings.public:
        raise invalid("rated", "not_allowed", _RATED_INVITATION)
    _require_basic(game, settings.rules)


def _require_basic(game: Game[Any], rules: Json) -> None:
    if rules != game.basic_rules:
        raise invalid("rated", "not_allowed", _RATED_RULES)


def _listed(cards: Counter[str]) -> Text:
    return Text(", ".join(cards) or "none", "、".join(cards) or "なし")


def _new_match_of(game: Game[Any]) -> type[AnyNewMatch]:
    fields: dict[str, Any] = {
        "game": (Literal[game.id], ...),
        "players": (game.players.annotation() | None, None),
        "rounds": (game.rounds.annotation() | None, None),
        "preset": (game.preset_option.annotation() | None, None),
        "rules": (game.rule_changes_type | None, None),
    }
    doc = f"A new match of {game.name.en}. `GET /games/{game.id}` has the defaults and labels."
    return create_model(f"New{game.id.title()}Match", __base__=AnyNewMatch, __doc__=doc, **fields)


NewMatch = tagged_union("NewMatch", map(_new_match_of, GAMES.values()), "game")


class AnyQuickMatch(BaseModel):
    game: str
    preset: str | None = None
    rated: bool | None = Field(
        None, description="Play a rated match, with others who asked for one. Only under `basic`."
    )

    def chosen(self, level: int) -> Wish:
        game = catalogue.game_at(self.game, level)
        catalogue.require_offered(game, {"preset": self.preset}, level)
        preset = self.preset or game.presets[0].id
        if self.rated:
            _require_basic(game, game.rules(preset))
        return Wish(game, preset, bool(self.rated))


def _quick_match_of(game: Game[Any]) -> type[AnyQuickMatch]:
    fields: dict[str, Any] = {
        "game": (Literal[game.id], ...),
        "preset": (game.preset_option.annotation() | None, None),
    }
    doc = f"A quick match of {game.name.en}: four seats, and the default settings."
    return create_model(
        f"Quick{game.id.title()}Match", __base__=AnyQuickMatch, __doc__=doc, **fields
    )


QuickMatch = tagged_union("QuickMatch", map(_quick_match_of, GAMES.values()), "game")
