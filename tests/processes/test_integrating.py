"""The path of docs/integrating.md, with the real commands, the real workers and its example."""

import os
import re
from pathlib import Path

import httpx
import pytest

from tests.contract.studio.steps import end_a_match
from tests.support import receiver as answers
from tests.support.client import Client
from tests.support.cluster import free_port
from tests.support.processes import BIN, Process, Web, eventually, run
from tests.support.receiver import Receiver

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[2]


@pytest.fixture
def web(tmp_path):
    with Web(tmp_path) as web:
        yield web
        assert "Traceback" not in web.log


@pytest.fixture
def tefuda(tmp_path):
    def last_line(*arguments):
        done = run(*map(str, arguments), folder=tmp_path)
        assert done.returncode == 0, done.stderr
        return done.stdout.splitlines()[-1]

    return last_line


def the_guides_commands(port):
    """All but the first block, which sets up the shell. The package is installed already."""
    guide = (ROOT / "docs/integrating.md").read_text()
    _, *blocks = re.findall(r"```sh\n(.*?)```", guide, re.DOTALL)
    commands = "".join(blocks).replace("pip install standardwebhooks", "")
    return commands.replace("9000", str(port))


def test_the_guides_commands_end_in_a_push(web, tmp_path):
    assert len((ROOT / "docs/examples/studio_server.py").read_text().splitlines()) < 100
    (tmp_path / "docs").symlink_to(ROOT / "docs")
    port, path = free_port(), f"{BIN}{os.pathsep}{os.environ['PATH']}"
    script = ["bash", "-euo", "pipefail", "-c", the_guides_commands(port) + "wait"]
    studio = Process(script, tmp_path, PATH=path, TEFUDA_URL=web.url, no_proxy="127.0.0.1")
    with studio, httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as app:
        studio.wait_for("Push to user-1042: ")
        api = Client(web.http)
        counts = api.get("/games/sevens")["counts"]
        assert counts == {"views": 48210, "ratings": 141, "comments": 3}
        assert api.get("/games/sevens/releases")["results"][-1]["version"] == "0.9.0"

        assert {app.post(path).status_code for path in ("/sign-in", "/tefuda")} == {401}
        guest, cookie = api.new_player(), {"Cookie": "session=example"}
        session = app.post("/sign-in", content=guest.token, headers=cookie).json()
        assert session["id"] != guest.id, "the user had a player already"
        assert session["id"] in studio.log


def test_a_receiver_that_hangs_holds_up_no_other(web, tefuda):
    with Receiver(answers.hang) as stuck, Receiver() as healthy:
        for receiver in (stuck, healthy):
            tefuda("webhooks", "add", receiver.url)
        player = Client(web.http).new_player()
        for count in (1, 2, 3):
            end_a_match(player)
            eventually(lambda count=count: len(healthy.received) == count)
        # Had the others waited for its timeout, it would have been sent an event again by now.
        assert 0 < len(stuck.ids) == len(set(stuck.ids))
