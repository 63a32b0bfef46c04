"""A whole deployment on loopback: its own PostgreSQL and Redis, and compose.yaml's commands."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from random import randrange

import httpx
import psycopg
import redis
import yaml

from tests.support.processes import BIN, Process, eventually, production, run

DEPLOY = Path(__file__).parents[2] / "deploy"
# Debian puts it outside an ordinary user's PATH.
PGBOUNCER = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
# It has fewer connections than Tefuda, and takes them in turn, so no session state can survive.
_POOL = """
[databases]
postgres = host=127.0.0.1 port={postgres} user=tefuda
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {pgbouncer}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 6
server_round_robin = 1
server_login_retry = 1
query_wait_timeout = 3
"""


def command_of(service):
    program, *arguments = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"][
        service
    ]["command"]
    return [str(BIN / program) if (BIN / program).exists() else program, *arguments]


def free_port():
    """Below the range of outgoing connections, so that it is still free after a restart."""
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", randrange(10_000, 30_000))) as s:
            return s.getsockname()[1]


def postgres_program(name):
    installed = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    return str(installed[-1]) if installed else name


class Cluster:
    """Processes are named as in compose.yaml, with a number where there are several: `web1`.

    If `pooled`, Tefuda reaches PostgreSQL through PgBouncer. `database_url` is always direct.
    """

    def __init__(self, names, pooled=False, **settings):
        self._stores = ["postgres", "redis", *(["pgbouncer"] if pooled else [])]
        self.names = [*self._stores, *names]
        self.folder = Path(tempfile.mkdtemp(prefix="tefuda-cluster-"))
        self.ports = defaultdict(free_port)
        self.database_url = f"postgres://tefuda@127.0.0.1:{self.ports['postgres']}/postgres"
        self.redis = redis.Redis("127.0.0.1", self.ports["redis"], socket_timeout=1)
        redis_url = f"redis://127.0.0.1:{self.ports['redis']}/0"
        self.settings = production(self.database_url, redis_url, **settings)
        if pooled:
            self.pool_url = f"postgres://tefuda@127.0.0.1:{self.ports['pgbouncer']}/postgres"
            self.settings["DATABASE_URL"] = f"{self.pool_url}?pgbouncer=true"
            (self.folder / "pgbouncer.ini").write_text(_POOL.format_map(self.ports))
        self.processes = {}
        # PostgreSQL and PgBouncer refuse to run as root.
        self._postgres_user = "postgres" if os.geteuid() == 0 else None

    def __enter__(self):
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it cleans up.
        try:
            self._make_database_folder()
            self.start(*self._stores)
            self.migrate()
            self.start(*self.names[len(self._stores) :])
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        postgres = self.processes.pop("postgres", None)
        for process in self.processes.values():
            process.kill()
        if postgres and postgres.popen.poll() is None:
            postgres.stop(signal.SIGQUIT)
        shutil.rmtree(self.folder, ignore_errors=True)

    @property
    def urls(self):
        return [self.url(name) for name in self.names if name.startswith("web")]

    def url(self, name):
        return f"http://127.0.0.1:{self.ports[name]}"

    @property
    def logs(self):
        return "".join(path.read_text(errors="replace") for path in self.folder.glob("*.log"))

    def migrate(self):
        with Process(command_of("migrate"), self.folder, **self.settings) as migration:
            assert migration.popen.wait(120) == 0, migration.log

    def tefuda(self, *arguments):
        """The last line that the command printed."""
        done = run(*arguments, folder=self.folder, **self.settings)
        assert done.returncode == 0, done.stderr
        return done.stdout.splitlines()[-1]

    def start(self, *names):
        for name in names:
            user = self._postgres_user if name in ("postgres", "pgbouncer") else None
            self.processes[name] = Process(self._command(name), self.folder, user, **self.settings)
        for name in names:
            eventually(lambda name=name: self._is_ready(name))

    def stop(self, name):
        """As `docker stop` does. The PostgreSQL image asks for SIGINT."""
        return self.processes[name].stop(signal.SIGINT if name == "postgres" else signal.SIGTERM)

    def _make_database_folder(self):
        self.folder.chmod(0o755)
        data = self.folder / "postgres"
        data.mkdir(mode=0o700)
        if self._postgres_user:
            shutil.chown(data, self._postgres_user)
        initdb = [
            postgres_program("initdb"),
            "-U",
            "tefuda",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "-N",
            data,
        ]
        subprocess.run(initdb, user=self._postgres_user, cwd=data, check=True, capture_output=True)

    def _command(self, name):
        service, port = name.rstrip("0123456789"), str(self.ports[name])
        if service == "postgres":
            address = ["-h", "127.0.0.1", "-p", port, "-k", ""]
            return [postgres_program("postgres"), "-D", self.folder / "postgres", *address]
        if service == "pgbouncer":
            return [PGBOUNCER, self.folder / "pgbouncer.ini"]
        address = {
            "web": ["--host", "127.0.0.1", "--port", port],
            "redis": ["--bind", "127.0.0.1", "--port", port],
        }
        return command_of(service) + address.get(service, [])

    def _is_ready(self, name):
        process = self.processes[name]
        assert process.popen.poll() is None, process.log
        with suppress(psycopg.OperationalError, redis.RedisError, httpx.HTTPError):
            if name in ("postgres", "pgbouncer"):
                psycopg.connect(self.database_url if name == "postgres" else self.pool_url).close()
                return True
            if name == "redis":
                return self.redis.ping()
            if name.startswith("web"):
                return httpx.get(
                    f"{self.url(name)}/readyz", trust_env=False, verify=False
                ).is_success
            return "ready" in process.log
        return False
