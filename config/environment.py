"""Reads the operator's settings from the environment. A bad one exits with a one-line message."""

import os
import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.util import find_spec
from ipaddress import ip_network
from pathlib import Path
from tempfile import NamedTemporaryFile
from urllib.parse import parse_qsl, urlencode, urlsplit
from zoneinfo import ZoneInfo

from psycopg import pq

_SHORTEST_SECRET_KEY = 32
_HOST = re.compile(r"\*|\.?[a-z0-9_-]+(\.[a-z0-9_-]+)*|\[[0-9a-f:]+\]")
_ORIGIN = re.compile(r"\*|[a-z][a-z0-9+.-]*://[^/\s?#@*]+")
_SWITCH = {"on": True, "true": True, "1": True, "off": False, "false": False, "0": False}
_ENCODER_FILES = ("tokenizer.json", "model.safetensors")
_SEVERAL_HOSTS = {
    "DATABASE_URL": "must list several hosts like postgres://user:password@/name?host=db1,db2",
    "REDIS_URL": "can name only one host.",
}
# The parameters of DATABASE_URL that Tefuda, Django or psycopg reads for itself.
_NOT_FOR_LIBPQ = {
    "pgbouncer",
    "prepare_threshold",
    "assume_role",
    "isolation_level",
    "server_side_binding",
    "currentSchema",
}


class BadSetting(SystemExit):
    """A SystemExit, so that `tefuda`, Celery or any launcher prints it without a traceback."""

    def __init__(self, name: str, problem: str) -> None:
        super().__init__(f"{name} {problem}")


@dataclass(frozen=True)
class Environment:
    database_url: str
    # Whether the URL leads to a pooler in transaction mode.
    pgbouncer: bool
    redis_url: str
    redis_prefix: str
    data_dir: Path
    given_secret_key: str
    allowed_hosts: list[str]
    trusted_proxies: list[str]
    cors_origins: list[str]
    rate_limits: bool
    require_two_factor: bool
    time_zone: str
    keep_matches_days: int | None
    metrics_token: str
    # Empty, "on" to download it, or the folder that holds it.
    encoder: str
    webhooks_private: bool
    # Where people open this server, with no slash at the end. Empty if that isn't known.
    public_url: str
    log_level: str
    demo: bool
    debug: bool

    @property
    def production(self) -> bool:
        """Whether Redis is set. That implies several processes, so no secret key is generated."""
        return bool(self.redis_url)

    def make_data_dir(self) -> None:
        try:
            self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise BadSetting("TEFUDA_DATA_DIR", f"can't be made: {error}") from None
        if not os.access(self.data_dir, os.W_OK):
            raise BadSetting("TEFUDA_DATA_DIR", f"is not writable: {self.data_dir}")

    @cached_property
    def secret_key(self) -> str:
        return self.given_secret_key or self._generated_key()

    def _generated_key(self) -> str:
        path = self.data_dir / "secret_key"
        if not path.exists():
            self.make_data_dir()
            # The key is written to a temporary file and renamed, so a crash can't leave half a key.
            with NamedTemporaryFile("w", dir=self.data_dir, delete=False) as draft:
                draft.write(secrets.token_urlsafe(48))
            os.replace(draft.name, path)
        key = path.read_text("utf-8-sig", errors="replace").strip()
        if len(key) < _SHORTEST_SECRET_KEY or not (key.isascii() and key.isprintable()):
            raise BadSetting(
                "TEFUDA_DATA_DIR", f"holds a damaged key. Delete {path} for a new one."
            )
        return key


@cache
def environment() -> Environment:
    return read(os.environ)


def read(given: Mapping[str, str]) -> Environment:
    values = {name: value.strip() for name, value in given.items()}
    redis_url = _checking_certificates(_url(values, "REDIS_URL", ("redis", "rediss")))
    database_url = _url(values, "DATABASE_URL", ("postgres", "postgresql", "sqlite"))
    allowed_hosts = _matching(values, "TEFUDA_ALLOWED_HOSTS", _HOST, "cards.example.com")
    settings = Environment(
        database_url=database_url,
        pgbouncer=_pgbouncer(_postgres_parameters(database_url)),
        redis_url=redis_url,
        redis_prefix=values.get("TEFUDA_REDIS_PREFIX") or "tefuda:",
        data_dir=Path(values.get("TEFUDA_DATA_DIR") or ".tefuda").expanduser().absolute(),
        given_secret_key=_secret_key(values),
        allowed_hosts=allowed_hosts,
        trusted_proxies=_networks(values, "TEFUDA_TRUSTED_PROXIES"),
        cors_origins=_matching(values, "TEFUDA_CORS_ORIGINS", _ORIGIN, "https://example.com"),
        rate_limits=_switch(values, "TEFUDA_RATE_LIMITS", default=True),
        require_two_factor=_switch(values, "TEFUDA_REQUIRE_2FA", default=False),
        time_zone=_time_zone(values, "TEFUDA_TIME_ZONE"),
        keep_matches_days=_days(values, "TEFUDA_KEEP_MATCHES_DAYS"),
        metrics_token=values.get("TEFUDA_METRICS_TOKEN", ""),
        encoder=_encoder(values, "TEFUDA_ENCODER"),
        webhooks_private=_switch(values, "TEFUDA_WEBHOOKS_PRIVATE", default=not redis_url),
        public_url=_public_url(values, "TEFUDA_PUBLIC_URL", allowed_hosts if redis_url else []),
        log_level=_log_level(values, "TEFUDA_LOG_LEVEL", "INFO" if redis_url else "WARNING"),
        demo=_switch(values, "TEFUDA_DEMO", default=not redis_url),
        debug=_switch(values, "TEFUDA_DEBUG", default=False),
    )
    for name in ("TEFUDA_SECRET_KEY", "TEFUDA_ALLOWED_HOSTS") if settings.production else ():
        if not _items(values, name):
            raise BadSetting(name, "must be set when REDIS_URL is.")
    return settings


def _url(values: Mapping[str, str], name: str, schemes: tuple[str, ...]) -> str:
    url = values.get(name, "")
    # The message never repeats the value, which may hold a password.
    try:
        parts = urlsplit(url)
        if "," in parts.netloc.rpartition("@")[2]:
            raise BadSetting(name, _SEVERAL_HOSTS[name])
        _ = parts.port
    except ValueError:
        raise BadSetting(name, "is not a valid URL. Percent-encode its password.") from None
    if url and parts.scheme not in schemes:
        raise BadSetting(name, "must start with " + " or ".join(f"{s}://" for s in schemes))
    if parts.scheme.startswith("redis") and not re.fullmatch(r"/?\d*", parts.path):
        raise BadSetting(name, "must end with a database number, such as /0.")
    if parts.scheme.startswith("postgres") and not parts.path.strip("/"):
        raise BadSetting(name, "must end with the database's name.")
    return url


def _postgres_parameters(url: str) -> dict[str, str]:
    """A URL made for another framework may have parameters that would fail every connection."""
    if not url.startswith("postgres"):
        return {}
    parameters = dict(parse_qsl(urlsplit(url).query))
    known = _NOT_FOR_LIBPQ | {option.keyword.decode() for option in pq.Conninfo.get_defaults()}
    if unknown := sorted(parameters.keys() - known):
        raise BadSetting("DATABASE_URL", f"has {unknown[0]!r}, which PostgreSQL doesn't know.")
    return parameters


def _pgbouncer(parameters: Mapping[str, str]) -> bool:
    value = parameters.get("pgbouncer", "false").lower()
    if value not in _SWITCH:
        raise BadSetting("DATABASE_URL", "must have pgbouncer=true or pgbouncer=false.")
    return _SWITCH[value]


def _checking_certificates(url: str) -> str:
    """Celery checks no certificate unless told to, and only it knows the spelling CERT_REQUIRED."""
    parts = urlsplit(url)
    if parts.scheme != "rediss":
        return url
    query = dict(parse_qsl(parts.query))
    wanted = query.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
    if wanted not in ("required", "optional", "none"):
        raise BadSetting("REDIS_URL", "must have ssl_cert_reqs=required, optional or none.")
    return f"{url.partition('?')[0]}?{urlencode(query | {'ssl_cert_reqs': wanted})}"


def _secret_key(values: Mapping[str, str]) -> str:
    key = values.get("TEFUDA_SECRET_KEY", "")
    if key and len(key) < _SHORTEST_SECRET_KEY:
        raise BadSetting("TEFUDA_SECRET_KEY", f"needs {_SHORTEST_SECRET_KEY} characters or more.")
    return key


def _items(values: Mapping[str, str], name: str) -> list[str]:
    return values.get(name, "").replace(",", " ").split()


def _matching(values: Mapping[str, str], name: str, form: re.Pattern[str], like: str) -> list[str]:
    items = [item.lower().rstrip("/") for item in _items(values, name)]
    for item in items:
        if not form.fullmatch(item):
            raise BadSetting(name, f"holds {item!r}. Each entry must look like {like}")
    return items


def _networks(values: Mapping[str, str], name: str) -> list[str]:
    try:
        return [str(ip_network(item)) for item in _items(values, name)]
    except ValueError as error:
        raise BadSetting(name, f"must list addresses or networks: {error}") from None


def _time_zone(values: Mapping[str, str], name: str) -> str:
    zone = values.get(name) or "Asia/Tokyo"
    try:
        return ZoneInfo(zone).key
    except (KeyError, ValueError, OSError):
        raise BadSetting(name, f"must be a zone such as Asia/Tokyo, not {zone!r}.") from None


def _days(values: Mapping[str, str], name: str) -> int | None:
    days = values.get(name, "")
    if days and not re.fullmatch(r"[1-9][0-9]{0,4}", days):
        raise BadSetting(name, f"must be a number of days from 1, not {days!r}.")
    return int(days) if days else None


def _encoder(values: Mapping[str, str], name: str) -> str:
    value = values.get(name) or "off"
    if value.lower() in _SWITCH:
        value = "on" if _SWITCH[value.lower()] else ""
    elif not all((Path(value) / file).is_file() for file in _ENCODER_FILES):
        files = " and ".join(_ENCODER_FILES)
        raise BadSetting(name, f"must be on, off or a folder with {files}, not {value!r}.")
    if value and not all(map(find_spec, ("huggingface_hub", "safetensors", "tokenizers"))):
        raise BadSetting(name, 'needs the encoder extra. In the checkout: pip install ".[encoder]"')
    return value


def _public_url(values: Mapping[str, str], name: str, hosts: list[str]) -> str:
    exact = (f"https://{host}" for host in hosts if not host.startswith(("*", ".")))
    url = values.get(name, "").rstrip("/") or next(exact, "")
    if url and not (url.startswith(("http://", "https://")) and _ORIGIN.fullmatch(url)):
        raise BadSetting(name, f"must be like https://cards.example.com, not {url!r}.")
    return url


def _log_level(values: Mapping[str, str], name: str, default: str) -> str:
    level = values.get(name, "").upper() or default
    if level not in ("INFO", "WARNING", "ERROR"):
        raise BadSetting(name, f"must be info, warning or error, not {level!r}.")
    return level


def _switch(values: Mapping[str, str], name: str, *, default: bool) -> bool:
    value = values.get(name, "").lower()
    if value and value not in _SWITCH:
        raise BadSetting(name, f"must be on or off, not {value!r}.")
    return _SWITCH.get(value, default)
