"""A browser without scripts, for the tests that need a page."""

import html
import http.client
import re
from urllib.parse import urlencode

from harness import PATIENCE


class Visitor:
    def __init__(self, server):
        self.server = server
        self.cookies = {}
        self.stamp = ""

    def headers(self):
        return {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()), "Accept": "text/html"}

    def send(self, method, path, body=None, **headers):
        """Returns the page's text, and keeps its status and where it leads."""
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE)
        connection.request(method, path, body, {**self.headers(), **headers})
        response = connection.getresponse()
        page = html.unescape(response.read().decode())
        connection.close()
        self.status, self.location = response.status, response.headers["Location"]
        for cookie in response.headers.get_all("Set-Cookie", []):
            name, value = cookie.split(";")[0].split("=", 1)
            self.cookies[name] = value
        if found := re.search(r'name="csrf" value="(\w+)"', page):
            self.stamp = found[1]
        return page

    def get(self, path):
        return self.send("GET", path)

    def post(self, path, **fields):
        return self.send("POST", path, urlencode({"csrf": self.stamp, **fields}))

    def join(self, link):
        self.get(f"/join/{link}")
        self.post(f"/join/{link}")
        return self


def page_of(game, seat, leaf):
    return f"/c/{game.founded['campaign']}/{seat}/{leaf}"
