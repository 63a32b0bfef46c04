"""A server whose hard limit on open files is far too low for its clients."""

from tests.drills.streams import IdleStreams
from tests.support.client import Client
from tests.support.documents import connect
from tests.support.positions import SEVENS_FIRST
from tests.support.processes import TEFUDA, Process


def test_it_says_so_refuses_further_streams_and_goes_on_playing(production, tmp_path):
    command = ["bash", "-c", 'ulimit -n 128 && exec "$0" serve --port 0', TEFUDA]
    with Process(command, tmp_path, **production) as server:
        url = server.wait_for(r"running at (http://[\d.]+:\d+)\D")[1]
        assert "128 open files leaves room for only 48 streams" in server.log
        with IdleStreams([url], 200) as streams, connect(url) as http:
            assert streams.open(at_a_time=200) == {"200": 48, "503": 152}
            player = Client(http).new_player()
            match = player.create(**SEVENS_FIRST)
            refused = player.send("GET", f"/matches/{match['id']}/stream")
            assert (refused.json()["code"], refused.headers["Retry-After"]) == ("unavailable", "3")
            assert player.act(match, wait=0.1)["version"] > match["version"]
            assert http.get("/readyz").is_success
    assert server.log.count("Short of open files") == 1
    assert "Traceback" not in server.log
