"""The numbered pages of a list."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet


class NearestPage(Paginator):  # type: ignore[type-arg]
    """When the last page has just been emptied, Django would drop the search and the filters."""

    def validate_number(self, number: Any) -> int:
        return super().validate_number(max(1, min(int(number), self.num_pages)))


class PagesById(NearestPage):
    """For a long list: `ids` says which rows it has, in order, and `rows` loads those of a page."""

    def __init__(
        self, ids: QuerySet[Any], rows: QuerySet[Any], per_page: int, count: int | None = None
    ) -> None:
        super().__init__(ids, per_page)
        self.ids, self.rows = ids, rows
        if count is not None:
            self.count = count

    def page(self, number: Any) -> Page:  # type: ignore[type-arg]
        """The database must step over the rows before a page, so it starts at the nearer end."""
        number = self.validate_number(number)
        start, end = (number - 1) * self.per_page, min(number * self.per_page, self.count)
        if start <= self.count - end:
            ids = self.ids[start:end]
        else:
            ids = self.ids.reverse()[self.count - end : self.count - start]
        return Page(self.rows.filter(pk__in=ids), number, self)
