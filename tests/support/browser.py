"""Chromium, for tests marked `browser`. Import the `browser` and `new_page` fixtures to use it."""

import os
import shutil

import pytest

# Browsers trust 127.0.0.1 as they trust HTTPS. This name leads there too, and is not trusted.
PLAIN_HOST = "tefuda.test"
FLAGS = [
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PHONE = {"viewport": {"width": 390, "height": 800}, "is_mobile": True, "has_touch": True}


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright  # `make test` doesn't install it.

    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "Browser tests need `chromium` on PATH."
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Playwright keeps an event loop in this thread, which Django takes for async code.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        sandbox = os.geteuid() != 0  # Chromium has none for root.
        chromium = playwright.chromium.launch(
            executable_path=path, args=FLAGS, chromium_sandbox=sandbox
        )
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser, server_url, database):
    """`new_page(locale="ja", **PHONE)` is a fresh visitor.

    The test fails if a page throws, opens a dialog, breaks its content security policy, or asks
    another host for anything.
    """
    contexts, faults = [], []

    def request_made(request):
        if not request.url.startswith((server_url, "data:", "blob:")):
            faults.append(f"request to {request.url}")

    def logged(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def dialog_opened(dialog):
        faults.append(f"dialog: {dialog.message}")
        dialog.dismiss()

    def open_page(**options):
        contexts.append(browser.new_context(base_url=server_url, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", request_made)
        page.on("console", logged)
        page.on("dialog", dialog_opened)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
