"""Cursor (keyset) pagination. A cursor names the last row shown, so new rows never shift a page."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, NamedTuple, Protocol, TypeVar
from urllib.parse import urlencode
from uuid import UUID

from django.db.models import Model, Q, QuerySet
from pydantic import BaseModel, Field
from rest_framework.request import Request
from typing_extensions import TypedDict

from config.base import levels

Row = TypeVar("Row", bound=Model)
Row_co = TypeVar("Row_co", bound=Model, covariant=True)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


class PageQuery(BaseModel):
    limit: int = Field(20, ge=1, le=100, description="How many results a page has at most.")
    cursor: str | None = Field(
        None, pattern=r"^[0-9]{1,16}_[0-9a-f]{32}$", description="The last page's `next_cursor`."
    )


class Span(NamedTuple):
    """The first `size` rows that come after a cursor."""

    cursor: str | None
    size: int
    oldest_first: bool

    def of(self, rows: QuerySet[Row], by: str = "created_at", key: str = "pk") -> QuerySet[Row]:
        """Order the rows by the time field `by` and then by the UUID field `key`, and cut them."""
        sign, beyond = ("", "gt") if self.oldest_first else ("-", "lt")
        if self.cursor:
            microseconds, last_id = self.cursor.split("_")
            time = _EPOCH + int(microseconds) * _MICROSECOND
            further = Q(**{f"{by}__{beyond}": time}) | Q(**{f"{key}__{beyond}": UUID(last_id)})
            rows = rows.filter(further, **{f"{by}__{beyond}e": time})
        return rows.order_by(f"{sign}{by}", f"{sign}{key}")[: self.size]


class Shortlist(Protocol[Row_co]):
    """A list that no single index has in order. It gives a few rows that include the span's."""

    def __call__(self, span: Span, /) -> QuerySet[Row_co]: ...


def page_of(name: str, item: Any) -> Any:
    """The type of a list reply."""
    fields = {
        "results": list[item],
        "next": Annotated[str | None, Field(description="The URL of the next page.")],
        "next_cursor": Annotated[
            str | None, Field(description="Send it as `cursor`, with the same filters, for more.")
        ],
    }
    shape = TypedDict(name, fields)  # type: ignore[misc]
    shape.__doc__ = "One page of a list."
    return shape


def page(request: Request, results: Sequence[Any], cursor: str | None = None) -> dict[str, Any]:
    """Build a list reply. `cursor` leads to the next page, and is None on the last one."""
    return {"results": results, **onward(request, cursor)}


def onward(request: Request, cursor: str | None) -> dict[str, str | None]:
    """The fields of a reply that lead to its next page."""
    url = None
    if cursor:
        query = {**dict(request.query_params.lists()), "cursor": cursor, **levels.as_query(request)}
        url = request.build_absolute_uri(f"{request.path}?{urlencode(query, doseq=True)}")
    return {"next": url, "next_cursor": cursor}


def paginate(
    request: Request,
    query: PageQuery,
    rows: QuerySet[Row] | Shortlist[Row],
    present: Callable[[list[Row]], Sequence[Any]],
    *,
    by: str = "created_at",
    oldest_first: bool = False,
    keep: Callable[[Row], bool] = lambda row: True,
) -> dict[str, Any]:
    """Return one page of rows, ordered by the time field `by` and then by their UUID keys.

    `keep` filters out the rare rows that SQL can't. More rows are fetched to fill the page.
    """
    # One row more than the page holds shows whether there is a next page.
    found: list[Row] = []
    wanted, cursor = query.limit + 1, query.cursor
    while len(found) < wanted:
        span = Span(cursor, wanted, oldest_first)
        batch = list(span.of(rows if isinstance(rows, QuerySet) else rows(span), by))
        found += filter(keep, batch)
        if len(batch) < wanted:
            break
        cursor = _cursor(batch[-1], by)
    shown = found[: query.limit]
    cursor = _cursor(shown[-1], by) if len(found) > len(shown) else None
    return page(request, present(shown), cursor)


def _cursor(last: Model, by: str) -> str:
    return cursor_at(getattr(last, by), last.pk)


def cursor_at(time: datetime, key: UUID) -> str:
    return f"{(time - _EPOCH) // _MICROSECOND}_{key.hex}"
