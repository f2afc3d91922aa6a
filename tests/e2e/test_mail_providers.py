"""The headers, quotations and bounces that real providers and mail programs write."""

import base64

from by_pipe import HOLD, PipeTest
from harness import ROOT

BARE = "orders@localhost"
ALTERNATIVES = "Content-Type: multipart/alternative; boundary=b"
MARKS_OF_A_LIST = ["List-Id: <club.example.org>", "Precedence: list", "List-Id: <club.example.org>\nPrecedence: bulk"]
MARKS_OF_A_ROUTE = [
    "X-Apple-Action: MOVE_TO_FOLDER/INBOX",
    "X-Apple-Action: WL/INBOX",
    "Auto-Submitted: auto-forwarded",
    "Auto-Submitted: auto-forwarded\nX-Auto-Response-Suppress: All",
]


def both(text, html):
    return f"--b\n\n{text}\n--b\nContent-Type: text/html\n\n{html}\n--b--\n"


class Routes(PipeTest):
    def test_a_players_mail_to_the_private_address_is_taken_whatever_way_it_came(self):
        for marks in [*MARKS_OF_A_LIST, *MARKS_OF_A_ROUTE, "X-Auto-Response-Suppress: All"]:
            self.assertEqual(self.fate(marks), "taken", marks)

    def test_a_group_that_changes_the_sender_loses_nothing(self):
        self.assertEqual(self.fate(MARKS_OF_A_LIST[0], sender="club@groups.example"), "held")

    def test_without_the_private_address_list_mail_is_ignored_and_forwarded_mail_is_held(self):
        for marks in [*MARKS_OF_A_LIST, "X-Auto-Response-Suppress: All"]:
            self.assertEqual(self.fate(marks, to=BARE), "automatic", marks)
        for marks in MARKS_OF_A_ROUTE:
            self.assertEqual(self.fate(marks, to=BARE), "held", marks)

    def test_an_absence_note_is_not_answered_whatever_way_it_came(self):
        before = self.outbox()
        for marks in [MARKS_OF_A_LIST[0], MARKS_OF_A_ROUTE[3]]:
            for sign in ["Auto-Submitted: auto-replied", "X-Apple-Action: VACATION", "X-Autoreply: yes", "Return-Path: <>"]:
                self.assertEqual(self.fate(marks, sign), "automatic", (marks, sign))
            self.assertEqual(self.fate(marks, subject="Automatic reply: Spring"), "automatic")
        self.assertEqual(self.outbox(), before)


class Vouching(PipeTest):
    PASS = "dmarc=pass (p=NONE) header.from=example.org"
    FAIL = "dmarc=fail (p=NONE) header.from=example.org"

    def trusting(self, server, *results, **parts):
        self.sql("INSERT OR REPLACE INTO settings (key, value) VALUES ('mail.trusted_server', ?)", server)
        return self.fate(*(f"Authentication-Results: {each}" for each in results), to=BARE, **parts)

    def test_a_verdict_that_the_sender_planted_vouches_for_nobody(self):
        planted = f'"x); {self.PASS}; (y"@example.net'
        for results in [
            f"{self.PASS}; {self.FAIL}",
            f"{self.FAIL}; {self.PASS}",
            f"spf=pass (domain of {planted} is good) smtp.mailfrom={planted}; {self.FAIL}",
            f"spf=pass (domain of {planted} is good) smtp.mailfrom=example.net",
            f"spf=pass (domain of x); {self.PASS} ((y@example.net is good); {self.FAIL}",
        ]:
            self.assertEqual(self.trusting("mx.google.com", "mx.google.com; " + results), "held", results)

    def test_a_relays_verdict_in_a_comment_is_not_a_second(self):
        results = f"mx.google.com; arc=pass (i=1 spf=pass dmarc=pass fromdomain=example.org); {self.PASS}"
        self.assertEqual(self.trusting("mx.google.com", results), "taken")

    def test_microsofts_header_with_and_without_its_name(self):
        results = f"spf=pass (sender IP is 192.0.2.1)\n smtp.mailfrom=example.org;{self.PASS};compauth=pass reason=100"
        for server in ("*", "mx.microsoft.com"):
            for start in ("", "mx.microsoft.com 1; "):
                self.assertEqual(self.trusting(server, start + results), "taken", (server, start))
        self.assertEqual(self.trusting("*", "mx.example.net; " + results), "held")

    def test_fastmails_four_headers(self):
        def fate(*last):
            four = ["x-csa=none; x-ptr=pass", "bimi=none (No BIMI records found)", "arc=none", *last]
            return self.trusting("messagingengine.com", *(f"phl-mx-03.messagingengine.com;\n {each}" for each in four))

        self.assertEqual(fate(f"dkim=pass; {self.PASS}; spf=pass"), "taken")
        self.assertEqual(fate(self.FAIL), "held")
        self.assertEqual(fate("dmarc=none header.from=example.org", self.PASS), "held")

    def test_an_international_domain_in_each_spelling(self):
        for number, domain in enumerate(["bücher.example", "BÜCHER.example", "xn--bcher-kva.example"]):
            self.found(f"ann{number}@{domain}")
            for sender in (f"Ann{number}@bücher.example", f"ann{number}@xn--bcher-kva.example"):
                self.assertEqual(self.fate(sender=sender), "taken", (domain, sender))
                results = "mx.example; dmarc=pass header.from=xn--bcher-kva.example"
                self.assertEqual(self.trusting("mx.example", results, sender=sender), "taken", (domain, sender))
            self.assertEqual(self.fate(sender=f"ann{number}@bucher.example"), "held")


class Shapes(PipeTest):
    def taken(self, *headers, **parts):
        self.game.send("rome", "No orders.")
        self.fate(*headers, **parts)
        return self.orders()

    def test_a_blockquote_is_an_indent_only_if_nothing_says_that_it_quotes(self):
        for lead, margin, orders in [
            ("In the south", "    ", ["hold Army-1", "hold Army-2"]),
            ("In the south:", "", ["hold Army-1", "hold Army-2"]),
            ("In the south:", "> ", ["hold Army-2"]),
            ("On 4 January 2027 at 08:14, Ann wrote:", "    ", ["hold Army-2"]),
        ]:
            body = both(f"{lead}\n{margin}{HOLD}\nArmy-2 holds.", f"{lead}<blockquote>{HOLD}</blockquote>Army-2 holds.")
            self.assertEqual(self.taken(ALTERNATIVES, body=body), orders, (lead, margin))

    def test_gmails_wrapper_quotes_only_while_it_has_an_attribution(self):
        for attribution, orders in [("<br>", ["hold Army-2", "hold Army-1"]), ("Iemand het geskryf", ["hold Army-2"])]:
            html = f'Army-2 holds.<div class="gmail_quote"><div class="gmail_attr">{attribution}</div>{HOLD}</div>'
            self.assertEqual(self.taken("Content-Type: text/html", body=html), orders)

    def test_a_subject_is_an_order_unless_it_is_a_title(self):
        for subject, body, orders in [
            (HOLD, "", ["hold Army-1"]),
            ("Orders: " + HOLD, "Army-2 holds.", ["hold Army-1", "hold Army-2"]),
            (HOLD, "Army-1 recruits 1 CU.", ["recruit Army-1"]),
            ("Re: " + HOLD, "Army-2 holds.", ["hold Army-2"]),
            (HOLD, "Letter to Gaul:\nI promise that.", []),
        ]:
            self.assertEqual(self.taken(subject=subject, body=body), orders, (subject, body))

    def test_a_signed_mail_that_is_damaged_or_encrypted_is_answered_with_the_cause(self):
        signed = (ROOT / "tests/mail/in/samples/signed-opaque.eml").read_text().split("\n\n")[1]
        for kind, body, cause in [("signed", signed[:400], "broken"), ("enveloped", signed, "encrypted")]:
            headers = f"Content-Type: application/pkcs7-mime; smime-type={kind}-data", "Content-Transfer-Encoding: base64"
            self.assertEqual(self.fate(*headers, body=body), "unreadable")
            self.assertIn(cause, self.outbox()[-1]["text"])

    def test_a_letter_keeps_its_accents_in_any_encoding(self):
        words = "The envoys of the Senate are at the café, and they wait for the answer."
        for encoding, label in [
            ("utf-8", "iso-8859-1"),
            ("cp1252", "utf-8"),
            ("cp1252", "x-unknown"),
            ("mac-roman", "macintosh"),
            ("utf-16-le", "us-ascii"),
            ("utf-32", "utf-8"),
        ]:
            headers = f"Content-Type: text/plain; charset={label}", "Content-Transfer-Encoding: base64"
            self.fate(*headers, body=base64.encodebytes(f"{words} {encoding}".encode(encoding)), subject="Letter to Gaul")
            self.assertEqual(self.game.get("gaul", "/letters")["letters"][0]["text"], f"{words} {encoding}")


class Bounces(PipeTest):
    def reason(self, words, fields=None):
        ours = self.sql("SELECT key FROM outbox")[0][0]
        copy = f"From: {BARE}\nSubject: 550 secret ships\nMessage-ID: <cursus.c.1.{ours}@localhost>\n\n550 secret ships\n"
        headers, body = [], f"{words}\n\n--- Below this line is a copy of the message.\n\n{copy}"
        if fields:
            headers = ["Content-Type: multipart/report; boundary=b"]
            status = f"Content-Type: message/delivery-status\n\nFinal-Recipient: rfc822; {self.player}\nAction: failed\n{fields}"
            body = f"--b\n\n{words}\n--b\n{status}\n--b\nContent-Type: message/rfc822\n\n{copy}--b--\n"
        self.assertEqual(self.fate(*headers, body=body, sender="MAILER-DAEMON@example.org", to=BARE), "bounce")
        return self.game.get("coordinator", "/mail")["stuck"][0]["reason"]

    def test_the_desk_has_the_whole_reason_and_nothing_of_the_returned_mail(self):
        for words, fields, reason in [
            ("Sorry.", "Diagnostic-Code: smtp; 550-5.1.1 No such\n    550 5.1.1 account", "550-5.1.1 No such 550 5.1.1 account"),
            ("These failed:\n\n  rome@example.org\n    Unrouteable address", None, "Unrouteable address"),
            ("These failed:\n\n  rome@example.org\n    mailbox is\n    full", "Status: 5.0.0", "5.0.0 mailbox is full"),
            ("Sorry, we were unable to deliver.\n\n<rome@example.org>:\n554: Not a valid recipient", None, "554: Not a valid recipient"),
            ("It failed:\n\nrome@example.org:\nSMTP error, reason: 550 Gone\naway", None, "SMTP error, reason: 550 Gone away"),
            ("A permanent error.\n\nrome@example.org, ERROR CODE :550 - Unknown", None, "ERROR CODE :550 - Unknown"),
            ("Not delivered.\n\nThe response was:\n\n552 5.2.2 Over\nquota", None, "552 5.2.2 Over quota"),
            ("Not delivered.", "Status: 5.2.2", "5.2.2 The mailbox is full."),
            ("Das Postfach\nist gesperrt.", None, "Das Postfach ist gesperrt."),
        ]:
            with self.subTest(reason):
                self.assertEqual(self.reason(words, fields), reason)
