"""A page's forms, filled in and sent as a browser without JavaScript would."""

from html.parser import HTMLParser


class Form:
    def __init__(self, tab, action):
        self._tab, self._action, self.fields, self.buttons = tab, action, {}, {}

    def send(self, button, changes):
        client, address = self._tab.client, self._tab.address
        fields = self.fields | self.buttons[button] | changes
        headers = {"Referer": f"http://localhost{address}"}
        return client.post(self._action or address, fields, headers=headers, follow=True)


class Tab(HTMLParser):
    """A page that stays open. `press` sends the same fields again, however often it is called."""

    def __init__(self, client, page):
        super().__init__()
        response = client.get(page, follow=True) if isinstance(page, str) else page
        self.client, self.text = client, response.text
        self.address = response.wsgi_request.get_full_path()
        self._forms, self._open, self._words = [], {}, ""
        self.feed(self.text)

    def press(self, button, **changes):
        """Press the first button with that label, and return the page that it leads to."""
        form = next(form for form in self._forms if button in form.buttons)
        return Tab(self.client, form.send(button, changes))

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self._forms.append(Form(self, attrs.get("action")))
        elif tag == "input":
            if attrs["type"] == "submit":
                self._forms[-1].buttons[attrs["value"]] = {}
            elif attrs["type"] not in ("checkbox", "radio") or "checked" in attrs:
                self._add(attrs["name"], attrs.get("value", "on" if "checked" in attrs else ""))
        elif tag == "option" and "selected" in attrs:
            self._add(self._open["name"], attrs["value"])
        elif tag in ("button", "textarea", "select"):
            self._open, self._words = attrs, ""

    def handle_data(self, data):
        self._words += data

    def handle_endtag(self, tag):
        name = self._open.get("name")
        if tag == "textarea" and name:
            self._add(name, self._words.removeprefix("\n").replace("\n", "\r\n"))
        elif tag == "button" and self._forms:
            sent = {name: self._open.get("value", "")} if name else {}
            self._forms[-1].buttons.setdefault(self._words.strip(), sent)

    def _add(self, name, value):
        self._forms[-1].fields.setdefault(name, []).append(value)
