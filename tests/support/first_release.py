"""The first release's code, taken from git history. It runs on today's libraries."""

import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.processes import environment

COMMIT = "6d45424"
ROOT = Path(__file__).parents[2]


@contextmanager
def exported(commit=COMMIT):
    """A folder to put on PYTHONPATH."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        where = [sys.executable, "-P", "-c", "import games; print(games.__file__)"]
        imported = subprocess.check_output(where, env=environment(PYTHONPATH=folder), text=True)
        assert imported.startswith(folder), imported
        yield folder
