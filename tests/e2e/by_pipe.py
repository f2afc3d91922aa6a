"""A campaign whose mail comes by `cursus mail receive`."""

import itertools
import subprocess

from harness import PATIENCE, PROGRAM, SPRING, CursusTest

HOLD = "Army-1 holds."


class PipeTest(CursusTest):
    player = "rome@example.org"

    def setUp(self):
        super().setUp()
        self.serial = itertools.count()
        self.found(self.player)

    def found(self, player):
        self.game = self.new("--player", f"rome={player}", position={"turn": SPRING})
        self.private = self.game.founded["reply_to"]["rome"]

    def message(self, *headers, body=HOLD, sender=None, to=None, subject="Orders"):
        lines = [*headers, f"From: {sender or self.player}", f"To: {to or self.private}", f"Subject: {subject}"]
        head = "\n".join([*lines, f"Message-ID: <{next(self.serial)}@example.org>", "", ""])
        return head.encode() + (body if isinstance(body, bytes) else body.encode())

    def fate(self, *headers, **parts):
        command = [PROGRAM, "mail", "receive", "--db", self.database]
        done = subprocess.run(command, input=self.message(*headers, **parts), capture_output=True, timeout=PATIENCE)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout.decode().split(":")[0]

    def orders(self):
        """As "hold Army-1"."""
        sheet = self.game.get("rome", "/orders")
        return [f"{each['verb']} {each.get('force', '')}" for each in (row.get("order", row) for row in sheet["orders"])]


