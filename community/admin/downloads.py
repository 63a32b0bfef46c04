import csv
import io
from collections.abc import Iterable

from django.http import HttpResponse
from django.utils import timezone

from community.services.spreadsheets import defused


def csv_download(name: str, rows: Iterable[Iterable[object]]) -> HttpResponse:
    """The file starts with a byte order mark, or Excel in Japan would read it as Shift_JIS."""
    text = io.StringIO()
    csv.writer(text).writerows([defused(str(cell)) for cell in row] for row in rows)
    disposition = f'attachment; filename="{name}-{timezone.localdate()}.csv"'
    return HttpResponse(
        text.getvalue().encode("utf-8-sig"),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )
