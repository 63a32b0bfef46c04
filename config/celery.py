"""The Celery app: `celery -A config worker`."""

import logging
import os

from celery import Celery, signals

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

app = Celery("tefuda")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()


@signals.setup_logging.connect
def keep_djangos_logging(**_: object) -> None:
    """Do nothing. Having any receiver for this signal stops Celery from reconfiguring logging."""


@signals.worker_ready.connect
def say_ready(**_: object) -> None:
    logging.getLogger("tefuda.worker").info("The worker is ready")
