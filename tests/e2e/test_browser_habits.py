"""What browsers send, and how long they keep a cookie."""

import http.client
import re

from harness import PATIENCE, CursusTest


class Browser(CursusTest):
    def setUp(self):
        super().setUp()
        self.game = self.new()
        self.jar = {}

    def visit(self, path, form=None, headers=None):
        """The status, the page, and the cookies that it sets."""
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE)
        self.addCleanup(connection.close)
        cookies = "; ".join(f"{name}={value}" for name, value in self.jar.items())
        connection.request("POST" if form else "GET", path, form, {"Accept": "text/html", "Cookie": cookies, **(headers or {})})
        response = connection.getresponse()
        given = dict(line.split("=", 1) for line in response.headers.get_all("Set-Cookie", []))
        self.jar.update({name: value.split(";")[0] for name, value in given.items()})
        return response.status, response.read().decode(), given

    def test_opening_a_page_renews_the_key_of_a_browser_that_is_signed_in(self):
        link = "/join/" + self.game.tokens["rome"]
        _, page, given = self.visit(link)
        self.assertNotIn("cursus", given)
        first = self.visit(link, "csrf=" + re.search(r'name="csrf" value="(\w+)"', page)[1])[2]["cursus"]
        seat = f"/c/{self.game.founded['campaign']}/rome/seat"
        self.assertEqual(self.visit(seat)[2].get("cursus"), first)
        self.assertNotIn("cursus", self.visit(seat, headers={"Sec-Fetch-Mode": "cors"})[2])

    def test_an_address_may_hold_what_browsers_do_not_escape(self):
        for query in ("a[]=1", "utm=[club]", "q={a|b}^`\\", "off=100%"):
            self.assertEqual(self.visit("/?" + query)[0], 200, query)
        status, page, _ = self.visit("/[nowhere]")
        self.assertEqual(status, 404)
        self.assertIn("<html", page)
