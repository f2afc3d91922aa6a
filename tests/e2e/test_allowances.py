"""No seat can fill the disk, and no export is too large to open."""

import os
import subprocess

from harness import PROGRAM, CursusTest, cursus
from visitor import Visitor, page_of

BATTLE = {
    "turn": "250bc-summer",
    "armies": [{"faction": faction, "name": "Army-1", "at": "bruttium", "cu": 1} for faction in ("rome", "carthage")],
    "battles": [{"id": "b1", "at": "bruttium", "attacker": "rome", "defender": "carthage"}],
}


class Allowances(CursusTest):
    def count(self, rows):
        return self.sql(f"SELECT count(*) FROM {rows}")[0][0]

    def test_orders_that_act_at_once(self):
        game = self.new(position=BATTLE)
        to_and_fro = [{"verb": "stand_in", "battle": "b1", "seat": seat} for seat in ("gaul", "ptolemy")] * 15
        for _ in range(7):
            answer = game.call("rome", "POST", "/actions", {"turn": BATTLE["turn"], "orders": to_and_fro}).ok()
        self.assertEqual((len(answer["orders"]), len(answer["problems"])), (20, 10))
        self.assertIn("200 orders that act at once", answer["problems"][0]["message"])
        self.assertEqual(self.count("journal"), 201)
        self.assertEqual(game.act("carthage", "Battle of Bruttium: Rome won.")["problems"], [])
        self.assertEqual(game.send("rome", "No orders.")["problems"], [])

    def test_mail_to_a_rival(self):
        game = self.new("--player", "carthage=cy@example.org", position=BATTLE)
        before = self.count("outbox")
        for _ in range(10):
            game.act("rome", "Gaul stands in for me at Bruttium.")
            game.act("rome", "I will fight the battle at Bruttium myself.")
        self.assertLessEqual(self.count("outbox WHERE due_at <= unixepoch() + 1800") - before, 5)
        self.assertEqual(sum(mail["text"].count("Rome took back") for mail in self.outbox()), 10)

    def test_the_coordinators_log(self):
        game = self.new(rules="second-punic-war")
        for number in range(301):
            named = {"seat": "rome", "address": "ann@example.org", "name": f"Ann {number}", "reason": "A slip"}
            answer = game.call("coordinator", "POST", "/powers/address", named)
        self.assertRefused(answer, 429, "300 entries in a day")
        self.assertEqual(self.count("journal"), 301)

    def test_letters_over_many_days(self):
        game = self.new()
        for number in range(257):
            answer = game.call("rome", "POST", "/letters", {"to": ["gaul"], "text": "x" * 16384})
            if number % 100 == 99:
                self.sql("UPDATE letters SET sent_at = sent_at - 90000")
        self.assertRefused(answer, 413, "4 MB")
        self.assertEqual(self.count("letters"), 256)

    def test_letters_in_a_solo_game(self):
        visitor = Visitor(self.server)
        visitor.get("/solo")
        visitor.post("/solo", faction="rome")
        letters = visitor.location.replace("/orders", "/letters")
        for number in range(11):
            page = visitor.post(letters, to="gaul", text=f"Letter {number}")
        self.assertIn("keeps 10 letters", page)

    def test_browsers_and_links(self):
        game = self.new(rules="second-punic-war")
        for _ in range(103):
            browser = Visitor(self.server).join(game.tokens["rome"])
        self.assertEqual(self.count("browsers"), 100)
        for _ in range(200):
            page = browser.post(page_of(game, "rome", "seat/link"), again=os.urandom(4).hex())
        self.assertIn("200 personal links", page)
        self.assertEqual(self.count("tokens WHERE seat = 'rome'"), 200)

    def test_mail_and_mailed_links(self):
        game = self.new("--player", "rome=ann@example.org", rules="second-punic-war")
        self.sql(
            "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 300) "
            "INSERT INTO inbox (fingerprint, arrived_at, sender, fate, why, campaign, seat, generation, message_id, subject, text) "
            "SELECT i, 0, '', 'taken', '', id, 'rome', 1, '', '', 'old' FROM n, campaigns"
        )
        self.sql(
            "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 300) "
            "INSERT INTO tokens (hash, campaign, seat, issued_at, mailed) SELECT i, id, 'rome', i, 1 FROM n, campaigns"
        )
        message = f"From: ann@example.org\nTo: {game.founded['reply_to']['rome']}\n\nSend my link\n"
        subprocess.run([PROGRAM, "mail", "receive", "--db", self.database], input=message, text=True, check=True, capture_output=True)
        self.assertEqual((self.count("inbox"), self.count("inbox WHERE text != ''")), (301, 200))
        self.assertEqual(self.count("tokens WHERE mailed"), 100)
        game.get("rome")


class Exports(CursusTest):
    def test_only_what_is_no_export_is_too_large(self):
        # A hole in a file costs no disk, and its zeros are found before any slow parsing.
        file = self.write("huge.json", '{\n "campaign": ')
        os.truncate(file, 513 << 20)
        self.assertIn("NUL byte", cursus("import", "--db", self.database, file).stderr)
        self.assertIn("too large", cursus("import", "--db", self.database, "/dev/zero").stderr)
