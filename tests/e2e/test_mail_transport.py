"""Mail servers that are down, slow, rebuilt or difficult."""

import datetime
import time

from by_mail import MailTest, address_of, text_of
from harness import SPRING, cursus
from mail_servers import PASSWORD, eventually

HOLD = "Army-1 holds."
SUMMER = "250bc-summer"


class TwoPlayers(MailTest):
    def begin(self):
        self.found(players=["rome", "gaul"], position={"turn": SPRING})

    def through_a_tap(self, name):
        tap = self.town.tap(getattr(self, name))
        self.settings = self.town.settings(**{name: {"port": tap.port}})
        return tap

    def assertResolvedWithOrdersOf(self, *factions):
        ((sheets,),) = self.sql(
            "SELECT decompressed(body) -> '$.input.sheets' FROM journal WHERE decompressed(body) ->> 'kind' = 'resolution'"
        )
        self.assertEqual([faction for faction in ("rome", "gaul") if f'"{faction}":' in sheets], list(factions))


class Founding(MailTest):
    def test_the_invitation_comes_before_the_news_of_the_bots(self):
        self.found("--bot", "indo-egyptians", players=["rome"])
        news = self.smtp.await_mail(address_of("rome"), "log")
        self.assertIn("You play Rome", self.smtp.mail_for(address_of("rome"))[0]["Subject"])
        self.assertIn("The bot plays Indo-Egyptians.", text_of(news))


class Sending(TwoPlayers):
    def test_mail_waits_while_the_server_is_down_and_the_desk_says_why(self):
        self.begin()
        self.smtp.stop()
        sent = self.orders("rome", HOLD)
        self.imap.deliver(sent)
        self.await_desk("Nothing answers at the SMTP server")
        self.game.resolve()
        self.assertResolvedWithOrdersOf("rome")
        self.smtp.start()
        for faction in ("rome", "gaul"):
            self.results(faction, SUMMER)
        self.await_desk("No mail could be sent", shown=False)

    def test_one_connection_carries_many_mails(self):
        self.found()
        self.assertEqual(self.smtp.sign_ins, 2, "one to try the password at the start, and one for eight mails")

    def test_a_refused_mail_holds_up_no_other_and_goes_again_if_that_may_help(self):
        self.smtp.refusals = {"rome": "550 5.1.1 No such user", "carthage": "451 4.7.1 Greylisted"}
        self.game = self.new(*(f"--player={faction}={address_of(faction)}" for faction in ("rome", "carthage", "gaul")))
        self.smtp.await_mail(address_of("gaul"))
        self.await_desk("No such user")
        eventually(lambda: self.sql("SELECT 1 FROM outbox WHERE reason LIKE '%Greylisted%'"))
        self.smtp.refusals = {}
        self.smtp.await_mail(address_of("carthage"))
        self.assertEqual(self.sql("SELECT state FROM outbox WHERE seat = 'rome'"), [("failed",)])

    def test_a_wrong_password_loses_nothing_and_is_mended_without_a_restart(self):
        self.town.password_file.write_text("last year's")
        self.game = self.new(f"--player=rome={address_of('rome')}")
        self.await_desk("did not accept the password")
        self.town.password_file.write_text(PASSWORD)
        self.smtp.await_mail(address_of("rome"))

    def test_it_stops_while_both_servers_hang(self):
        taps = {"imap": self.town.tap(self.imap), "smtp": self.town.tap(self.smtp)}
        # Longer than the harness waits for it to stop.
        ports = {name: {"port": tap.port} for name, tap in taps.items()}
        self.settings = self.town.settings(mail={"timeout_seconds": 600}, **ports)
        self.game = self.new()
        for imap_word, smtp_word in [(b"* OK", b"220 "), (b"SELECT", b"RCPT"), (b"DONE", b"\r\n.\r\n")]:
            self.server.stop()
            hanging = set()
            for tap, word in [(taps["imap"], imap_word), (taps["smtp"], smtp_word)]:
                tap.stop()
                tap.watch = lambda data, _, word=word: (hanging.add(word) or b"") if word in data or word in hanging else data
                tap.start()
            self.server.start()
            self.new(f"--player=rome={address_of('rome')}")
            eventually(lambda: len(hanging) == 2)
            self.assertEqual(self.server.stop(), 0)
            self.server.start()
        self.assertEqual(self.sql("SELECT DISTINCT state FROM outbox"), [("waiting",)])

    def test_a_server_with_no_settings_file_uses_those_in_the_database(self):
        self.begin()
        self.server.command = self.server.command[: self.server.command.index("--config")]
        self.server.restart()
        sent = self.orders("rome", HOLD)
        self.smtp.submit(sent)
        self.receipt(sent)


class Fetching(TwoPlayers):
    def test_new_mail_is_noticed_between_polls_and_marked_as_seen(self):
        self.settings = self.town.settings(imap={"poll_seconds": 600})
        self.begin()
        for faction in ("rome", "gaul"):
            self.receipt(self.send(faction))
        eventually(lambda: len(self.imap.search("SEEN")) == 2)

    def test_old_mail_is_left_alone_at_first_contact(self):
        for number in range(1200):
            self.imap.deliver(f"Subject: old {number}\r\n\r\n".encode(), arrived=time.time() - 86400)
        self.imap.deliver(b"From: a@elsewhere.example\r\nSubject: recent\r\n\r\nHello.\r\n", arrived=time.time() - 60)
        self.begin()
        self.receipt(self.send("rome"))
        self.assertEqual(self.sql("SELECT count(*) FROM inbox"), [(2,)])
        self.assertEqual(len(self.imap.search("UNSEEN BEFORE 1-Jan-2100 SUBJECT old")), 1200)

    def test_a_rebuilt_mailbox_loses_nothing_and_repeats_nothing(self):
        self.begin()
        self.receipt(self.send("rome"))
        self.imap.stop()
        waiting = self.send("gaul")
        self.imap.renumber()
        self.imap.start()
        self.receipt(waiting)
        self.receipt(self.send("gaul", "Army-2 holds."))
        self.assertIn("was rebuilt", self.server.log.read_text())
        self.assertEqual([self.revision("rome"), self.revision("gaul")], [1, 2])

    def test_an_oversized_mail_is_answered_without_being_fetched(self):
        tap, sizes = self.through_a_tap("imap"), []
        tap.watch = lambda data, _: sizes.append(len(data)) or data
        self.begin()
        huge = self.orders("rome", HOLD)
        self.imap.deliver(bytes(huge) + (b"x" * 998 + b"\r\n") * 27_000)
        self.receipt(self.send("gaul"))
        self.assertIn("too large", self.receipt(huge))
        self.assertEqual(self.revision("rome"), 0)
        self.assertLess(sum(sizes), 1_000_000)

    def test_no_message_blocks_those_behind_it(self):
        self.begin()
        self.imap.stop()
        for rubbish in [b"", bytes(range(256)) * 99, b"Subject: x\r\n\r\nc7 OK done\r\n* BYE {9}\r\n", b"x" * 2_000_000]:
            self.imap.deliver(rubbish)
        self.send("rome", mode=0)  # Dovecot cannot read it
        behind = self.send("gaul")
        self.imap.start()
        self.receipt(behind)
        self.await_desk("could not be read, and is still there")
        self.assertEqual(len(self.imap.search("FLAGGED")), 1)
        self.assertEqual(self.sql("SELECT count(*) FROM inbox"), [(5,)])

    def test_a_server_that_hands_over_nothing_for_a_while_loses_nothing(self):
        tap, cuts = self.through_a_tap("imap"), []
        self.begin()
        tap.watch = lambda data, _: cuts.append(data) if b"BODY.PEEK" in data else data
        sent = [self.send("rome"), self.send("gaul")]
        while len(cuts) < 6:
            self.assertRefused(self.game.call("coordinator", "POST", "/resolve", {"turn": SPRING}), 409, "mailbox")
        tap.watch = lambda data, _: data
        self.game.resolve()
        self.assertResolvedWithOrdersOf("rome", "gaul")
        self.assertEqual(len(sent), len(self.imap.search("SEEN")))

    def test_a_message_that_has_crashed_the_program_three_times_is_passed_over(self):
        self.begin()
        self.receipt(self.send("gaul"))
        self.server.stop()
        self.sql("UPDATE settings SET value = json_set(value, '$.begun', 3) WHERE key = 'mail.in.bookmark'")
        self.send("rome")
        behind = self.send("gaul", "Army-2 holds.")
        self.server.start()
        self.receipt(behind)
        self.assertEqual(self.revision("rome"), 0)
        self.await_desk("failed each time")


class Resolving(TwoPlayers):
    def test_the_coordinator_resolves_with_mail_that_no_poll_has_seen(self):
        tap = self.through_a_tap("imap")
        tap.watch = lambda data, _: data.replace(b" IDLE", b"")
        self.settings = self.settings.replace("poll_seconds = 1", "poll_seconds = 600")
        self.begin()
        self.imap.deliver(self.orders("rome", HOLD))
        self.game.resolve()
        self.assertResolvedWithOrdersOf("rome")

    def test_the_coordinator_must_force_it_while_the_mailbox_is_down(self):
        self.begin()
        self.imap.stop()
        late = self.orders("rome", HOLD)
        self.imap.deliver(late)
        refused = self.game.call("coordinator", "POST", "/resolve", {"turn": SPRING})
        self.assertRefused(refused, 409, "Nothing answers at the IMAP server")
        self.game.resolve(force=True)
        self.imap.start()
        self.assertIn("Spring", self.receipt(late))
        self.assertEqual(self.revision("rome"), 0, "it is not an order for the summer")

    def test_a_deadline_waits_for_the_mailbox_and_mail_that_came_in_time_counts(self):
        self.begin()
        self.imap.stop()
        self.imap.deliver(self.orders("rome", HOLD))
        for seconds in (2, 5, 20):  # it must still be to come when the command gets to run
            due = datetime.datetime.now(datetime.timezone.utc) + datetime.timedelta(seconds=seconds)
            flags = ["--campaign", self.game.founded["campaign"], "--option", "at_deadline=resolve"]
            done = cursus("calendar", "--db", self.database, *flags, "--due", f"{due:%Y-%m-%dT%H:%M:%SZ}")
            if done.returncode == 0:
                break
        self.assertEqual(done.returncode, 0, done.stderr)
        eventually(lambda: self.sql("SELECT 1 FROM calendars WHERE wake_for_mail IS NOT NULL"), "the deadline")
        self.await_desk("The mailbox has been out of reach")
        self.assertEqual(self.game.turn(), SPRING)
        self.imap.start()
        self.results("rome", SUMMER)
        self.assertResolvedWithOrdersOf("rome")
