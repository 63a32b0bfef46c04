"""deploy/, checked with the tools that run without a container engine."""

import json
import re
import shutil
import socket
import ssl
import subprocess

import pytest

from tests.support.client import Client, at_once
from tests.support.cluster import DEPLOY, free_port
from tests.support.documents import connect
from tests.support.positions import PLAY_6S, SEVENS_FIRST
from tests.support.processes import Process, Web, environment, eventually, production, run
from tests.support.tables import post, stream, types

ROOT = DEPLOY.parent


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"needs {program}")


def test_env_example_explains_every_setting():
    read = set(re.findall(r'"([A-Z]+_[A-Z0-9_]+)"', (ROOT / "config/environment.py").read_text()))
    shown = set(re.findall(r"^(?:# )?(\w+)=", (DEPLOY / "env.example").read_text(), re.MULTILINE))
    assert shown == read | {"TEFUDA_DOMAIN", "POSTGRES_PASSWORD"}


def test_the_example_settings_pass_djangos_deployment_check(tmp_path):
    example = re.findall(r"^(\w+)=(.*)", (DEPLOY / "env.example").read_text(), re.MULTILINE)
    settings = dict(example) | production("postgres://127.0.0.1/unused", "redis://127.0.0.1/0")
    check = run("check", "--deploy", "--fail-level", "WARNING", folder=tmp_path, **settings)
    assert check.returncode == 0, check.stderr


@needs("docker-compose")
def test_compose_accepts_the_file_once_the_required_settings_are_given(tmp_path):
    folder = shutil.copytree(DEPLOY, tmp_path / "deploy")

    def config(settings):
        (folder / ".env").write_text(settings)
        command = ["docker-compose", "-f", "compose.yaml", "config"]
        return subprocess.run(
            command, cwd=folder, env=environment(), capture_output=True, text=True
        )

    example = (folder / "env.example").read_text()
    assert "set it in .env" in config(example).stderr
    filled = config(re.sub(r"^(\w+(DOMAIN|KEY|PASSWORD))=", r"\1=given", example, flags=re.M))
    assert "postgres://tefuda:given@postgres/tefuda" in filled.stdout, filled.stderr


def test_the_image_is_given_every_file_that_it_copies():
    sources = re.findall(r"^COPY (?!--)(.*) \S+$", (DEPLOY / "Dockerfile").read_text(), re.M)
    allowed = re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.M)
    assert set(" ".join(sources).split()) == set(allowed)


def on_loopback(caddyfile, port, **settings):
    """The Caddyfile's own routes, with a local certificate and nothing open to the outside."""
    adapt = ["caddy", "adapt", "--config", caddyfile]
    env = environment(TEFUDA_DOMAIN=f"localhost:{port}", **settings)
    config = json.loads(subprocess.check_output(adapt, env=env, stderr=subprocess.DEVNULL))
    [server] = config["apps"]["http"]["servers"].values()
    server |= {"listen": [f"127.0.0.1:{port}"], "automatic_https": {"disable_redirects": True}}
    config["apps"]["pki"] = {"certificate_authorities": {"local": {"install_trust": False}}}
    return json.dumps(config | {"admin": {"disabled": True}})


@needs("caddy")
@pytest.mark.slow
def test_behind_the_proxy(tmp_path):
    port, trusting = (
        free_port(),
        {"TEFUDA_TRUSTED_PROXIES": "127.0.0.1", "TEFUDA_METRICS_TOKEN": "m"},
    )
    with Web(tmp_path, **trusting) as web:
        upstream = {"TEFUDA_WEB_HOST": "localhost", "TEFUDA_WEB_PORT": str(web.http.base_url.port)}
        (tmp_path / "caddy.json").write_text(on_loopback(DEPLOY / "Caddyfile", port, **upstream))
        homes = dict.fromkeys(["XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(tmp_path))
        with Process(["caddy", "run", "--config", "caddy.json"], tmp_path, **homes) as proxy:
            proxy.wait_for("certificate obtained successfully")
            root = tmp_path / "caddy/pki/authorities/local/root.crt"
            tls = ssl.create_default_context(cafile=root)
            url = f"https://localhost:{port}"
            with connect(url, verify=tls) as http:
                eventually(lambda: handshakes(tls, port))
                check_through_proxy(Client(http), web, proxy)


def handshakes(tls, port):
    try:
        with socket.create_connection(("127.0.0.1", port)) as raw:
            return tls.wrap_socket(raw, server_hostname="localhost").close() or True
    except OSError:
        return False


def check_through_proxy(api, web, proxy):
    player = api.new_player()
    match = player.create(**SEVENS_FIRST)
    url = post(player, match, "stream-ticket")["url"]
    assert url.startswith("https://localhost"), "the trusted proxy's scheme counts"
    with stream(api, f"{url}&after={match['version']}") as messages:
        player.act(match, PLAY_6S, wait=0)
        assert types(next(messages))[0] == "card_played", "the stream is not buffered"

    metrics = {"url": "/metrics", "headers": {"Authorization": "Bearer m"}}
    assert (web.http.get(**metrics).status_code, api.http.get(**metrics).status_code) == (200, 404)

    web.kill()
    # The proxy tries each of them for five seconds.
    refusal, preflight = at_once([lambda: api.send("GET", url), lambda: api.http.options(url)])
    assert (refusal.json()["code"], refusal.headers["Retry-After"]) == ("unavailable", "1")
    assert refusal.headers["Access-Control-Allow-Origin"] == "*"
    assert (preflight.status_code, preflight.headers["Access-Control-Allow-Origin"]) == (204, "*")
    assert "Authorization" in preflight.headers["Access-Control-Allow-Headers"]
    assert "ticket" not in proxy.log
