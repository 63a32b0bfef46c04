"""The model-labelled comments in ../corpus, whose README describes them."""

from pathlib import Path
from typing import Literal, NamedTuple

from community.screening.verdict import KINDS
from config.base.encodings import NotText, decode

FOLDER = Path(__file__).parents[1] / "corpus"
INNOCENT = "ok"
# A moderator's removal says that a comment is bad, but not always why.
BAD = "bad"


class Example(NamedTuple):
    text: str
    label: str
    # Examples of one group are alike, so they are never split between training and checking.
    group: str


class BadCorpus(Exception):
    pass


def read(part: Literal["train", "test"], folder: Path = FOLDER) -> list[Example]:
    examples = [each for path in sorted((folder / part).glob("*.txt")) for each in _read(path)]
    if not examples:
        raise BadCorpus(f"There are no comments in {folder / part}")
    return examples


def _read(path: Path) -> list[Example]:
    try:
        lines = decode(path.read_bytes())[0].splitlines()
    except NotText as error:
        raise BadCorpus(f"{path.name}: {error}") from None
    examples = []
    for number, line in enumerate(map(str.strip, lines), 1):
        if line and not line.startswith("#"):
            label, *text = line.split(maxsplit=1)
            if label not in (INNOCENT, *KINDS) or not text:
                raise BadCorpus(f"{path.name}, line {number}: expected a label and then a comment")
            examples.append(Example(text[0], label, path.stem))
    return examples
