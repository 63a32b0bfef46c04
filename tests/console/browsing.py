"""What a moderator does in Chromium."""

from tests.console.staff import PASSWORD


def log_in(page, name, password=PASSWORD):
    if "/admin/login/" not in page.url:
        page.goto("/admin/")
    page.fill("#id_username", name)
    page.fill("#id_password", password)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def press(scope, name, role="button"):
    page = getattr(scope, "page", scope)
    with page.expect_navigation():
        scope.get_by_role(role, name=name, exact=True).click()


def go(page, name):
    with page.expect_navigation():
        page.locator("nav.menu:visible").get_by_role("link", name=name).first.click()


def card(page, text):
    return page.locator("article", has=page.locator(".body", has_text=text))
