"""One seat's costly calls hold up nobody else. The order in which answers come is judged, and never their time."""

import http.client
import json
import select

from harness import PATIENCE, SPRING, CursusTest
from visitor import Visitor, page_of


class Fairness(CursusTest):
    def setUp(self):
        super().setUp()
        self.other = self.new(position={"turn": SPRING})
        self.other.get("rome")

    def start(self, method, path, headers, body=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE)
        self.addCleanup(connection.close)
        connection.request(method, path, body, headers)
        return connection

    def assertOvertakes(self, flood, call):
        def answered():
            return len(select.select([each.sock for each in flood], [], [], 0)[0])

        before = answered()
        self.assertEqual(call().status, 200)
        self.assertLessEqual(answered() - before, 3)

    def assertHoldsUpNobody(self, flood):
        sheet = {"turn": SPRING, "text": "No orders."}
        self.assertOvertakes(flood, lambda: self.server.request("GET", "/healthz"))
        self.assertOvertakes(flood, lambda: self.other.call("rome", "GET", "/news"))
        self.assertOvertakes(flood, lambda: self.other.call("rome", "PUT", "/orders", sheet))
        self.assertEqual(flood[0].getresponse().status, 200)

    def test_twelve_maps_from_a_solo_game(self):
        visitor = Visitor(self.server)
        visitor.get("/solo")
        visitor.post("/solo", faction="rome")
        picture = visitor.location.replace("/orders", "/map.png")
        self.assertHoldsUpNobody([self.start("GET", picture, visitor.headers()) for _ in range(12)])

    def test_thirty_maps_from_as_many_browsers_of_one_seat(self):
        game = self.new()
        browsers = [Visitor(self.server).join(game.tokens["rome"]) for _ in range(30)]
        picture = page_of(game, "rome", "map.png")
        self.assertHoldsUpNobody([self.start("GET", picture, browser.headers()) for browser in browsers])

    def test_thirty_long_texts(self):
        game = self.new(position={"turn": SPRING})
        game.get("rome")
        body = json.dumps({"turn": SPRING, "text": "Army-1 atacks Brutium with Army-2 and.\n" * 180})
        token = {"Authorization": f"Bearer {game.tokens['rome']}"}
        self.assertHoldsUpNobody([self.start("POST", game.path + "/actions", token, body) for _ in range(30)])
