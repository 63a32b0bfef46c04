"""Serves the demo from an origin of its own, set up for an API elsewhere as its docs describe."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import games

DEMO = Path(games.__file__).parent / "demo"


def index_for(api_url):
    page = (DEMO / "index.html").read_text(encoding="utf-8")
    page = page.replace('name="tefuda-api" content=""', f'name="tefuda-api" content="{api_url}"')
    for directive in ("connect-src 'self'", "img-src 'self'"):
        page = page.replace(directive, f"{directive} {api_url}")
    return page.encode()


@contextmanager
def demo_site(api_url):
    class Handler(SimpleHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self):
            if self.path != "/":
                super().do_GET()
                return
            body = index_for(api_url)
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=DEMO)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
