"""The settings module in docs/architecture.md brings an API request's exception to a tracker."""

import re
from pathlib import Path

import pytest

from tests.support.processes import Web

PAGE = Path(__file__).parents[2] / "docs/architecture.md"
TRACKER = """
import logging

class Handler(logging.Handler):
    def emit(self, record):
        print("tracked", record.exc_info[0].__name__, flush=True)
"""
A_BUG = "\nimport secrets\nsecrets.token_urlsafe = lambda *size: 1 / 0\n"


@pytest.mark.slow
def test_a_tracker_hears_of_an_exception_in_the_api(tmp_path):
    settings = re.search(r"```python\n(# tracked_settings.py.*?)```", PAGE.read_text("utf-8"), re.S)
    (tmp_path / "tracked_settings.py").write_text(settings[1] + A_BUG)
    (tmp_path / "your_tracker.py").write_text(TRACKER)
    chosen = {"DJANGO_SETTINGS_MODULE": "tracked_settings", "TEFUDA_SECRET_KEY": "k" * 64}
    with Web(tmp_path, PYTHONPATH=str(tmp_path), **chosen) as web:
        assert web.http.post("/api/v1/players").status_code == 500
        assert "tracked ZeroDivisionError" in web.log
