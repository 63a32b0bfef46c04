from config.settings import *  # noqa: F403
from tests.later_release import LATER_LEVEL
from tests.later_release.changed_games import DOBON_2, SEVENS_2
from tests.later_release.duel import DUEL
from tests.later_release.registering import register

API_LEVEL = LATER_LEVEL
register(SEVENS_2, DOBON_2, DUEL)
