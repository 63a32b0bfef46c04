"""The old site's counts of views and ratings. Setting them again replaces them."""

import re
import unicodedata

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from community.models import OldTotals
from community.services.importing.report import quoted
from community.services.ratings import SCORES
from community.services.studio import changes

# With ours added, these still fit the 32-bit integers of generated clients.
MOST_VIEWS, MOST_RATINGS = 1_000_000_000, 100_000_000


def of(game: str) -> OldTotals:
    stored = OldTotals.objects.filter(game=game).first()
    return stored or OldTotals(game=game, ratings=[0] * len(SCORES))


def wanted(game: str, views: str | None, ratings: str | None) -> OldTotals:
    """Unsaved. What is not given stays as it is. Raises ValidationError."""
    if views is None and ratings is None:
        raise ValidationError(_("Give the views, the ratings or both."))
    totals = of(game)
    if views is not None:
        totals.views = _count(_without_thousands(views), MOST_VIEWS)
    if ratings is not None:
        counts = re.split(r"\s*[,、\s]\s*", unicodedata.normalize("NFKC", ratings).strip())
        if len(counts) != len(SCORES):
            raise ValidationError(_("Give five counts, for 1 to 5 stars, such as 3,1,12,40,85."))
        totals.ratings = [_count(count, MOST_RATINGS) for count in counts]
    return totals


@transaction.atomic
def save(totals: OldTotals, *, by: str) -> None:
    if describe(totals) != describe(of(totals.game)):
        totals.save()
        changes.log(changes.Action.IMPORT_TOTALS, describe(totals), by)


def describe(totals: OldTotals) -> str:
    return f"{totals.game}: views {totals.views}, ratings {','.join(map(str, totals.ratings))}"


def _without_thousands(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).strip()
    return plain.replace(",", "") if re.fullmatch(r"\d{1,3}(,\d{3})+", plain) else plain


def _count(text: str, most: int) -> int:
    if not re.fullmatch("0|[1-9][0-9]{0,9}", text) or int(text) > most:
        problem = _("“%(text)s” is not a whole number from 0 to %(most)s.")
        raise ValidationError(problem % {"text": quoted(text), "most": f"{most:,}"})
    return int(text)
