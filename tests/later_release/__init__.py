"""A release that does not exist yet, with a third game and changed rules for the first two.

DJANGO_SETTINGS_MODULE=tests.later_release.settings make run
"""

from config.settings import API_LEVEL as TODAYS_LEVEL

LATER_LEVEL = TODAYS_LEVEL + 1
