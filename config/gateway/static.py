"""Serves static files straight from the installed apps, so `collectstatic` isn't needed."""

from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from servestatic import ServeStaticASGI  # type: ignore[import-untyped]

DEMO_URL = "/demo"


def with_static_files(fallback: Any) -> Any:
    static = ServeStaticASGI(fallback, max_age=60, index_file=True)
    # The apps are reversed because ServeStatic prefers the file added last, and Django the first.
    for app in reversed(list(apps.get_app_configs())):
        folder = Path(app.path) / "static"
        if folder.is_dir():
            static.add_files(folder, prefix=settings.STATIC_URL)
    if settings.DEMO:
        static.add_files(Path(apps.get_app_config("games").path) / "demo", prefix=DEMO_URL)
    return static
