"""A battle's date: by mail, in the club's time zone, in the feed and in an export. And what the bot answers."""

import datetime
import json
import zoneinfo

from by_pipe import PipeTest
from harness import SPRING, cursus
from powers import use
from test_rome_expands import POSITION
from test_stale_answers import BATTLE


class FixturesTest(PipeTest):
    def found(self, player, *flags):
        seats = [f"--player=rome={player}", "--player=carthage=carthage@example.org"]
        self.game = self.new(*seats, *flags, position=BATTLE, seed=1)
        self.private = self.game.founded["reply_to"]["rome"]

    def battle(self):
        return self.game.get("coordinator")["state"]["battles"][0]

    def last_mail(self, address):
        return " ".join([mail for mail in self.outbox() if mail["to"] == address][-1]["text"].split())

    def test_a_question_by_mail_is_a_proposal_that_reaches_the_opponent(self):
        self.found(self.player, "--option", "timezone=UTC")
        sheet = self.last_mail(self.player)
        for words in ["You fight Carthage.", "Propose Thursday for the battle at Syracuse.", "Put off the battle", "I concede"]:
            self.assertIn(words, sheet)
        day = datetime.datetime.now(datetime.UTC).date() + datetime.timedelta(days=9)
        self.fate(body=f"Hi all\n\nCan you do {day:%A} the {day.day}th?\n\nCheers\nAnna")
        self.assertIn(f"Rome proposes {day:%A} {day.day} {day:%B %Y}", self.last_mail("carthage@example.org"))
        self.assertNotIn("date", self.battle())
        self.game.act("carthage", "Accept the date.")
        self.game.resolve()
        self.assertEqual(self.battle()["date"], day.isoformat())
        asked = self.game.call("carthage", "PATCH", "/orders", {"turn": self.game.turn(), "text": "When is my battle?"}).ok()
        self.assertIn(f"to be fought on {day:%A} {day.day}", asked["answers"][0]["text"])
        self.fate(body="Propose yesterday for the battle at Syracuse.", subject="Again")
        self.assertIn("has passed", self.last_mail(self.player))

    def test_an_order_that_seems_to_name_a_day_proposes_none(self):
        self.found(self.player)
        for text in ["Let's build a temple tomorrow.", "Let's march 2 to Umbria.", "Let's attack Umbria today."]:
            receipt = self.game.call("rome", "PATCH", "/orders", {"turn": self.game.turn(), "text": text})
            self.assertNotIn("fixture", self.battle())
            self.assertNotRegex(json.dumps(receipt.json), "You propose|is too late|has passed")

    def test_a_day_is_the_clubs_and_replays_as_the_same(self):
        # At any hour one of these is on another day than UTC.
        for zone in ["Pacific/Kiritimati", "Pacific/Pago_Pago"]:
            self.found(self.player, "--option", f"timezone={zone}")
            before = datetime.datetime.now(zoneinfo.ZoneInfo(zone)).date()
            self.game.act("rome", "How about tomorrow?")
            self.game.act("carthage", "Accept the date.")
            today = datetime.date.fromisoformat(self.battle()["date"]) - datetime.timedelta(days=1)
            self.assertIn(today, [before, datetime.datetime.now(zoneinfo.ZoneInfo(zone)).date()])
            use(self.game, "end")
            verdict = cursus("verify", self.write("export.json", self.game.call("coordinator", "GET", "/export").body))
            self.assertEqual(verdict.returncode, 0, verdict.stdout + verdict.stderr)

    def test_the_bot_confirms_a_report_only_once_it_has_its_losses(self):
        self.game = self.new("--bot", "carthage", position=BATTLE)
        receipt = self.game.act("rome", "We won at Syracuse.")
        self.assertIn("What did each side lose?", json.dumps(receipt))
        self.assertEqual(self.battle()["status"], "reported")
        self.game.act("rome", "No losses.")
        self.assertEqual(self.game.get("rome")["state"]["battles"], [])

    def test_so_does_the_bot_of_rome_expands(self):
        game = self.new("--bot", "egypt", rules="rome-expands", seed=1, position={
            "turn": "year-1-spring", "neutral": POSITION["neutral"], "armies": [{"faction": "syria", "at": "egypt"}],
            "battles": [{"attacker": "syria", "defender": "egypt", "at": "egypt"}],
        })
        game.act("syria", "We won.")
        self.assertEqual(len(game.get("syria")["state"]["battles"]), 1)
        game.act("syria", "We lost 1, they lost 4.")
        self.assertEqual(game.get("syria")["state"]["battles"], [])

    def test_the_bot_declines_a_raid(self):
        self.game = self.new("--bot", "gaul", "--preset", "club", position={"turn": SPRING})
        self.game.act("rome", "Challenge Gaul to a raid.")
        self.assertNotIn("raids", self.game.get("rome")["state"])
