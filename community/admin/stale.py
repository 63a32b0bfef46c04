"""The guard against acting on a page that is older than what it shows.

A page says what it showed, and nothing that has changed since is overwritten. An edit form sends a
hash of each field. A list has too many rows for that, so it sends the time when it was opened.
"""

from collections.abc import Iterable
from datetime import datetime
from hashlib import sha256
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest, ValidationError
from django.db.models import Model, QuerySet
from django.http import HttpRequest, QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _

from community.admin import history


class EditForm(forms.ModelForm):  # type: ignore[type-arg]
    """Its template must send `stamp` back in a hidden field of that name.

    If the row has changed since then, the form is invalid. It comes back with both people's
    changes and a new stamp, so saving again keeps them all.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        exists = type(self.instance).objects.filter(pk=self.instance.pk).exists()
        self._saved = {name: _hash(self.initial.get(name)) for name in self.fields if exists}
        self.stamp = " ".join(f"{name}:{saved}" for name, saved in self._saved.items())

    def full_clean(self) -> None:
        shown = dict(each.partition(":")[::2] for each in self.data.get("stamp", "").split())
        theirs = [name for name, saved in self._saved.items() if shown.get(name, saved) != saved]
        untouched = [name for name in theirs if self._sent(name) == shown[name]]
        clashes = [n for n in theirs if n not in untouched and self._sent(n) != self._saved[n]]
        self._take_saved_values(untouched)
        super().full_clean()
        if untouched or clashes:
            self._explain(untouched, clashes)

    def _sent(self, name: str) -> str | None:
        try:
            return _hash(self.fields[name].clean(self[name].data))
        except ValidationError:
            return None

    def _take_saved_values(self, names: list[str]) -> None:
        if names and isinstance(self.data, QueryDict):
            self.data = data = self.data.copy()
            for name in names:
                data.setlist(name, _as_texts(self.initial.get(name)))

    def _explain(self, untouched: list[str], clashes: list[str]) -> None:
        text = _(
            "Nothing was saved, because someone changed this after you opened it. "
            "Their changes and yours are both below. Check them, and save again."
        )
        self.add_error(None, text)
        for name in untouched:
            self.add_error(name, _("Someone else changed this."))
        for name in clashes:
            text = _("Saving again replaces what someone else saved here: %s")
            self.add_error(name, text % self._saved_label(name))

    def _saved_label(self, name: str) -> str:
        labels = {str(key): str(label) for key, label in getattr(self.fields[name], "choices", ())}
        texts = _as_texts(self.initial.get(name))
        return ", ".join(labels.get(text, text) for text in texts) or "–"


def opened_at(request: HttpRequest) -> datetime:
    """When the page that sent this request was drawn. A request that doesn't say counts as new."""
    try:
        opened = forms.DateTimeField().to_python(request.POST.get("opened"))
    except ValidationError:
        raise BadRequest from None
    return opened or timezone.now()


def as_shown(request: HttpRequest, rows: QuerySet[Any]) -> list[Any]:
    """The ids of a bulk action's rows, without those that came or changed after the list opened."""
    opened = opened_at(request)
    shown = rows.filter(created_at__lte=opened).values_list("pk", flat=True)
    changed = history.changed_since(rows.model, opened)
    unchanged = [pk for pk in shown if str(pk) not in changed]
    say_skipped(request, len(shown) - len(unchanged))
    return unchanged


def say_skipped(request: HttpRequest, count: int) -> None:
    if count:
        text = _("Skipped, because they changed after you opened the page. Look at them again: %d")
        messages.warning(request, text % count)


def _as_texts(value: object) -> list[str]:
    """A field's value as a browser would send it."""
    values: Iterable[object] = value if isinstance(value, list | QuerySet) else [value]
    plain = (each.pk if isinstance(each, Model) else each for each in values if each is not None)
    return sorted(filter(None, (str(each).replace("\r\n", "\n").strip() for each in plain)))


def _hash(value: object) -> str:
    return sha256(repr(_as_texts(value)).encode()).hexdigest()[:16]
