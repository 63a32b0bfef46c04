from ssl import VerifyMode

import pytest
from kombu import Connection
from redis import Redis

from config.environment import BadSetting, read

KEY = "k" * 50
PRODUCTION = {
    "REDIS_URL": "redis://cache:6379/0",
    "DATABASE_URL": "postgres://tefuda:hunter2@db/tefuda",
    "TEFUDA_SECRET_KEY": KEY,
    "TEFUDA_ALLOWED_HOSTS": "cards.example.com, .example.org",
}


def test_with_nothing_set_it_is_embedded_limited_and_not_in_debug():
    settings = read({})
    assert (settings.production, settings.rate_limits, settings.debug) == (False, True, False)


def test_values_from_a_crlf_env_file_are_the_same():
    assert read({name: f"{value}\r" for name, value in PRODUCTION.items()}) == read(PRODUCTION)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://tefuda:hunter2@db/tefuda"),
        ("DATABASE_URL", "postgres://tefuda:hunter2/x@db/tefuda"),
        ("DATABASE_URL", "postgres://tefuda:hunter2@db"),
        ("DATABASE_URL", "postgres://tefuda:hunter2@db1:5432,db2:5432/tefuda"),
        ("DATABASE_URL", "postgres://tefuda:hunter2@db/tefuda?pgbouncer=hunter2"),
        ("DATABASE_URL", "postgres://tefuda:hunter2@db/tefuda?connection_limit=1"),
        ("REDIS_URL", "redis://:hunter2@cache1,cache2/0"),
        ("REDIS_URL", "rediss://:hunter2@cache/0?ssl_cert_reqs=yes"),
        ("REDIS_URL", "cache:6379"),
        ("REDIS_URL", "redis://:hunter2@cache/zero"),
        ("TEFUDA_SECRET_KEY", ""),
        ("TEFUDA_SECRET_KEY", "hunter2"),
        ("TEFUDA_ALLOWED_HOSTS", ","),
        ("TEFUDA_ALLOWED_HOSTS", "https://cards.example.com"),
        ("TEFUDA_TRUSTED_PROXIES", "proxy"),
        ("TEFUDA_CORS_ORIGINS", "example.com"),
        ("TEFUDA_CORS_ORIGINS", "https://example.com/game"),
        ("TEFUDA_RATE_LIMITS", "never"),
        ("TEFUDA_TIME_ZONE", "Tokyo"),
        ("TEFUDA_KEEP_MATCHES_DAYS", "0"),
        ("TEFUDA_ENCODER", "/no/such/folder"),
        ("TEFUDA_WEBHOOKS_PRIVATE", "maybe"),
        ("TEFUDA_PUBLIC_URL", "cards.example.com"),
        ("TEFUDA_LOG_LEVEL", "loud"),
    ],
)
def test_a_bad_value_is_one_line_that_names_it_and_holds_no_secret(name, value):
    with pytest.raises(BadSetting) as stop:
        read(PRODUCTION | {name: value})
    assert str(stop.value).startswith(name)
    assert "\n" not in str(stop.value)
    assert "hunter2" not in str(stop.value)


@pytest.mark.parametrize(
    ("query", "wanted"),
    [
        ("", "required"),
        ("?ssl_cert_reqs=CERT_REQUIRED", "required"),
        ("?ssl_cert_reqs=none", "none"),
    ],
)
def test_celery_and_the_redis_client_treat_a_certificate_alike(query, wanted):
    url = read(PRODUCTION | {"REDIS_URL": f"rediss://cache/0{query}"}).redis_url
    of_redis = Redis.from_url(url).connection_pool.make_connection().cert_reqs
    assert Connection(url).ssl["ssl_cert_reqs"] == of_redis == VerifyMode[f"CERT_{wanted.upper()}"]


@pytest.mark.parametrize(
    ("query", "pooled"),
    [("", False), ("?pgbouncer=false", False), ("?sslmode=require&pgbouncer=true", True)],
)
def test_the_database_url_says_whether_it_leads_to_a_pooler(query, pooled):
    assert read({"DATABASE_URL": f"postgres://db/tefuda{query}"}).pgbouncer is pooled


def test_the_generated_key_is_private_and_kept(tmp_path):
    given = {"TEFUDA_DATA_DIR": str(tmp_path / "new")}
    assert read(given).secret_key == read(given).secret_key
    assert (tmp_path / "new/secret_key").stat().st_mode & 0o077 == 0


def test_a_key_file_saved_by_an_editor_is_the_same_key_or_is_named(tmp_path):
    given = {"TEFUDA_DATA_DIR": str(tmp_path)}
    (tmp_path / "secret_key").write_text(f"\ufeff{KEY}\r\n\r\n", "utf-8")
    assert read(given).secret_key == KEY
    (tmp_path / "secret_key").write_text(KEY, "utf-16")
    with pytest.raises(BadSetting, match="secret_key"):
        _ = read(given).secret_key
