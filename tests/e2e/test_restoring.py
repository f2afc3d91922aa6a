"""What follows a restore, and a database that has one server."""

import json
import re
import shutil
import signal
import subprocess
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from by_mail import MailTest, address_of, reply, text_of
from harness import PROGRAM, ROOT, SPRING, CursusTest, cursus
from mail_servers import eventually


class Restoring(CursusTest):
    def back_up(self):
        copy = self.folder / "copy.db"
        self.assertEqual(cursus("backup", "--db", self.database, copy).returncode, 0)
        return copy

    def restore(self, copy):
        self.server.stop()
        done = cursus("restore", "--db", self.database, copy)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.server.start()


class Dice(Restoring):
    def test_no_secret_of_the_lost_turns_rolls_again_even_under_a_seed(self):
        game = self.new(position={"turn": SPRING}, seed=1)
        game.send("rome", "Army-1 holds.")
        copy, secrets, hidden = self.back_up(), set(), set()
        for restores in range(3):
            if restores:
                self.restore(copy)
                self.assertEqual([entry["kind"] for entry in game.get("gaul", "/log")["log"]], ["restored"])
            self.assertEqual(len(game.get("rome", "/orders")["orders"]), 1)
            hidden.add(game.get("rome")["dice"]["hidden_commitment"])
            secrets |= {game.get("rome", f"/reports/{game.resolve()}")["dice"]["secret"] for _ in range(2)}
        self.assertEqual((len(secrets), len(hidden)), (6, 3))
        self.assertVerifies(game)
        self.assertEqual(cursus("verify", self.write("record.json", json.dumps(game.get("rome", "/record")))).returncode, 0)

    def test_a_backup_by_the_first_release_is_restored_and_verifies(self):
        copy = shutil.copy(ROOT / "tests/fixtures/0.1.0/club.sqlite", self.folder)
        done = cursus("restore", "--db", self.database, copy)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(sorted(file.name for file in self.folder.iterdir()), ["club.db", "club.db.lock", "club.sqlite"])
        campaigns = self.sql(
            "SELECT c.id, decompressed(j.body) ->> '$.events[0].kind' FROM campaigns c JOIN journal j ON j.id = c.head"
        )
        self.assertEqual([kind for _, kind in campaigns], ["restored"] * 4)
        for campaign, _ in campaigns:
            self.assertVerifies(campaign)


class Damage(Restoring):
    def test_a_backup_with_a_changed_byte_is_refused(self):
        game = self.new("--player", "rome=ann@example.org", position={"turn": SPRING})
        game.send("rome", "Army-1 holds.")
        game.resolve()
        sound = self.back_up().read_bytes()
        self.server.stop()
        before = self.everything_stored()
        # The last is a backup without a checksum, as the first release made them.
        pages = sound[: len(sound) // 512 * 512]
        for whole, word in (sound, b'"rp":'), (sound, b"ann@example.org"), (sound, b"Army-1 holds."), (pages, b'"rp":'):
            at = whole.rindex(word) + 1
            changed = self.write("changed.db", whole[:at] + b"x" + whole[at + 1 :])
            files = set(self.folder.iterdir())
            done = cursus("restore", "--db", self.database, changed)
            self.assertEqual((done.returncode, "is damaged" in done.stderr), (2, True), done.stderr)
            self.assertEqual((self.everything_stored(), set(self.folder.iterdir())), (before, files))


class Mail(MailTest, Restoring):
    def confirm(self, asked):
        link = re.search(r"/confirm/\w+", text_of(asked))[0]
        with self.browser_at(link) as answer:
            self.assertIn("Your mail is confirmed", answer.read().decode())

    def browser_at(self, link):
        browser, url = build_opener(ProxyHandler({}), HTTPCookieProcessor()), f"http://127.0.0.1:{self.server.port}{link}"
        with browser.open(url) as page:
            csrf = re.search(r'name="csrf" value="([^"]+)"', page.read().decode())[1]
        return browser.open(url, f"csrf={csrf}".encode())

    def asked_about(self, sent):
        def asked():
            return [mail for mail in self.answers_to(sent) if "confirm" in mail["Subject"]]

        return eventually(asked, "a request to confirm")[0]

    def send(self, mail):
        self.smtp.submit(mail)
        self.receipt(mail)
        return mail

    def test_mail_that_is_newer_than_the_backup_waits_for_its_senders_word(self):
        self.found("--player=coordinator=umpire@players.example", players=["rome", "gaul"], position={"turn": SPRING})
        copy = self.back_up()
        withdrawn = self.send(self.orders("rome", "Army-1 attacks Bruttium."))
        self.game.send("rome", "No orders.")
        self.game.resolve()
        results = self.results("gaul", "250bc-summer")
        for_summer = self.orders("gaul", "Army-1 holds.")
        del for_summer["In-Reply-To"]
        for_summer.replace_header("Subject", "My orders")
        self.send(for_summer)

        self.restore(copy)
        asked = self.asked_about(withdrawn)
        self.assertIn("restored from a backup", " ".join(text_of(asked).split()))
        self.asked_about(for_summer)
        late_reply = reply(results, "Army-1 holds.")
        late_reply.replace_header("Subject", "More orders")
        self.smtp.submit(late_reply)
        self.asked_about(late_reply)
        self.assertEqual((self.revision("rome"), self.revision("gaul")), (0, 0))
        for address in address_of("rome"), "umpire@players.example":
            eventually(lambda: any("All dice are new" in " ".join(text_of(mail).split()) for mail in self.smtp.mail_for(address)))

        self.confirm(asked)
        self.send(self.orders("gaul", "Army-1 holds."))
        self.assertEqual((self.revision("rome"), self.revision("gaul")), (1, 1))


class OneServer(CursusTest):
    def test_a_second_is_refused_by_any_name_until_the_first_has_died(self):
        game = self.new()
        (self.folder / "link.db").symlink_to(self.database)
        for name in self.database, self.folder / "link.db":
            command = [PROGRAM, "serve", "--db", name, "--listen", "127.0.0.1:0"]
            with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as second:
                greeting = second.stdout.readline()
                if greeting:
                    second.kill()
                self.assertEqual((greeting, second.wait()), ("", 2))
                self.assertIn("already running", second.stderr.read())
        self.server.restart(signal.SIGKILL)
        self.assertEqual(game.turn(), "250bc-council")
