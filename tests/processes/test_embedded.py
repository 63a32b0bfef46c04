"""`tefuda serve` with no settings, as a newcomer runs it."""

import json
import re
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path

import psutil
import pytest

from tests.support.client import Client
from tests.support.positions import DOBON_REACH, PLAY_QUEENS, SEVENS_FIRST
from tests.support.processes import TEFUDA, Process, Web, environment, eventually, run

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    with Web(tmp_path_factory.mktemp("embedded")) as web:
        yield web
        assert not re.search("WARNING|ERROR|Traceback", web.log), web.log


@pytest.mark.parametrize("game", ["sevens", "dobon"])
def test_a_match_is_played_and_its_record_verifies(web, game, tmp_path):
    player = Client(web.http).new_player()
    match = player.finish(player.create(game, rounds=1))
    (tmp_path / "r.json").write_text(json.dumps(player.get(f"/matches/{match['id']}/record")))
    verified = run("verify", "r.json", folder=tmp_path)
    assert verified.returncode == 0
    assert match["commitment"] in verified.stdout
    assert not (tmp_path / ".tefuda").exists()


def test_a_worker_computes_a_review(web):
    player = Client(web.http).new_player()
    match = player.act(player.create(**SEVENS_FIRST))
    player.post(f"/matches/{match['id']}/leave")
    assert (
        len(eventually(lambda: player.get(f"/matches/{match['id']}/review").get("decisions"))) == 1
    )


def test_the_sweeper_runs_the_clocks(web):
    player = Client(web.http).new_player()
    asked = player.act(player.create(**DOBON_REACH, reach_seconds=1), PLAY_QUEENS)
    lapsed = player.read(asked, after=asked["version"], wait=20)
    assert lapsed["events"][0]["reason"] == "missed_reach"


def test_the_pages_and_their_files_are_served(web):
    for page in ("/api/docs", "/admin/"):
        html = web.http.get(page, follow_redirects=True).raise_for_status().text
        for file in re.findall(r'"(/static/[^"]+)"', html):
            assert web.http.get(file).is_success, file


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("jq")), reason="needs curl and jq")
@pytest.mark.parametrize(
    ("pages", "ending"),
    [(["README.md"], '"card_played"'), (["docs/api.md", "docs/skill.md"], '"matches":1')],
)
def test_the_curl_lines_in_the_docs_work(web, pages, ending, tmp_path):
    text = "".join((ROOT / page).read_text("utf-8") for page in pages)
    blocks = re.findall(r"```sh\n(.*?)```", text, re.DOTALL)
    script = "".join(block for block in blocks if not block.startswith("make "))
    script = script.replace("http://127.0.0.1:8000", web.url)
    shell = ["bash", "-euo", "pipefail", "-c", script]
    options = {"cwd": tmp_path, "env": environment(no_proxy="127.0.0.1"), "timeout": 60}
    assert ending in subprocess.check_output(shell, text=True, **options)


@pytest.mark.slow
def test_ctrl_c_answers_held_requests_and_a_restart_resumes_the_match(tmp_path):
    with Web(tmp_path) as web, ThreadPoolExecutor() as threads:
        player = Client(web.http).new_player()
        match = player.create(**SEVENS_FIRST)
        poll = threads.submit(player.read, match, after=match["version"], wait=30)
        with pytest.raises(TimeoutError):
            poll.result(0.5)
        assert web.stop(signal.SIGINT) == 0
        assert poll.result()["version"] == match["version"]
        assert web.log.endswith("Press Ctrl-C to stop.\n")
    with Web(tmp_path) as web:
        player.http = web.http
        assert player.finish(match)["status"] == "finished"


def test_what_stops_the_start_is_said_in_one_line(web, tmp_path):
    (tmp_path / "file").write_text("not a folder")
    port = str(web.http.base_url.port)
    for arguments, settings, named in [
        (["--port", port], {}, port),
        (["--port", "0"], {"TEFUDA_DATA_DIR": "file"}, "TEFUDA_DATA_DIR"),
        (["--port", "0"], {"TEFUDA_RATE_LIMITS": "maybe"}, "TEFUDA_RATE_LIMITS"),
    ]:
        result = run("serve", *arguments, folder=tmp_path, **settings)
        [line] = result.stderr.splitlines()
        assert named in line
        assert result.returncode == 1


@pytest.mark.slow
def test_a_second_server_on_one_data_folder_is_refused(tmp_path):
    with Web(tmp_path):
        second = run("serve", "--port", "0", folder=tmp_path)
    assert (second.returncode, "another Tefuda server" in second.stderr) == (1, True)


@pytest.mark.skipif(sys.platform != "linux", reason="reads another process's limits")
@pytest.mark.slow
def test_a_low_limit_on_open_files_is_raised(tmp_path):
    command = ["bash", "-c", 'ulimit -Sn 256 && exec "$0" serve --port 0', TEFUDA]
    with Process(command, tmp_path) as server:
        server.wait_for("running at")
        soft, hard = psutil.Process(server.popen.pid).rlimit(psutil.RLIMIT_NOFILE)
    assert soft == hard > 256


@pytest.mark.parametrize("code_page", ["cp932", "cp1252"])
def test_the_schema_is_printed_as_utf_8_under_any_code_page(code_page, tmp_path):
    printed = run("openapi", folder=tmp_path, PYTHONIOENCODING=code_page)
    assert printed.stdout == (ROOT / "docs/openapi.json").read_text("utf-8")


@pytest.mark.slow
def test_a_deadline_that_passes_while_everything_is_stopped_is_put_back(tmp_path):
    with Web(tmp_path) as web:
        player = Client(web.http).new_player()
        asked = player.act(player.create(**DOBON_REACH, reach_seconds=3), PLAY_QUEENS)
    eventually(lambda: datetime.now(UTC) > datetime.fromisoformat(asked["deadline"]))
    with Web(tmp_path) as web:
        player.http = web.http
        resumed = player.read(asked, after=asked["version"], wait=0.3)
        assert resumed["version"] == asked["version"]
        assert datetime.fromisoformat(resumed["deadline"]) > datetime.now(UTC)
