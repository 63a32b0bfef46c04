"""Turns a guide's files into sections, and keeps what has been read or drawn."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from config.base.text import Language
from games.guides.contract import Guide

_HEADING = re.compile(r"^# +(.+?) *\{#([a-z_]+)\}$", re.MULTILINE)
_FACT = re.compile(r"\{\{(\w+)\}\}")
_DIAGRAM = re.compile(r"(?<=\]\()(\w+)\.svg(?=\))")


class Section(NamedTuple):
    id: str
    title: str
    body: str


def sections(guide: Guide, language: Language, url_of: Callable[[str], str]) -> list[Section]:
    """`url_of` gives the address of a diagram, from its name."""
    return [
        section._replace(body=_DIAGRAM.sub(lambda found: url_of(found[1]), section.body))
        for section in _read(guide, language)
    ]


@cache
def diagram(guide: Guide, name: str, language: Language) -> str:
    return guide.diagrams[name](language)


@cache
def _read(guide: Guide, language: Language) -> list[Section]:
    path = guide.folder / f"{language}.md"
    # An editor or a checkout may add a byte order mark, CRLF or trailing spaces.
    text = "\n".join(line.rstrip() for line in path.read_text("utf-8-sig").splitlines())
    text = _FACT.sub(lambda found: guide.facts[found[1]](language), text)
    before, *parts = _HEADING.split(text)
    if before.strip() or not parts:
        raise ValueError(f"{path} must start with a heading such as `# The goal {{#goal}}`.")
    return [
        Section(id_, title, body.strip())
        for title, id_, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    ]
