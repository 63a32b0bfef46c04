"""Errors as RFC 9457 problems. Each app declares its own kinds, and the schema lists them all."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from config.base.newer import Newer, known_at
from config.base.text import Language, Text

KINDS: dict[str, "ProblemKind"] = {}


class FieldError(NamedTuple):
    field: str
    code: str
    detail: Text


@dataclass(frozen=True)
class ProblemKind:
    """One error code. Call it to make the exception, as in `raise NOT_FOUND()`."""

    code: str
    status: int
    title: Text
    detail: Text
    reasons: Sequence[str] = ()
    # Set these when adding a code or a reason to a route that is already released. They say what
    # older clients get instead.
    newer: "Newer[ProblemKind] | None" = None
    newer_reasons: Mapping[str, Newer[str]] = field(default_factory=dict, compare=False)

    def __post_init__(self) -> None:
        assert self.code not in KINDS, f"{self.code} is declared twice"
        KINDS[self.code] = self

    def __call__(
        self,
        detail: Text | None = None,
        *,
        reason: str | None = None,
        errors: Sequence[FieldError] = (),
        retry_after: int | None = None,
        stand_in: "ProblemKind | None" = None,
        **extra: object,
    ) -> "Problem":
        return Problem(self, detail or self.detail, reason, errors, retry_after, extra, stand_in)


@dataclass(eq=False)
class Problem(Exception):
    kind: ProblemKind
    detail: Text
    reason: str | None = None
    errors: Sequence[FieldError] = ()
    retry_after: int | None = None
    extra: Mapping[str, object] = field(default_factory=dict)
    # What older clients get, where another code is nearer than the kind's usual stand-in.
    stand_in: ProblemKind | None = None

    def __str__(self) -> str:
        return self.detail.en

    def at_level(self, api_level: int) -> "Problem":
        """A copy with the closest code and reason that this level knows. The detail is kept."""
        kind = self.kind
        reason = self.reason and known_at(api_level, self.reason, kind.newer_reasons)
        while kind.newer and kind.newer.api_level > api_level:
            kind = self.stand_in if self.stand_in and kind is self.kind else kind.newer.stand_in
            reason = reason if reason in kind.reasons else None
        return replace(self, kind=kind, reason=reason)

    def body(self, language: Language) -> dict[str, Any]:
        return {
            "type": f"/api/problems/{self.kind.code}",
            "title": self.kind.title.into(language),
            "status": self.kind.status,
            "code": self.kind.code,
            "reason": self.reason,
            "detail": self.detail.into(language),
            "errors": [
                {"field": error.field, "code": error.code, "detail": error.detail.into(language)}
                for error in self.errors
            ],
            **self.extra,
        }


INVALID = ProblemKind(
    "invalid",
    400,
    Text("Invalid request", "リクエストが正しくありません"),
    Text("Something in the request isn't right.", "送った内容に正しくないところがあります。"),
)
NOT_AUTHENTICATED = ProblemKind(
    "not_authenticated",
    401,
    Text("Not signed in", "プレイヤーを確認できません"),
    Text(
        "We couldn't tell who you are. Start as a new player, or use your transfer code.",
        "プレイヤーを確認できませんでした。新しくはじめるか、引き継ぎコードを使ってください。",
    ),
)
NOT_FOUND = ProblemKind(
    "not_found",
    404,
    Text("Not found", "見つかりません"),
    Text("We couldn't find what you were looking for.", "さがしているものが見つかりませんでした。"),
)
METHOD_NOT_ALLOWED = ProblemKind(
    "method_not_allowed",
    405,
    Text("Method not allowed", "使えないメソッドです"),
    Text("That can't be done here.", "ここでは、その操作はできません。"),
)
TOO_LARGE = ProblemKind(
    "too_large",
    413,
    Text("Request too large", "リクエストが大きすぎます"),
    Text("That is too much to send at once.", "送った内容が大きすぎます。"),
)
UNSUPPORTED_MEDIA_TYPE = ProblemKind(
    "unsupported_media_type",
    415,
    Text("Unsupported media type", "対応していない形式です"),
    Text(
        "Send JSON, with the header Content-Type: application/json.",
        "Content-Type: application/json をつけて、JSONで送ってください。",
    ),
)
IDEMPOTENCY_KEY_REUSED = ProblemKind(
    "idempotency_key_reused",
    422,
    Text("Idempotency key reused", "同じキーがすでに使われています"),
    Text(
        "This Idempotency-Key was already used for a different request.",
        "この Idempotency-Key は、別のリクエストですでに使われています。",
    ),
)
RATE_LIMITED = ProblemKind(
    "rate_limited",
    429,
    Text("Too many requests", "リクエストが多すぎます"),
    Text(
        "That was a bit too fast. Wait a little and try again.",
        "操作が続きすぎています。少し待ってから、もう一度ためしてください。",
    ),
)
TOO_MANY_CONNECTIONS = ProblemKind(
    "too_many_connections",
    429,
    Text("Too many connections", "接続が多すぎます"),
    Text(
        "Too many screens are open. Close some and try again.",
        "開いている画面が多すぎます。いくつか閉じてから、もう一度ためしてください。",
    ),
)
SERVER_ERROR = ProblemKind(
    "server_error",
    500,
    Text("Server error", "サーバーエラー"),
    Text(
        "Something went wrong on our side. Please try again.",
        "サーバーで問題が起きました。もう一度ためしてください。",
    ),
)
UNAVAILABLE = ProblemKind(
    "unavailable",
    503,
    Text("Temporarily unavailable", "ただいま利用できません"),
    Text(
        "The server is busy just now. Wait a moment and try again.",
        "ただいまつながりにくくなっています。少し待ってから、もう一度ためしてください。",
    ),
)


def invalid(field: str, code: str, detail: Text) -> Problem:
    """A 400 about one field. The field is "" for the request as a whole."""
    return INVALID(detail, errors=[FieldError(field, code, detail)])
