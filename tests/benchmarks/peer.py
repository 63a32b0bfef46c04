"""Runs the same work on boardgame.io, for comparison.

TEFUDA_PEER names a folder with its `server.js` and `bench.js`: see docs/performance.md.
"""

import json
import os
import shutil
import socket
import subprocess
from contextlib import suppress
from pathlib import Path

from tests.support.processes import Process, eventually, scratch_database

ROOT = Path(__file__).parents[2]
SOURCE = Path(os.environ.get("TEFUDA_PEER", ROOT.parent / "shared/peers/boardgame.io"))
INSTALLED = ROOT / ".venv/peer"
PACKAGES = ["boardgame.io@0.50.2", "bgio-postgres@1.0.16"]


def available():
    return (SOURCE / "bench.js").exists() and shutil.which("npm") is not None


def move_ms(cluster, tables):
    """The CPU time of Node and PostgreSQL for one move."""
    _install()
    port = cluster.ports["peer"]
    with scratch_database(cluster.database_url) as database_url:
        command = ["node", INSTALLED / "server.js", "pg", str(port)]
        with Process(command, cluster.folder, DATABASE_URL=database_url) as server:
            eventually(lambda: _listens(port))
            measured = [server.popen.pid, cluster.processes["postgres"].popen.pid]
            bench = ["node", "bench.js", "pg", *map(str, [port, tables, *measured])]
            result = json.loads(subprocess.check_output(bench, cwd=INSTALLED))
    assert not result["errors"], result
    return result["nodeCpuMsPerMove"] + result["pgCpuMsPerMove"]


def _install():
    INSTALLED.mkdir(exist_ok=True)
    for script in SOURCE.glob("*.js"):
        shutil.copyfile(script, INSTALLED / script.name)
    if not (INSTALLED / "node_modules").exists():
        install = ["npm", "install", "--prefix", INSTALLED, *PACKAGES]
        subprocess.run(install, check=True, capture_output=True)


def _listens(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
