"""Follows a page of docs/clients: runs its generator command, and saves its code as files."""

import re
import shlex
from pathlib import Path

from tests.clients.phones import tools

ROOT = Path(__file__).parents[3]
_BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def follow(page, folder, url, settings=None):
    """Generate from the server at `url`, with `settings` in place of the page's own if given."""
    blocks = _BLOCK.findall((ROOT / f"docs/clients/{page}.md").read_text("utf-8"))
    for language, code in blocks:
        if language == "sh":
            code = code.replace(f"docs/clients/{page}.", f"docs/clients/{settings or page}.")
            _generate(code.replace("http://127.0.0.1:8000", url), folder)
        else:
            _save(code, folder)


def _generate(command, folder):
    program, *arguments = shlex.split(command.replace("\\\n", ""))
    assert program == "openapi-generator-cli", command
    (folder / "docs").symlink_to(ROOT / "docs")
    java = tools.jdk() / "bin/java"
    tools.run(java, "-XX:TieredStopAtLevel=1", "-jar", tools.generator(), *arguments, folder=folder)
    (folder / "docs").unlink()


def _save(code, folder):
    """A block's first line is a comment with the name of its file."""
    path = folder / code.splitlines()[0].removeprefix("// ")
    path.parent.mkdir(exist_ok=True)
    path.write_text(code, "utf-8")
