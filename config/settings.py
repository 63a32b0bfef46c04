"""Django's settings. What an operator may change comes from `config.environment`."""

from importlib.metadata import version
from typing import Any

import dj_database_url
from django.utils.functional import lazy

from config.console_settings import *  # noqa: F403
from config.console_settings import CONSOLE_APPS
from config.environment import environment

_env = environment()

DEBUG = _env.debug
# Lazy, so that a command that signs nothing generates no key.
SECRET_KEY = lazy(lambda: _env.secret_key, str)()
ALLOWED_HOSTS = _env.allowed_hosts or ["*"]
PRODUCTION = _env.production
DATA_DIR = _env.data_dir
REDIS_URL = _env.redis_url
REDIS_PREFIX = _env.redis_prefix
TRUSTED_PROXIES = _env.trusted_proxies
CORS_ORIGINS = _env.cors_origins or ["*"]
RATE_LIMITS = _env.rate_limits
DEMO = _env.demo
KEEP_MATCHES_DAYS = _env.keep_matches_days
METRICS_TOKEN = _env.metrics_token
ENCODER = _env.encoder
WEBHOOKS_PRIVATE = _env.webhooks_private
PUBLIC_URL = _env.public_url

# Raise it when a released reply gains a game, an event type or an enum value: see docs/api.md.
API_LEVEL = 2

# The proxy redirects to HTTPS: here a redirect would break health checks. Subdomains and the
# browsers' preload list belong to whoever owns the domain.
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if PRODUCTION else 0
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W008", "security.W021"]

INSTALLED_APPS = [
    "config",
    "config.base",
    "community",
    "games",
    *CONSOLE_APPS,
    "django.contrib.staticfiles",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
ROOT_URLCONF = "config.urls"
STATIC_URL = "/static/"
TIME_ZONE = _env.time_zone

DATABASE_POOLED = _env.pgbouncer
# A process that freezes in mid-move must not keep its lock, or the threads that want it.
DATABASE_TIMEOUTS = {"lock_timeout": "3s", "idle_in_transaction_session_timeout": "10s"}


def _database() -> dict[str, Any]:
    database: dict[str, Any] = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "tefuda.sqlite3",
    }
    if _env.database_url:
        database = dict(dj_database_url.parse(_env.database_url))
    defaults = _sqlite_options() if database["ENGINE"].endswith("sqlite3") else _postgres_options()
    options = defaults | database.get("OPTIONS", {})
    options.pop("pgbouncer", None)
    # Behind a pooler, a cursor would be left on a connection that someone else gets next.
    cursors = {"DISABLE_SERVER_SIDE_CURSORS": DATABASE_POOLED}
    return database | cursors | {"CONN_MAX_AGE": None, "OPTIONS": options}


def _sqlite_options() -> dict[str, Any]:
    return {
        # In the default DEFERRED mode, two moves that both read first can't both write.
        "transaction_mode": "IMMEDIATE",
        "timeout": 10,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
    }


def _postgres_options() -> dict[str, Any]:
    options = {"connect_timeout": 3, "tcp_user_timeout": 10_000}
    if DATABASE_POOLED:
        # Nothing is prepared, and `config.base.pooler` sees to the timeouts.
        return options
    return options | {
        # Only `config.base.statements` uses prepared statements. The ORM's cursors never do.
        "prepare_threshold": 1,
        "options": " ".join(f"-c {name}={value}" for name, value in DATABASE_TIMEOUTS.items()),
    }


DATABASES = {"default": _database()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["community.api.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": [],
    "DEFAULT_RENDERER_CLASSES": ["config.base.rendering.JsonRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "config.base.rendering.AlwaysJson",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "config.base.rendering.handle_exception",
    "UNAUTHENTICATED_USER": None,
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Tefuda",
    "VERSION": version("tefuda"),
    "OAS_VERSION": "3.1.0",
    "SORT_OPERATIONS": False,
    "SORT_OPERATION_PARAMETERS": False,
    "POSTPROCESSING_HOOKS": [
        "community.api.server.events.add_webhooks",
        "config.base.schema.add_components",
        "config.openapi.add_overview",
    ],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {
        "deepLinking": True,
        "persistAuthorization": True,
        "tryItOutEnabled": True,
        "validatorUrl": None,
    },
}

# The sweeper makes up for a lost task. So tasks need no results or redelivery, and a request never
# waits long for the broker.
CELERY_BROKER_URL = REDIS_URL or "memory://localhost"
CELERY_BROKER_TRANSPORT_OPTIONS = (
    {
        "global_keyprefix": REDIS_PREFIX,
        "socket_timeout": 0.5,
        "socket_connect_timeout": 0.5,
        "max_retries": 0,
        "ack_emulation": False,
        # A worker that reads both queues takes from "moves" while it has any.
        "queue_order_strategy": "sorted",
    }
    if REDIS_URL
    else {"polling_interval": 0.01}
)
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_DEFAULT_QUEUE = "moves"
CELERY_TASK_QUEUES: dict[str, dict[str, str]] = {"moves": {}, "reviews": {"routing_key": "reviews"}}
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = bool(REDIS_URL)
# Without this, a worker reconnects to PostgreSQL for every task.
CELERY_DB_REUSE_MAX = 10_000

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "config.base.logs.PlainFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s %(message)s",
        },
        "json": {"class": "config.base.logs.JsonFormatter"},
    },
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": "json" if PRODUCTION else "plain",
            "level": _env.log_level,
        }
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "tefuda": {"level": _env.log_level},
    },
}
