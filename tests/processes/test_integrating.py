"""The path of docs/integrating.md, with the real commands, the real workers and its example."""

import sys
from pathlib import Path

import httpx
import pytest

from tests.contract.studio.steps import end_a_match
from tests.support import receiver as answers
from tests.support.client import Client
from tests.support.cluster import free_port
from tests.support.processes import Process, Web, eventually, run
from tests.support.receiver import Receiver

pytestmark = pytest.mark.slow
EXAMPLES = Path(__file__).parents[2] / "docs/examples"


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


def test_the_old_site_moves_in(web, tefuda):
    tefuda("import_comments", EXAMPLES / "old-comments.csv", "--game", "sevens")
    tefuda("import_releases", EXAMPLES / "old-releases.csv", "--game", "sevens")
    tefuda("import_totals", "--game", "sevens", "--views", "48210", "--ratings", "3,1,12,40,85")
    api = Client(web.http)
    assert api.get("/games/sevens")["counts"] == {"views": 48210, "ratings": 141, "comments": 3}
    assert api.get("/games/sevens/releases")["results"][-1]["version"] == "0.9.0"


def test_the_example_signs_a_guest_in_and_pushes_their_turn(web, tefuda, tmp_path):
    example, port = EXAMPLES / "studio_server.py", free_port()
    assert len(example.read_text().splitlines()) < 100
    url = f"http://127.0.0.1:{port}"
    settings = {
        "TEFUDA_URL": web.url,
        "TEFUDA_KEY": tefuda("keys", "add", "Web site"),
        "WEBHOOK_SECRET": tefuda("webhooks", "add", f"{url}/tefuda", "--event", "turn.waiting"),
        "no_proxy": "127.0.0.1",
    }
    studio = Process([sys.executable, example, str(port)], tmp_path, **settings)
    with studio, httpx.Client(base_url=url, trust_env=False) as app:
        studio.wait_for("Listening")
        guest, friend = (Client(web.http).new_player() for _ in range(2))
        assert {app.post(path).status_code for path in ("/sign-in", "/tefuda")} == {401}
        for token in (guest.token, "", friend.token):
            session = app.post("/sign-in", content=token, headers={"Cookie": "session=example"})
            assert session.json()["id"] == guest.id

        match = guest.create(humans=2, turn_seconds=86400, wait=0)
        view = friend.post("/matches/join", {"invite_code": match["invite_code"]})
        while view["table"]["turn"] != 0:
            waits = {"after": view["version"], "wait": 10}
            view = friend.act(view, wait=0) if view["legal_actions"] else friend.read(view, **waits)
        studio.wait_for(f"Push to user-1042: .*{match['id']}")


def test_a_receiver_that_hangs_holds_up_no_other(web, tefuda):
    with Receiver(answers.hang) as stuck, Receiver() as healthy:
        for receiver in (stuck, healthy):
            tefuda("webhooks", "add", receiver.url)
        player = Client(web.http).new_player()
        for count in (1, 2, 3):
            end_a_match(player)
            eventually(lambda count=count: len(healthy.received) == count)
        # Had the others waited for its timeout, it would have been sent more by now.
        assert len(stuck.received) == 1
