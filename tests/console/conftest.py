import pytest

from tests.console.staff import signed_in
from tests.support.browser import browser, new_page  # noqa: F401


@pytest.fixture
def moderator(database):
    return signed_in("moderator")


@pytest.fixture
def editor(database):
    return signed_in("editor")


@pytest.fixture
def administrator(database):
    return signed_in("administrator")
