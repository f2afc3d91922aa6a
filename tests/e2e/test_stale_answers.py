"""A reply by mail answers what the mail that it replies to had asked."""

import itertools
import json
import subprocess

from harness import PATIENCE, PROGRAM, ROOT, CursusTest
from powers import use
from test_rome_expands import POSITION

BATTLE = json.loads((ROOT / "tests/games/map_campaign/reader/positions/battle.json").read_text())


class StaleAnswersTest(CursusTest):
    numbers = itertools.count()

    def start(self, players, **more):
        self.game = self.new(*(f"--player={seat}={seat}@example.org" for seat in players), seed=1, **more)
        return self.game

    def mails(self, seat):
        return [{**mail, "text": " ".join(mail["text"].split())} for mail in self.outbox() if mail["to"] == f"{seat}@example.org"]

    def last_with(self, seat, words):
        return [mail for mail in self.mails(seat) if words in mail["text"]][-1]

    def mail(self, seat, text, answers=None, sender=None):
        """Returns the mails that answer it."""
        name = f"{next(self.numbers)}@example.org"
        headers = f"From: {sender or seat}@example.org\nTo: {self.game.founded['reply_to'][seat]}\nMessage-ID: <{name}>\n"
        if answers:
            headers += f"In-Reply-To: {answers['message_id']}\n"
        command = [PROGRAM, "mail", "receive", "--db", self.database]
        done = subprocess.run(command, input=f"{headers}\n{text}\n", capture_output=True, text=True, timeout=PATIENCE)
        self.assertEqual(done.returncode, 0, done.stderr)
        return [mail for mail in self.mails(seat) if name in (mail["in_reply_to"] or "")]

    def battles(self):
        return self.game.get("coordinator")["state"]["battles"]

    def report_twice(self, forgotten=False):
        """Returns Carthage's mail of the first report, which is undone."""
        game = self.start(["rome", "carthage"], position=BATTLE)
        game.act("rome", "Battle of Syracuse: Rome won. Carthage lost one Infantry.")
        first = self.last_with("carthage", "Is this the result")
        self.sql("DELETE FROM outbox" if forgotten else "UPDATE outbox SET state = 'sent'")
        use(game, "undo", entry=game.get("coordinator", "/entries")["entries"][0]["entry"])
        game.act("rome", "Battle of Syracuse: Rome won. Carthage lost two Infantry.")
        return first

    def test_confirm_in_reply_to_an_earlier_report_is_left_out_and_the_rest_is_taken(self):
        first = self.report_twice()
        answers = self.mail("carthage", "Confirm the result at Syracuse.\nNo orders.", first)
        self.assertEqual(len(self.battles()), 1)
        self.assertIn("Your answer was not applied", answers[0]["text"])
        self.assertIn("Is this the result", answers[0]["text"])
        self.assertEqual(self.game.get("carthage", "/orders")["revision"], 1)

        self.mail("carthage", "Confirm the result at Syracuse.", answers[0])
        self.assertEqual(self.battles(), [])

    def test_a_stale_reply_from_another_address_is_not_held_for_a_later_report(self):
        answers = self.mail("carthage", "Confirm the result at Syracuse.", self.report_twice(), sender="work")
        self.assertEqual(["Your answer was not applied" in mail["text"] for mail in answers], [True])

    def test_nor_is_it_taken_once_the_earlier_mail_has_left_the_outbox(self):
        self.mail("carthage", "Confirm the result at Syracuse.", self.report_twice(forgotten=True))
        self.assertEqual(len(self.battles()), 1)

    def test_a_mail_that_names_no_report_confirms_the_one_that_is_in(self):
        self.report_twice()
        self.mail("carthage", "Confirm the result at Syracuse.")
        self.assertEqual(self.battles(), [])

    def test_a_reply_accepts_no_date_but_the_one_that_it_was_offered(self):
        game = self.start(["rome", "carthage"], position=BATTLE)
        game.act("rome", "Propose tomorrow.")
        first = self.last_with("carthage", "Rome proposes")
        self.sql("UPDATE outbox SET state = 'sent'")
        game.act("rome", "Propose the day after tomorrow.")
        answers = self.mail("carthage", "Accept the date.", first)
        self.assertNotIn("date", self.battles()[0])
        self.mail("carthage", "Accept the date.", answers[0])
        self.assertIn("date", self.battles()[0])

    def rome_expands_report(self):
        game = self.start(["egypt"], rules="rome-expands", position=POSITION)
        for nation, text in [("syria", "Attack Egypt"), ("egypt", "Give battle"), ("pontus", "Hold")]:
            game.act(nation, text)
        game.act("syria", "We won, we lost 1, they lost 2")
        return self.last_with("egypt", "Does Egypt confirm it?")

    def test_rome_expands_does_not_take_a_reply_to_an_earlier_report(self):
        first = self.rome_expands_report()
        self.game.act("syria", "We won, we lost 0, they lost 6")
        answers = self.mail("egypt", "Confirm", first)
        self.assertEqual(len(self.battles()), 1)
        self.assertRegex(answers[0]["text"], "not applied.*lost 6")

    def test_what_another_seat_does_meanwhile_makes_no_reply_stale(self):
        first = self.rome_expands_report()
        self.game.act("pontus", "Always give battle")
        self.mail("egypt", "Confirm", first)
        self.assertEqual(self.game.turn(), "year-1-summer")

    def test_one_result_that_both_players_mail_is_recorded_once(self):
        game = self.start(["rome", "carthage"], rules="second-punic-war")
        self.mail("rome", "Carthage won 6 to 2.")
        second = game.turn()
        answers = self.mail("carthage", "We won 6 to 2.")
        self.assertEqual(game.turn(), second)
        self.assertIn("The same was entered for Ticinus", answers[0]["text"])

        self.mail("carthage", "We won 6 to 2.", answers[0])
        self.assertNotEqual(game.turn(), second)
