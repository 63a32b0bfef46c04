"""What a game's guide must provide."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from config.base.text import Language

Writer = Callable[[Language], str]


@dataclass(frozen=True, eq=False)
class Guide:
    """Nothing is read or drawn until a request asks for it."""

    # It holds en.md and ja.md, where a line such as `# Passing {#passing}` starts each section.
    folder: Path
    # SVG, which the text shows with `![alt text](name.svg)`.
    diagrams: Mapping[str, Writer] = field(default_factory=dict)
    # Markdown worked out by the engine, which takes the place of `{{name}}`.
    facts: Mapping[str, Writer] = field(default_factory=dict)
