"""The export's reply. It has no enums, so it can hold what is above the caller's API level."""

from datetime import date, datetime
from typing import Annotated
from uuid import UUID

from typing_extensions import TypedDict

from community.api.safety import Safety
from games.api.shapes import about


class ExportedPlayer(TypedDict):
    """The player's own row."""

    id: UUID
    name: str
    created_at: datetime
    muted_until: datetime | None
    off_leaderboards: Annotated[bool, about("Whether a moderator keeps your name off them.")]
    withdrawn_comments: Annotated[int, about("How many you deleted before staff had checked them.")]
    transfer_code_expires_at: datetime | None
    recovery_code_made_at: datetime | None
    external_id: Annotated[str | None, about("Your id in the studio's own accounts, if linked.")]


class ExportedDevice(TypedDict):
    """A sign-in. Nothing is stored about the device itself."""

    created_at: datetime


class ExportedBlock(TypedDict):
    """A block that you made."""

    player: UUID
    created_at: datetime


class ExportedRating(TypedDict):
    """Your rating of a game."""

    game: str
    score: int
    rated_at: datetime


class ExportedRefusal(TypedDict):
    """A comment or a name that the filter refused in the last 7 days."""

    kind: Annotated[str, about("`comment` or `name`.")]
    game: Annotated[str, about("Empty for a name.")]
    text: str
    reason: str
    created_at: datetime


class ExportedCommentReport(TypedDict):
    """Your report of a comment."""

    comment: UUID
    reason: str
    created_at: datetime


class ExportedNameReport(TypedDict):
    """Your report of a player's name."""

    player: UUID
    reason: str
    created_at: datetime


class ExportedBugReport(TypedDict):
    """A bug report of yours. A text that was not given is empty."""

    id: UUID
    game: str
    body: str
    status: str
    match: UUID | None
    game_version: str
    client_version: str
    browser: str
    device: str
    created_at: datetime


class ExportedDecision(TypedDict):
    """What a moderator decided about you or a comment of yours."""

    action: str
    comment: UUID | None
    name: Annotated[str | None, about("The name that it was about, until you take another.")]
    undone_at: datetime | None
    created_at: datetime


class ExportedComment(TypedDict):
    """A comment of yours, even one that is held or that a moderator removed."""

    id: UUID
    game: str
    parent: UUID | None
    body: str
    status: str
    game_version: str
    created_at: datetime


class ExportedMatch(TypedDict):
    """A match in which you had a seat. Once it is over, its record has every move."""

    id: UUID
    game: str
    status: str
    public: bool
    practice: bool
    rounds: int
    seat: Annotated[int | None, about("Null if you left before the deal.")]
    left: bool
    rank: int | None
    score: int | None
    hinted: bool
    daily: date | None
    rated: bool
    rating_change: int | None
    heard_at: Annotated[datetime | None, about("When it last heard from you as it waited.")]
    removed_at: Annotated[datetime | None, about("When its host removed you.")]
    created_at: datetime
    ended_at: datetime | None


class ExportedDailyDeal(TypedDict):
    """Your try at a daily deal."""

    game: str
    date: date
    match: UUID
    score: Annotated[int | None, about("Null unless you finished it that day.")]


class ExportedSkill(TypedDict):
    """Your skill in a game in which you have a rated result."""

    game: str
    mu: Annotated[float, about("Your rating, before it is rounded.")]
    sigma: Annotated[float, about("How uncertain it is, as a standard deviation.")]
    matches: int
    played_at: datetime


class Export(TypedDict):
    """One part of the export. To put the parts together, join their lists."""

    exported_at: datetime
    player: ExportedPlayer
    safety: Safety
    devices: list[ExportedDevice]
    blocks: list[ExportedBlock]
    ratings: list[ExportedRating]
    refusals: list[ExportedRefusal]
    comment_reports: list[ExportedCommentReport]
    name_reports: list[ExportedNameReport]
    bug_reports: list[ExportedBugReport]
    decisions: list[ExportedDecision]
    comments: list[ExportedComment]
    matches: list[ExportedMatch]
    daily_deals: list[ExportedDailyDeal]
    skills: list[ExportedSkill]
    next: Annotated[str | None, about("The URL of the next part, or null if this is the last.")]
    next_cursor: Annotated[str | None, about("Send it as `cursor` for the next part.")]
