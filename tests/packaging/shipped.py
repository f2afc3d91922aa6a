#!/usr/bin/python3
"""Plays the bundle, the package and the image, each in a bare Debian with no checkout in it. It needs root and some
minutes, so it is run by hand:

    scripts/package && scripts/bundle build/cursus
    tests/packaging/shipped.py [Bundle] [Package] [Image]

CURSUS names the program, with the bundle and the package beside it, if it is not build/cursus. BOOKWORM and TRIXIE name
systems from `scripts/bare-debian --empty` to start from. They are left as they were. The image needs podman and runc.
"""

import functools
import http.client
import io
import json
import os
import re
import shutil
import signal
import socket
import sqlite3
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from PIL import Image as Picture
from PIL import ImageChops

import pages
from club_packs import ROSES, as_xlsx, as_zip, picture, rows_in
from harness import PATIENCE, PROGRAM, Campaign, Server
from mail_servers import MAILBOX, PASSWORD, PostTown
from visitor import Visitor, page_of

BUILD = Path(PROGRAM).parent
OLD_DATABASE = pages.ROOT / "tests/fixtures/0.1.0/club.sqlite"
SEARCH_PATH = "PATH=/usr/bin:/bin"


def output_of(*command: object, typed: bytes = b"") -> str:
    done = subprocess.run(list(map(str, command)), input=typed, capture_output=True, timeout=15 * PATIENCE)
    assert done.returncode == 0, f"{command}: {(done.stdout + done.stderr).decode(errors='replace')[-4000:]}"
    return done.stdout.decode()


def scratch() -> Path:
    return Path(unittest.enterModuleContext(tempfile.TemporaryDirectory(prefix="shipped-")))


@functools.cache
def bare(suite: str) -> Path:
    if given := os.environ.get(suite.upper()):
        return Path(given)
    root = Path(output_of(pages.ROOT / "scripts/bare-debian", "--empty", suite).strip())
    unittest.addModuleCleanup(shutil.rmtree, root)
    return root


def copy_of(suite: str) -> Path:
    root = scratch() / "root"
    output_of("cp", "-a", bare(suite), root)
    return root


def built(pattern: str) -> Path:
    (file,) = BUILD.glob(pattern)
    return file


class Started(Server):
    def __init__(self, command: list[object], log: Path) -> None:
        self.command, self.log = list(map(str, command)), log
        self.start()


def map_png(server: Server, cookies: dict[str, str], page: str) -> Picture.Image:
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    connection.request("GET", page, headers=cookies)
    drawn = Picture.open(io.BytesIO(connection.getresponse().read())).convert("RGB")
    connection.close()
    return drawn


class Shipped:
    """A way to run Cursus gives `home`, which is its working folder as seen from here, and these two commands."""

    home: Path

    def command(self, *words: object) -> list[object]:
        raise NotImplementedError

    def serve_command(self) -> list[object]:
        return self.command("serve", "--listen", "127.0.0.1:0")

    def cursus(self, *words: object, typed: bytes = b"") -> str:
        return output_of(*self.command(*words), typed=typed)

    def put(self, name: str, content: bytes) -> str:
        (self.home / name).write_bytes(content)
        os.chown(self.home / name, self.home.stat().st_uid, self.home.stat().st_gid)
        return name

    def found(self, server: Server, *flags: str) -> Campaign:
        return Campaign(server, json.loads(self.cursus("new", "--db", "cursus.db", "--name", "Club", "--json", *flags)))

    def test_it_upgrades_a_database_and_plays(self) -> None:
        town = self.enterContext(PostTown())
        self.put("roots.pem", town.certificate.file.read_bytes())
        self.put("cursus.db", OLD_DATABASE.read_bytes())
        server = Started(self.serve_command(), scratch() / "log")
        self.addCleanup(lambda: server.stop(signal.SIGTERM))
        self.assertNotEqual((self.home / "cursus.db").stat().st_uid, 0)
        self.assertTrue((self.home / "cursus.db.schema-6.bak").exists())
        with self.subTest("the campaigns of 0.1.0"):
            self.play_old_campaigns(server)
        with self.subTest("a turn by mail"):
            self.play_by_mail(server)
        for kind in ("JPEG", "PNG", "WEBP"):
            with self.subTest(f"a zip with a workbook and a {kind}"):
                self.play_own_pack(server, kind)
        with self.subTest("mail over TLS"):
            self.set_up_mail(server, town)
        self.while_serving(server)
        self.assertEqual(server.stop(signal.SIGTERM), 0)
        self.assertNotRegex(server.log.read_text(), r"WARNING|CRITICAL|Fontconfig|\d error\b")
        server.start()
        self.assertIn("All is well.", self.cursus("doctor"))

    def while_serving(self, server: Server) -> None:
        server.request("GET", "/healthz").ok()

    def play_old_campaigns(self, server: Server) -> None:
        old = sqlite3.connect(f"file:{OLD_DATABASE}?immutable=1", uri=True)
        campaigns = dict(old.execute("SELECT rules, id FROM campaigns"))
        old.close()
        self.assertEqual(len(campaigns), 4)
        link = self.cursus("link", "--campaign", campaigns["250bc"], "--seat", "coordinator")
        umpire = Visitor(server).join(re.search(r"/join/(\S+)", link)[1])
        desk = f"/c/{campaigns['250bc']}/coordinator/desk"
        turn = re.search(r'name="turn" value="([^"]+)"', umpire.get(desk))[1]
        umpire.post(desk + "/resolve", turn=turn, force="yes")
        self.assertNotIn(f'name="turn" value="{turn}"', umpire.get(desk))
        for campaign in campaigns.values():
            export = self.cursus("export", "--db", "cursus.db", "--campaign", campaign)
            self.cursus("verify", self.put("export.json", export.encode()))

    def play_by_mail(self, server: Server) -> None:
        position = self.put("position.json", b'{"turn": "250bc-spring"}')
        game = self.found(server, "--rules", "250bc", "--position", position, "--player", "rome=rome@example.org",
                          "--option", "deadline=Sundays at 8 pm", "--option", "timezone=Europe/London")
        head = f"From: rome@example.org\nTo: {game.founded['reply_to']['rome']}\nSubject: Orders\nMessage-ID: <1@example.org>\n"
        mail = f"{head}Content-Type: text/plain; charset=KOI8-R\n\nArmy-1 attacks Bruttium.\nFleet-1 sails to Одесса.\n"
        self.cursus("mail", "receive", "--db", "cursus.db", typed=mail.encode("koi8-r"))
        self.assertIn("Одесса", json.dumps(game.get("rome", "/orders"), ensure_ascii=False))
        events = game.get("rome", f"/reports/{game.resolve(force=True)}")["events"]
        self.assertTrue(any("Bruttium" in event["text"] for event in events), events)

        # The program as it was built draws the same map, lettering and all, with this machine's libraries and fonts.
        cookies, page = Visitor(server).join(game.tokens["rome"]).headers(), page_of(game, "rome", "map.png")
        copy = scratch() / "copy.db"
        shutil.copy(self.home / "cursus.db.backups" / Path(self.cursus("backup").strip()).name, copy)
        here = Server(copy)
        self.addCleanup(here.stop, signal.SIGKILL)
        shades = ImageChops.difference(map_png(server, cookies, page), map_png(here, cookies, page)).convert("L").histogram()
        self.assertLess(sum(shades[64:]) / sum(shades), 0.001)

    def play_own_pack(self, server: Server, kind: str) -> None:
        files = {"pack.json": ROSES["pack.json"], "map." + kind.lower().replace("jpeg", "jpg"): picture(kind),
                 "roses.xlsx": as_xlsx(Places=rows_in("places.csv"), Factions=rows_in("factions.csv"))}
        game = self.found(server, "--rules", "./" + self.put("roses.zip", as_zip(files)))
        cookies = Visitor(server).join(game.tokens["coordinator"]).headers()
        drawn = map_png(server, cookies, page_of(game, "coordinator", "map.png"))
        _, (red, green, blue) = max(drawn.getcolors(drawn.width * drawn.height))
        self.assertGreater(min(red, blue) - green, 100, "the picture is magenta")

    def set_up_mail(self, server: Server, town: PostTown) -> None:
        admin, link = Visitor(server), re.search(r"/admin/\S+", self.cursus("link"))[0]
        admin.get(link)
        admin.post(link)
        admin.get("/mail")
        admin.post("/mail", address=MAILBOX, password=PASSWORD, smtp_host="127.0.0.1", smtp_port=town.smtp.port,
                   imap_host="127.0.0.1", imap_port=town.imap.port)
        while "Checking." in (page := admin.get("/mail")):
            time.sleep(0.5)
        self.assertIn("Mail works.", page)


class Bundle(Shipped, unittest.TestCase):
    """In Debian 13, as nobody, in a folder with a space in its name, and by way of a link."""

    def setUp(self) -> None:
        self.root = copy_of("trixie")
        self.home = self.root / "home/club"
        self.home.mkdir(0o700)
        os.chown(self.home, 65534, 65534)
        (folder := self.root / "opt/war games").mkdir()
        output_of("tar", "-C", folder, "--strip-components=1", "-xf", built("cursus-*.tar.gz"))
        (self.root / "usr/bin/cursus").symlink_to("/opt/war games/cursus")

    def command(self, *words: object) -> list[object]:
        return ["chroot", "--userspec=65534:65534", self.root, "env", "-i", "-C", "/home/club", SEARCH_PATH, "HOME=/home/club",
                "SSL_CERT_FILE=roots.pem", "cursus", *words]


class Package(Shipped, unittest.TestCase):
    """In Debian 12, with what apt installs for it, and as its unit starts it."""

    def setUp(self) -> None:
        self.root = copy_of("bookworm")
        self.home = self.root / "var/lib/cursus"
        shutil.copy(built("cursus_*.deb"), self.root / "tmp")
        output_of(pages.ROOT / "scripts/bare-debian", "--enter", self.root, "apt-get update && DEBIAN_FRONTEND=noninteractive "
                  "apt-get install -y --no-install-recommends /tmp/cursus_*.deb")

    def command(self, *words: object) -> list[object]:
        return ["chroot", "--userspec=cursus:cursus", self.root, "env", "-i", "-C", "/var/lib/cursus", SEARCH_PATH,
                "SSL_CERT_FILE=roots.pem", "cursus", *words]

    def serve_command(self) -> list[object]:
        return [*super().serve_command(), "--config", "/etc/cursus/cursus.toml"]


class Image(Shipped, unittest.TestCase):
    """The Dockerfile on a base from debootstrap, given the package. It runs as compose.yaml has it, but on this machine's
    loopback, where the mail servers are."""

    def setUp(self) -> None:
        folder = scratch()
        # crun, the default, does not support a machine that has both versions of cgroups.
        self.podman = ["podman", "--runtime=runc", "--root", folder / "images", "--runroot", folder / "run"]
        # By default it asks for higher limits than a machine may allow.
        self.podman_run = [*self.podman, "run", "--pull=never", "--ulimit=nofile=8192", "--ulimit=nproc=1024"]
        self.addCleanup(output_of, *self.podman, "rm", "--all", "--force")
        output_of("tar", "-C", bare("bookworm"), "-cf", folder / "base.tar", ".")
        output_of(*self.podman, "import", folder / "base.tar", "localhost/base")
        (folder / "package").mkdir()
        shutil.copy(built("cursus_*.deb"), folder / "package")
        output_of(*self.podman, "build", "--format=docker", "--pull=never", "--network=host", "--build-arg=BASE=localhost/base",
                  f"--build-context=package={folder / 'package'}", "--tag=cursus", pages.ROOT)
        output_of(*self.podman_run, "--rm", "--network=none", "--volume=data:/var/lib/cursus", "localhost/cursus", "--version")
        self.home = Path(output_of(*self.podman, "volume", "inspect", "--format={{.Mountpoint}}", "data").strip())

    def command(self, *words: object) -> list[object]:
        return [*self.podman, "exec", "--interactive", "cursus", "cursus", *words]

    def serve_command(self) -> list[object]:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        variables = [f"CURSUS_LISTEN=127.0.0.1:{port}", "CURSUS_PUBLIC_URL=https://club.example", "SSL_CERT_FILE=roots.pem",
                     "CURSUS_TRUSTED_PROXIES=10.0.0.0/8, 127.0.0.1", "CURSUS_SETTINGS=[backup]\nkeep = 3"]
        return [*self.podman_run, "--name=cursus", "--rm", "--network=host", "--read-only", "--cap-drop=ALL",
                "--volume=data:/var/lib/cursus", *(f"--env={each}" for each in variables), "localhost/cursus"]

    def while_serving(self, server: Server) -> None:
        output_of(*self.podman, "healthcheck", "run", "cursus")
        with self.assertRaises(AssertionError):
            output_of(*self.podman_run, "--rm", "--network=none", "localhost/cursus", "health")
        self.assertIn("https://club.example/admin/", self.cursus("link"))
        self.assertIn("keep = 3", (self.home / "environment.toml").read_text())


if __name__ == "__main__":
    unittest.main(verbosity=2)
