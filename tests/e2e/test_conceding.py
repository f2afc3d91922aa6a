"""A concession reaches the other side by mail."""

from harness import CursusTest
from test_stale_answers import BATTLE


class ConcedingTest(CursusTest):
    def test_the_other_side_is_mailed_the_concession(self):
        game = self.new("--player=rome=rome@example.org", "--player=carthage=carthage@example.org", seed=1, position=BATTLE)
        game.act("carthage", "I concede the battle at Syracuse.")
        outbox = self.outbox()
        to_rome = " ".join([mail for mail in outbox if mail["to"] == "rome@example.org"][-1]["text"].split())
        self.assertIn("A concession by Carthage", to_rome)
        self.assertIn("report the table's result instead", to_rome)
        self.assertTrue(game.get("rome")["state"]["battles"][0]["report"]["conceded"])
        game.act("rome", "Confirm the result at Syracuse.")
        self.assertEqual(game.get("rome")["state"]["battles"], [])

    def test_a_report_cannot_say_that_the_other_side_conceded(self):
        game = self.new(position=BATTLE)
        report = {"verb": "report", "battle": "b1", "result": {"winner": "rome", "conceded": True}}
        answer = game.call("rome", "POST", "/actions", {"turn": game.turn(), "orders": [report]})
        self.assertRefused(answer, 400, "conceded")
