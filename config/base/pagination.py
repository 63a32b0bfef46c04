"""Lists by cursor. A cursor names the last row shown, so new rows never shift a page."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, TypeVar
from urllib.parse import urlencode
from uuid import UUID

from django.db.models import Model, Q, QuerySet
from pydantic import BaseModel, Field
from rest_framework.request import Request
from typing_extensions import TypedDict

Row = TypeVar("Row", bound=Model)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


class PageQuery(BaseModel):
    limit: int = Field(20, ge=1, le=100, description="How many results a page has at most.")
    cursor: str | None = Field(
        None, pattern=r"^[0-9]{1,16}_[0-9a-f]{32}$", description="Comes in the `next` URL."
    )


def page_of(name: str, item: Any) -> Any:
    """The type of a list reply."""
    next_page = Annotated[str | None, Field(description="The URL of the next page.")]
    fields = {"results": list[item], "next": next_page}
    shape = TypedDict(name, fields)  # type: ignore[misc]
    shape.__doc__ = "One page of a list."
    return shape


def paginate(
    request: Request,
    query: PageQuery,
    rows: QuerySet[Row],
    present: Callable[[list[Row]], Sequence[Any]],
    *,
    by: str = "created_at",
) -> dict[str, Any]:
    """A page of rows with UUID keys, newest first by the time field `by`."""
    if query.cursor:
        microseconds, last_id = query.cursor.split("_")
        time = _EPOCH + int(microseconds) * _MICROSECOND
        older = Q(**{f"{by}__lt": time}) | Q(pk__lt=UUID(last_id))
        rows = rows.filter(older, **{f"{by}__lte": time})
    found = list(rows.order_by(f"-{by}", "-pk")[: query.limit + 1])
    shown = found[: query.limit]
    next_url = _url_after(request, shown[-1], by) if len(found) > len(shown) else None
    return {"results": present(shown), "next": next_url}


def _url_after(request: Request, last: Model, by: str) -> str:
    cursor = f"{(getattr(last, by) - _EPOCH) // _MICROSECOND}_{last.pk.hex}"
    query = dict(request.query_params.lists()) | {"cursor": [cursor]}
    return request.build_absolute_uri(f"{request.path}?{urlencode(query, doseq=True)}")
