import pytest
from django.conf import settings


@pytest.fixture
def api(api):
    """These tests cover every game, and only the newest level has them all."""
    return api.at_level(settings.API_LEVEL)
