"""`cursus mail outbox`, and the coordinator's routes for mail."""

import re

from harness import SPRING, CursusTest, cursus


class Outbox(CursusTest):
    def club(self, *flags):
        return self.new("--player", "rome=rome@example.org", *flags, position={"turn": SPRING}, seed=1)

    def test_it_lists_what_is_unsent_oldest_first_and_changes_nothing(self):
        game = self.club()
        invitations = self.outbox()
        game.send("rome", "Army-1 attacks Bruttium.")
        game.resolve()
        stored = self.everything_stored()
        mails = self.outbox()
        self.assertEqual([(mail["to"], mail["kind"]) for mail in mails],
                         [("rome@example.org", "invitation"), ("rome@example.org", "results")])
        self.assertEqual(mails[:1], invitations)
        self.assertEqual(mails[1]["reply_to"], game.founded["reply_to"]["rome"])
        self.assertIn("Bruttium", mails[1]["text"])
        self.assertIn("Bruttium", mails[1]["html"])
        self.assertIn("Subject: " + mails[1]["subject"], cursus("mail", "outbox", "--db", self.database).stdout)
        self.assertEqual(self.everything_stored(), stored)

    def test_an_invitations_link_is_a_token_of_its_seat_and_is_not_stored(self):
        game = self.club()
        token = re.search(r"/join/(\w+)", self.outbox()[0]["text"])[1]
        self.assertEqual(self.server.request("GET", game.path, token).ok()["you"], "rome")
        self.assertNotIn(token, "".join(self.everything_stored()))

    def test_a_missing_database_is_not_created(self):
        done = cursus("mail", "outbox", "--db", self.database, "--json")
        self.assertEqual((done.returncode, done.stdout, self.database.exists()), (2, "", False))

    def test_the_digest_goes_to_the_address_that_the_coordinator_sets(self):
        game = self.club()
        self.assertRefused(game.call("coordinator", "PUT", "/mail/digest", {"address": "club"}), 422, "not a mail")
        state = game.call("coordinator", "PUT", "/mail/digest", {"address": "club@example.org"}).ok()
        self.assertEqual(state, {"sends": False, "troubles": [], "stuck": [], "digest": "club@example.org"})
        game.resolve()
        self.assertEqual([mail["reply_to"] for mail in self.outbox() if mail["to"] == "club@example.org"], [None])
        game.call("coordinator", "PUT", "/mail/digest", {"address": ""}).ok()
        self.assertEqual({mail["to"] for mail in self.outbox()}, {"rome@example.org"})

    def test_stuck_mail_is_shown_without_its_content_and_can_be_tried_again(self):
        game = self.club()
        self.sql("UPDATE outbox SET state = 'failed', attempts = 1, reason = '550 No such user'")
        [stuck] = game.get("coordinator", "/mail")["stuck"]
        del stuck["since"]
        self.assertEqual(stuck, {"seat": "rome", "address": "rome@example.org", "state": "failed", "count": 1,
                                 "reason": "550 No such user"})
        self.assertEqual(game.call("coordinator", "POST", "/mail/retry", {"seat": "rome"}).ok()["stuck"], [])
        self.assertEqual(self.outbox()[0]["state"], "waiting")
