from typing import ClassVar

from django.db import models


class RowCount(models.Model):
    """How many rows of `source` have the same values as this row in the columns of `key`.

    A row with a null in one of those columns is not counted. A key may have several rows here, so
    that writers never wait for each other: always add them up. To count something else after a
    release, add a new model, because `migrate` leaves existing triggers as they are. A migration
    that deletes such a model must first drop its triggers, with the statements of `CountSql.drop`.
    """

    source: ClassVar[type[models.Model]]
    key: ClassVar[tuple[str, ...]]
    # Each of these columns holds the sum of the source's column of the same name.
    sums: ClassVar[tuple[str, ...]] = ()

    count = models.BigIntegerField()

    class Meta:
        abstract = True
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.count} of {self.source._meta.db_table}"

    @classmethod
    def total(cls, **filters: object) -> int:
        rows = cls._default_manager.filter(**filters)
        return int(rows.aggregate(total=models.Sum("count", default=0))["total"])
