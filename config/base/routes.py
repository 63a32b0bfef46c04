"""What a route declares about itself. `operations` enforces it, and `schema` publishes it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from django.http.response import HttpResponseBase
from pydantic import BaseModel

from config.base.problems import ProblemKind
from config.base.rate_limits import RateLimit

View = Callable[..., HttpResponseBase]


@dataclass(frozen=True)
class Route:
    id: str
    summary: str
    tag: str
    # Maps each status to its reply's type. Use None for no content, and a (media type, type) pair
    # for content that isn't JSON.
    replies: Mapping[int, Any]
    # "key" is for a view that takes a server key in place of a player's token.
    token: Literal["required", "optional", "ignored", "key"] = "required"
    body: Any = None
    query: type[BaseModel] | None = None
    idempotent: bool = False
    # The errors that the view itself raises. The schema adds those common to all routes, and those
    # that `token` and `idempotent` imply.
    errors: Sequence[ProblemKind] = ()
    examples: Mapping[str, Any] = field(default_factory=dict)
    headers: Mapping[str, str] = field(default_factory=dict)
    # The route's own rate limits, in addition to the general limit on all requests.
    limits: Sequence[RateLimit] = ()
