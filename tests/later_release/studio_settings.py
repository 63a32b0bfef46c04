"""Today's release, with a game that a studio wrote for the first one."""

from config.settings import *  # noqa: F403
from tests.later_release.duel import PLAIN_DUEL
from tests.later_release.registering import register

register(PLAIN_DUEL)
