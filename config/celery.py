"""The Celery app: `celery -A config worker`."""

import logging
import os
from typing import Any

from celery import Celery, signals

from config.environment import BadSetting, environment
from games.cpu.child import lower_priority

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

app = Celery("tefuda")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()


@signals.setup_logging.connect
def keep_djangos_logging(**_: object) -> None:
    """Do nothing. Having any receiver for this signal stops Celery from reconfiguring logging."""


@signals.celeryd_after_setup.connect
def let_moves_go_first(instance: Any, **_: object) -> None:
    """A worker that only gives advice leaves a shared machine's cores to the other processes."""
    if set(instance.app.amqp.queues.consume_from) == {"reviews"}:
        lower_priority()


@signals.celeryd_after_setup.connect
def require_the_encoder(instance: Any, **_: object) -> None:
    if "screening" in instance.app.amqp.queues.consume_from and not environment().encoder:
        raise BadSetting("TEFUDA_ENCODER", "must be set for a worker of the screening queue.")


@signals.worker_ready.connect
def say_ready(**_: object) -> None:
    logging.getLogger("tefuda.worker").info("The worker is ready")
