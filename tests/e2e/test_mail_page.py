"""The admin sets mail up on a page, against real SMTP and IMAP servers."""

import os
import re
import socket
import time
from unittest import mock

from harness import PATIENCE, CursusTest, cursus
from mail_servers import MAILBOX, PASSWORD, PostTown
from visitor import Visitor


class MailPage(CursusTest):
    settings = "[server]\nlog_requests = true\n"

    def setUp(self):
        super().setUp()
        self.town = self.enterContext(PostTown())
        self.enterContext(mock.patch.dict(os.environ, SSL_CERT_FILE=str(self.town.certificate.file)))
        self.saved = self.folder / "club.db.mail"

    def sign_in(self):
        self.admin = Visitor(self.server)
        link = re.search(r"/admin/\S+", cursus("link", "--db", self.database).stdout)[0]
        self.admin.get(link)
        self.admin.post(link)
        return self.admin.get("/mail")

    def save(self, **changes):
        self.admin.get("/mail")
        form = {"provider": "", "address": f" {MAILBOX} ", "password": PASSWORD, "smtp_host": "127.0.0.1",
                "smtp_port": self.town.smtp.port, "imap_host": "127.0.0.1", "imap_port": self.town.imap.port}
        return self.admin.post("/mail", **{**form, **changes})

    def findings(self):
        limit = time.monotonic() + PATIENCE
        while "Checking." in (page := self.admin.get("/mail")):
            self.assertLess(time.monotonic(), limit)
            time.sleep(0.1)
        return page

    def check(self):
        self.admin.get("/mail")
        self.admin.post("/mail", do="check")
        return self.findings()

    def test_a_mailbox_is_used_at_once_and_after_a_restart_and_its_password_is_in_one_private_file(self):
        self.assertIn("No mailbox is set up", self.sign_in())
        self.save()
        page = self.findings()
        self.assertIn("Mail works.", page)
        self.assertIn("It reached the mailbox, and was fetched.", page)
        self.assertIn("This server sends its mail", self.admin.get("/outbox"))

        self.server.restart()
        self.assertIn("Mail works.", self.check())
        self.assertIn("Mail works.", cursus("mail", "check", "--db", self.database, "--config", self.folder / "cursus.toml").stdout)
        self.assertEqual(cursus("backup", "--db", self.database).returncode, 0)
        holders = [file for file in self.folder.rglob("*") if file.is_file() and PASSWORD.encode() in file.read_bytes()]
        self.assertEqual(holders, [self.saved])
        self.assertEqual(self.saved.stat().st_mode & 0o777, 0o600)
        self.assertNotIn(PASSWORD, page)

        self.save(password="a guess")
        self.assertRegex(self.findings(), r"(?s)nothing was changed.*not accept the password")
        self.assertIn("Mail works.", self.check())

        self.admin.post("/mail", do="off")
        self.assertEqual(list(self.folder.glob("club.db.mail*")), [])
        self.server.restart()
        self.assertIn("No mailbox is set up", self.admin.get("/mail"))
        self.assertIn("mail waits here", self.admin.get("/outbox"))

    def test_a_slip_is_named_and_a_silent_server_holds_up_neither_a_second_try_nor_a_stop(self):
        self.sign_in()
        for slip, words in [({"address": "thursday club"}, "thursday club"), ({"password": ""}, "Type the mailbox's password"),
                            ({"smtp_host": "smtp://127.0.0.1"}, "name of the SMTP server"), ({"imap_host": ""}, "name of the IMAP server"),
                            ({"imap_port": "70000"}, "IMAP port must be a number"), ({"provider": "pigeon"}, "pigeon")]:
            page = self.save(**slip)
            self.assertIn(self.admin.status, (400, 422))
            self.assertIn(words, re.search(r'role="alert">(.*)', page)[1])
            self.assertIn(f'value="{self.town.smtp.port}"', page)
            self.assertNotIn(PASSWORD, page)
        silent = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        self.save(smtp_port=silent.getsockname()[1])
        self.save(smtp_port=silent.getsockname()[1], user="another")
        self.assertIn("Checking.", self.admin.get("/mail"))
        self.server.restart()
        self.assertEqual(list(self.folder.glob("club.db.mail*")), [])

    def test_a_settings_file_wins_and_an_empty_one_sends_nothing(self):
        self.sign_in()
        self.save()
        self.findings()
        for settings, words in [('[mail]\naddress = "file@club.example"\n', "<b>file@club.example</b>"), ("", "No mailbox is set up")]:
            self.write("cursus.toml", settings)
            self.server.restart()
            page = self.admin.get("/mail")
            self.assertIn(words, page)
            self.assertNotIn('name="password"', page)
            self.assertIn("The settings file decides", self.save())
            self.assertEqual(self.admin.status, 409)
            self.assertIn("mail waits here", self.admin.get("/outbox"))
