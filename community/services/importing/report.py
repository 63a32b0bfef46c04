"""What an import found, and what it did or would do."""

from collections.abc import Callable
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

FAULTS_SHOWN = 50
ROWS_SHOWN = 10
_LONGEST_LINE = 300

# It is told the share of the work that is done, from 0 to 1.
Progress = Callable[[float], None]


@dataclass
class Report:
    """With any fault, nothing was stored."""

    new: int = 0
    already_there: int = 0
    # Those already there that the file has differently. They stay as they are.
    different: int = 0
    held: int = 0
    flagged: int = 0
    replies: int = 0
    # Those that the old site didn't show, which are stored as removed.
    hidden: int = 0
    # Texts that are kept as they are, though they seem to be HTML.
    like_html: int = 0
    # The heading that was taken for each column.
    columns: dict[str, str] = field(default_factory=dict)
    # Titles above the table, and columns that mean nothing here.
    ignored: list[str] = field(default_factory=list)
    # The first new rows as they were understood: a date, a name or a version, and a text.
    sample: list[list[str]] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    fault_count: int = 0

    def fault(self, problem: str, line: int | None = None) -> None:
        self.fault_count += 1
        if line is not None:
            problem = _("Line %(line)d: %(problem)s") % {"line": line, "problem": problem}
        if len(self.faults) < FAULTS_SHOWN:
            self.faults.append(_one_line(problem))

    def ignore(self, what: str) -> None:
        if len(self.ignored) < FAULTS_SHOWN and (line := _one_line(what)) not in self.ignored:
            self.ignored.append(line)

    def count_new(self, *shown: str) -> None:
        self.new += 1
        if len(self.sample) < ROWS_SHOWN:
            self.sample.append(list(map(_one_line, shown)))

    def count_old(self, *, is_different: bool) -> None:
        self.already_there += 1
        self.different += is_different

    def figures(self) -> list[tuple[str, int]]:
        details = [
            (_("New, and replies"), self.replies),
            (_("New, and hidden as on the old site"), self.hidden),
            (_("New, and held for a moderator"), self.held),
            (_("New, and public but flagged"), self.flagged),
        ]
        different = _("Already there in another form, which stays"), self.different
        return [
            (_("New in this file"), self.new),
            *(each for each in details if each[1]),
            (_("Already there"), self.already_there),
            *([different] if self.different else []),
        ]

    def notes(self) -> list[str]:
        """How the file was understood."""
        lists = {
            _("Columns used:"): list(map(_one_line, self.columns.values())),
            _("Titles and columns left out:"): self.ignored,
        }
        notes = [f"{label} {' / '.join(items)}" for label, items in lists.items() if items]
        if self.like_html:
            advice = _(
                "Texts that look like HTML: %d. They stay so, unless you choose HTML (--html)."
            )
            notes.append(advice % self.like_html)
        return notes


def quoted(cell: str) -> str:
    """Short enough to stand in a message."""
    return cell if len(cell) <= 40 else f"{cell[:40]}…"


def _one_line(text: str) -> str:
    """A file's text must not act on a terminal."""
    return "".join(c if c.isprintable() else " " for c in text[:_LONGEST_LINE])
