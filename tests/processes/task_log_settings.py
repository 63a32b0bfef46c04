"""The usual settings, except that a worker logs each task that it takes."""

from config.settings import *  # noqa: F403
from config.settings import LOGGING

LOGGING["loggers"]["celery.worker.strategy"] = {"level": "INFO"}
