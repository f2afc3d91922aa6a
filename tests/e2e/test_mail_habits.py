"""Mail servers that file orders as junk, answer slowly or decline a listing, and what lists and phones need."""

import asyncio
import re
import subprocess
import time
from urllib.parse import parse_qs, urlsplit

from by_mail import MailTest, address_of, text_of
from harness import FACTIONS, PATIENCE, PROGRAM, SPRING, cursus
from mail_servers import eventually

HOLD = "Army-1 holds."
JUNK = "Unerbeten"
WITH_JUNK = f"namespace inbox {{\n inbox = yes\n mailbox {JUNK} {{\n  special_use = \\Junk\n  auto = create\n }}\n}}\n"


class Habits(MailTest):
    def begin(self, *flags, **more):
        self.found(*flags, players=["rome", "gaul"], position={"turn": SPRING}, **more)

    def mark_a_junk_folder(self):
        self.imap.stop()
        with (self.imap.folder / "dovecot.conf").open("a") as settings:
            settings.write(WITH_JUNK)
        self.imap.start()


class Fetching(Habits):
    def test_junk_is_read_for_mail_to_a_private_address_alone(self):
        self.mark_a_junk_folder()
        self.begin()
        forged = self.orders("gaul", HOLD)
        forged.replace_header("To", "orders@club.example")
        self.imap.deliver(forged, folder=JUNK)
        self.send("rome", folder=JUNK)
        self.game.resolve()
        self.assertEqual(self.sql("SELECT seat, fate FROM inbox"), [("rome", "taken")])

    def test_a_folder_called_spam_is_read_once_and_in_order_with_the_rest(self):
        self.begin()
        self.server.stop()
        self.send("rome", arrived=time.time())
        self.send("rome", "Army-1 recruits 2 CU.", arrived=time.time() + 1, folder="Spam")
        last = self.send("rome", "Army-1 recruits 1 CU.", arrived=time.time() + 2)
        time.sleep(2)  # no mail counts as arriving later than now
        self.server.start()
        self.receipt(last)
        self.server.restart()
        self.receipt(self.send("gaul"))
        texts = [text for (text,) in self.sql("SELECT text FROM inbox WHERE seat = 'rome' ORDER BY id")]
        self.assertEqual(texts, [HOLD, "Army-1 recruits 2 CU.", "Army-1 recruits 1 CU."])

    def test_a_message_that_the_server_will_not_list_blocks_no_other(self):
        def decline_the_first(data, from_client):
            return re.sub(rb"UID FETCH 1[: ].*", b"STATUS Nowhere (MESSAGES)\r", data) if from_client else data

        tap = self.town.tap(self.imap)
        tap.watch = decline_the_first
        self.settings = self.town.settings(imap={"port": tap.port})
        self.begin()
        self.send("rome")
        self.receipt(self.send("gaul"))
        self.await_desk("could not be read, and is still there")


class Sending(Habits):
    def invite(self, *factions):
        self.game = self.new(*(f"--player={faction}={address_of(faction)}" for faction in factions))

    def states(self):
        settled = "SELECT seat, state FROM outbox WHERE (SELECT min(attempts > 0 OR state = 'sent') FROM outbox)"
        return dict(eventually(lambda: self.sql(settled)))

    def test_a_server_that_is_slow_after_the_final_dot_gets_one_copy(self):
        take = self.smtp.handle_DATA

        async def scan(*talk):
            answer = await take(*talk)
            await asyncio.sleep(4)
            return answer

        self.smtp.handle_DATA = scan
        self.settings = self.town.settings(mail={"timeout_seconds": 2})
        self.invite("rome")
        self.assertEqual(self.states(), {"rome": "sent"})
        self.assertEqual(len(self.smtp.received), 1)

    def test_a_server_that_never_answers_the_final_dot_gets_two(self):
        take = self.smtp.handle_DATA

        async def hang_up(server, *talk):
            await take(server, *talk)
            server.transport.abort()

        self.smtp.handle_DATA = hang_up
        self.invite("rome")
        self.await_desk("It may have arrived")
        self.assertEqual((self.states(), len(self.smtp.received)), ({"rome": "failed"}, 2))

    def test_what_cannot_pass_fails_with_its_whole_reason(self):
        self.smtp.refusals = {
            "rome": "550-5.2.1 The account that you tried\r\n550-5.2.1 to reach is\r\n550 5.2.1 disabled.",
            "gaul": "552 5.2.3 Too large",
            "carthage": "552 5.2.2 Full",
        }
        self.invite("rome", "gaul", "carthage")
        self.assertEqual(self.states(), {"rome": "failed", "gaul": "failed", "carthage": "waiting"})
        self.assertIn("550 5.2.1 The account that you tried to reach is disabled.", self.desk())

    def test_an_international_domain_is_sent_in_ascii(self):
        self.new("--player=rome=ann@bücher.example")
        self.assertIn("ann@xn--bcher-kva.example", self.smtp.await_mail("ann@xn--bcher-kva.example")["To"])

    def test_each_map_has_a_content_id_of_its_own(self):
        self.begin()
        names = set()
        for mail in self.invitations.values():
            (name,) = [part["Content-ID"].strip("<>") for part in mail.walk() if part["Content-ID"]]
            self.assertIn(f'src="cid:{name}"', mail.get_body(["html"]).get_content())
            names.add(name)
        self.assertEqual(len(names), 2)

    def test_a_name_that_looks_encoded_stays_as_it_was_typed(self):
        name = "Märe =?utf-8?q?Won?="
        self.begin(name=name)
        mail = self.invitations["rome"]
        self.assertRegex(mail["Subject"], rf"^\[{re.escape(name)}\] .* You play Rome \({SPRING}\)$")
        self.assertEqual([mail[header].addresses[0].display_name for header in ("From", "Reply-To")], [name] * 2)
        self.receipt(self.send("rome"))

    def test_the_digest_passes_a_list_and_links_to_the_map(self):
        self.game = self.new("--option", "digest=club@lists.example", *(f"--bot={each}" for each in FACTIONS[1:]), seed=1)
        self.game.resolve()
        digest = self.smtp.await_mail("club@lists.example")
        self.assertIsNone(digest["Auto-Submitted"])
        self.assertLess(len(bytes(digest)), 38_000)
        self.assertIn("Standings", text_of(digest))
        self.assertIn("/spectator/map", text_of(digest))
        self.assertRegex(text_of(digest), r"/join/\w+\.spectator\.\w{32}")


class SettingUp(Habits):
    def check(self, deliver):
        self.smtp.deliver = deliver
        return cursus("mail", "check", "--config", self.write("c.toml", self.settings), "--db", self.database, "--wait", 20)

    def stamping(self, header):
        return self.check(lambda to, message: self.town.deliver(to, header + b"\r\n" + message))

    def test_the_test_mail_is_judged_as_a_players(self):
        for header in (b"X-Apple-Action: WL/INBOX", b"List-Id: <club.example>", b"Auto-Submitted: auto-forwarded"):
            self.assertEqual(self.stamping(header).returncode, 0, header)
        self.assertRegex(self.stamping(b"Precedence: junk").stdout, "WRONG .*the header precedence")
        self.assertRegex(self.stamping(b"Content-Type: message/rfc822").stdout, "WRONG .*no order would be read")

    def test_a_test_mail_that_is_piped_is_judged_too(self):
        def pipe(to, message):
            subprocess.run([PROGRAM, "mail", "receive", "--db", self.database], input=b"Return-Path: <>\r\n" + message, capture_output=True)

        self.settings = self.settings.split("[mail.imap]")[0]
        self.server
        self.assertRegex(self.check(pipe).stdout, "WRONG .*empty return path")

    def test_a_test_mail_in_junk_is_found(self):
        self.mark_a_junk_folder()
        done = self.check(lambda to, message: self.imap.deliver(message, folder=JUNK))
        self.assertEqual(done.returncode, 0, done.stdout)
        self.assertIn("filed as junk", done.stdout)

    def test_a_written_authorize_url_wins_over_microsofts(self):
        issuer = "https://127.0.0.1:%d" % self.smtp.port
        oauth = {"client_id": "c", "authorize_url": issuer + "/authorize"}
        config = self.write("c.toml", self.town.settings(mail={"provider": "microsoft"}, oauth=oauth))
        # With nothing pasted back, it asks no server for anything.
        done = subprocess.run([PROGRAM, "mail", "login", "--config", config], input="", capture_output=True, text=True, timeout=PATIENCE)
        asked = parse_qs(urlsplit(re.search(issuer + r"/authorize\S+", done.stdout)[0]).query)
        self.assertEqual((asked["response_type"], asked["redirect_uri"]), (["code"], ["http://localhost:8913/"]))
