"""Someone with a browser, who plays only by what the page shows."""

import json
from contextlib import contextmanager

from tests.support.client import Client

PATIENCE_MS = 40_000
_A_CARD = ".held.playable:not(.apart)[aria-pressed=false]"
_CHOICES = [
    "dialog[open] .danger",
    ".result:not(.final) .primary",
    ".actions .call",
    "[data-key=confirm]:enabled",
    "button.option",
    _A_CARD,
    "[data-key=draw]",
    "[data-key=pass]",
]
_FIRST_FOUND = "(page, selectors) => selectors.find((each) => page.querySelector(each))"

# The page drops a tap that comes right after another. Its clock is replaced, so that a second
# passes before each tap or key, or none at all while `hasty` is set, however fast this machine is.
_TAP_CLOCK = """{
    let now = 0;
    performance.now = () => now;
    for (const press of ["pointerdown", "keydown"]) {
        addEventListener(press, () => (now += window.hasty ? 0 : 1000), true);
    }
}"""


def expect(locator):
    from playwright import sync_api  # `make test` doesn't install it.

    sync_api.expect.set_options(timeout=PATIENCE_MS)
    return sync_api.expect(locator)


class Visitor:
    """`faults` collects exceptions, console errors and requests to any other host."""

    def __init__(self, context, web, site):
        self.web, self.site = web, site
        self.faults, self.excused, self.requests = [], [], []
        context.add_init_script("""localStorage["tefuda:speed"] ??= '"instant"'""")
        context.add_init_script(_TAP_CLOCK)
        context.set_default_timeout(PATIENCE_MS)
        self.context = context
        self.open_tab()

    def open_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._logged)
        self.page.on("request", self._requested)

    def _logged(self, message):
        if message.type == "error" and not any(text in message.text for text in self.excused):
            self.faults.append(f"{message.text} {message.location['url']}")

    def _requested(self, request):
        self.requests.append(request)
        if not request.url.startswith((f"{self.web.url}/", f"{self.site}/")):
            self.faults.append(f"request to {request.url}")

    @property
    def api(self):
        """A client with this visitor's token."""
        saved = self.page.evaluate("key => localStorage[key]", f"tefuda:player:{self.web.url}")
        return Client(self.web.http, json.loads(saved), level=2)

    def match(self):
        """The server's view of the match on the screen, with all its events."""
        self.page.wait_for_selector(".match")
        return self.api.get(f"/matches/{self.page.url.rpartition('/')[2]}", after=0)

    def become(self, player):
        """Give this device a player that was made through the API."""
        saved = json.dumps({"id": player.id, "name": player.name, "token": player.token})
        key = f"tefuda:player:{self.web.url}"
        self.page.evaluate("([key, value]) => { localStorage[key] = value }", [key, saved])

    def sit_at(self, player, match, page=""):
        self.become(player)
        self.page.goto(f"./#/matches/{match['id']}{page}")

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def confirm(self):
        self.page.locator("dialog[open] .danger").click()

    def agree_to_reminder(self):
        self.button("OK, send it").click()

    @contextmanager
    def in_haste(self):
        """No time passes before the taps and keys in this block."""
        self.page.evaluate("window.hasty = true")
        yield
        self.page.evaluate("window.hasty = false")

    def tap_again(self, x, y):
        with self.in_haste():
            self.page.touchscreen.tap(x, y)

    def tap_and_find(self, locator):
        """Tap something, and return the point that was tapped."""
        locator.scroll_into_view_if_needed()
        box = locator.bounding_box()
        point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.touchscreen.tap(*point)
        return point

    def sent(self, method, part):
        return [each for each in self.requests if each.method == method and part in each.url]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def choose(self, group, option):
        self.page.get_by_role("group", name=group).get_by_label(option, exact=True).check()

    def cards(self, which=""):
        held = self.page.locator(f".held{which}")
        return held.evaluate_all("cards => cards.map((card) => card.dataset.key)")

    def announced(self):
        return self.page.locator("#announcer p").all_text_contents()

    def next_choice(self):
        """The selector of what to press now: `.final` at the end, and None while waiting."""
        return self.page.locator("body").evaluate(_FIRST_FOUND, [".final", *_CHOICES])

    def press_next(self):
        """Wait for something to press and press it. Returns its selector."""
        self.page.wait_for_selector(", ".join([".final", *_CHOICES]))
        selector = self.next_choice()
        if selector != ".final":
            self.page.locator(selector).first.click()
        return selector

    def take_turn(self):
        while self.press_next() in ("button.option", _A_CARD):
            pass
        if self.next_choice() == "dialog[open] .danger":
            self.confirm()

    def finish(self):
        while self.press_next() != ".final":
            pass
