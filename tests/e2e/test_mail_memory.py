"""No mail within the limits takes 150 MB."""

import base64
import subprocess
import sys
from pathlib import Path

from by_pipe import HOLD, PipeTest
from harness import PATIENCE, PROGRAM

MB = 1 << 20
HTML = "Content-Type: text/html"
MIXED = "Content-Type: multipart/mixed; boundary=b"
ORDER = f"<p>{HOLD}</p><p>Regards</p>"
COLOURS = "".join(f'<p><font color="#{number:06x}">x</p>' for number in range(3000))
# A child's peak starts from its parent's size, so a small parent stands between.
MEASURE = "import resource, subprocess, sys; subprocess.run(sys.argv[1:]); print(resource.getrusage(-1).ru_maxrss)"
IS_SANITIZED = b"__asan_init" in Path(PROGRAM).read_bytes()


def parts(*each):
    return "".join(f"--b\n{part}\n" for part in (f"\n{HOLD}", *each)) + "--b--\n"


def shapes():
    """The name, the header, the body and the fate."""
    picture = '<img src="data:image/png;base64,' + ("A" * 999 + "\n") * 24_000 + '">'
    enclosed = "Content-Type: message/rfc822\n\n"
    yield "unclosed colours", HTML, ORDER + COLOURS, "taken"
    yield "unclosed styles", HTML, ORDER + "<p>" + "".join(f'<b title="{n}{"x" * 9000}">' for n in range(50)) + "<p>x" * 9000, "taken"
    yield "tables", HTML, ORDER + "".join(f"<table><i id={n}><tr>x" for n in range(5000)), "taken"
    yield "attributes", HTML, ORDER + '<a b=">" ' + " ".join(f"a{n}" for n in range(120_000)) + ">", "taken"
    yield "a picture in the page", HTML, ORDER + picture + COLOURS, "taken"
    yield "a long file", MIXED, parts("Content-Type: text/plain; name=a.txt\n\n" + ("> " + "x" * 997 + "\n") * 24_000), "taken"
    yield "a long preamble", MIXED, ("x" * 999 + "\n") * 24_000 + parts(), "taken"
    yield "a header with no end", MIXED, parts("x" * 24 * MB + "\n\n"), "taken"
    yield "parameters", MIXED, parts("Content-Type: text/plain" + "".join(f";\n a{n}=b" for n in range(1_000_000))), "unreadable"
    yield "a long subject", MIXED, parts(enclosed + "Subject:" + " a" * 10 * MB + "\n\nx"), "unreadable"
    yield "addresses", MIXED, parts(*[enclosed + "To: " + "a@b," * 2000 + "\n\nx"] * 490), "taken"
    yield "headers", MIXED, parts("X: y\n" * 19_000 + HTML + "\n\n" + picture), "taken"
    yield "parts", MIXED, parts(*["Content-Type: image/png\n\n" + "x" * 5000] * 4900), "taken"
    crowd = ["X: y\n" * 19_000 + HTML + "\n\n" + COLOURS, "Content-Type: image/png" + ";a=b" * 60_000 + "\n\n"]
    crowd += [enclosed + "To: " + "a@b," * 2000 + "\n\nx"] * 12 + ["\n"] * 4900
    yield "all at once", MIXED, parts(*crowd) + ("x" * 999 + "\n") * 25_000, "taken"
    yield "many pages", MIXED, parts(*[HTML + "\n\n" + ORDER + COLOURS[:20_000]] * 50), "unreadable"
    yield "enclosed mails", MIXED, parts(enclosed * 8000 + "x"), "unreadable"
    yield "short lines", "X: y", HOLD + "\n› ‹" + "\n" * MB, "taken"
    yield "marks", "X: y", HOLD + "\n> " + "!" * MB, "taken"
    yield "our own marks", "X: y", HOLD.encode() + (b"\n> " + b"\x9b " * 40_000) * 13, "taken"
    signed = "Content-Type: application/pkcs7-mime\nContent-Transfer-Encoding: base64"
    yield "a signed file", signed, base64.encodebytes(bytes(18 * MB)), "unreadable"


class Memory(PipeTest):
    def measure(self, message):
        """The fate, and the peak in megabytes."""
        command = [sys.executable, "-S", "-c", MEASURE, PROGRAM, "mail", "receive", "--db", self.database]
        said = subprocess.run(command, input=message, capture_output=True, timeout=PATIENCE).stdout.decode()
        return said.split(":")[0], 0 if IS_SANITIZED else int(said.split()[-1]) // 1024

    def test_a_players_mail_of_any_shape(self):
        for name, header, body, expected in shapes():
            with self.subTest(name):
                fate, peak = self.measure(self.message(header, body=body))
                self.assertLess(peak, 150)
                self.assertEqual(fate, expected)

    def test_a_strangers_body_is_not_parsed(self):
        stranger = {"sender": "someone@example.net", "to": "orders@localhost"}
        _, least = self.measure(self.message(**stranger))
        fate, peak = self.measure(self.message(HTML, body=COLOURS, **stranger))
        self.assertEqual(fate, "stranger")
        self.assertLess(peak, least + 5)
