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
    # A status and its type: None for no content, or a (media type, type) pair if it is not JSON.
    replies: Mapping[int, Any]
    token: Literal["required", "optional", "ignored"] = "required"
    body: Any = None
    query: type[BaseModel] | None = None
    idempotent: bool = False
    # The errors that the view itself raises. Those that follow from the other fields are implied.
    errors: Sequence[ProblemKind] = ()
    examples: Mapping[str, Any] = field(default_factory=dict)
    headers: Mapping[str, str] = field(default_factory=dict)
    # Rate limits of its own, beside the one on all requests.
    limits: Sequence[RateLimit] = ()
