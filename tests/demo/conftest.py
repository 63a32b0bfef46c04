"""The real embedded server, the demo on another origin, and visitors who watch for faults."""

import pytest

from tests.demo.site import demo_site
from tests.demo.visitor import Visitor
from tests.support.browser import PHONE, browser  # noqa: F401
from tests.support.client import Client
from tests.support.processes import Web


@pytest.fixture(scope="package")
def web(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    settings = {"DJANGO_SETTINGS_MODULE": "tests.demo.settings"}
    with Web(folder, TEFUDA_DATA_DIR=str(folder / "data"), **settings) as web:
        yield web


@pytest.fixture(scope="package")
def site(web):
    with demo_site(web.url) as url:
        yield url


@pytest.fixture
def guest(web):
    return Client(web.http).new_player()


@pytest.fixture
def visit(browser, web, site):  # noqa: F811
    """`visit("#/me", locale="ja")` is a new visitor, by default on a phone and in English."""
    visitors = []

    def new_visitor(path="", *, phone=True, size=(360, 640), locale="en", at=site, server=web):
        device = PHONE | {"viewport": {"width": size[0], "height": size[1]}} if phone else {}
        context = browser.new_context(base_url=at, locale=locale, reduced_motion="reduce", **device)
        visitors.append(Visitor(context, server, site))
        visitors[-1].page.goto(f"./{path}")
        return visitors[-1]

    yield new_visitor
    faults = [fault for visitor in visitors for fault in visitor.faults]
    for visitor in visitors:
        visitor.context.close()
    assert not faults
