"""The real settings, on a throwaway database. DATABASE_URL and REDIS_URL are used if set."""

import atexit
import os
import secrets
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="tefuda-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
_run = secrets.token_hex(4)
os.environ |= {
    "TEFUDA_DATA_DIR": _folder,
    "TEFUDA_SECRET_KEY": secrets.token_urlsafe(48),
    "TEFUDA_ALLOWED_HOSTS": "127.0.0.1,localhost",
    "TEFUDA_REDIS_PREFIX": f"tefuda-tests-{_run}:",
    "TEFUDA_RATE_LIMITS": "off",
    "TEFUDA_DEMO": "on",
}

from config.settings import *  # noqa: E402, F403
from config.settings import DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

_database = DATABASES["default"]
if _database["ENGINE"].endswith("sqlite3"):
    # A file, because the server's threads share it.
    _database["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}
    _database["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
else:
    _database["TEST"] = {"NAME": f"test_tefuda_{_run}"}
