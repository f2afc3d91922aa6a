"""Builds the .deb from the program under test, unpacks it far from the checkout, and uses it."""

import json
import os
import pwd
import re
import shutil
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import pages
import harness
from by_mail import MailTest, reply
from harness import PATIENCE, PROGRAM, ROOT, SPRING, CursusTest, cursus

BUILD = Path(PROGRAM).parent


def output_of(*command, **more):
    done = subprocess.run(command, capture_output=True, text=True, timeout=4 * PATIENCE, **more)
    assert done.returncode == 0, f"{command}: {done.stdout}{done.stderr}"
    return done.stdout


def setUpModule():
    global deb, unpacked
    folder = Path(unittest.enterModuleContext(tempfile.TemporaryDirectory(prefix="package-")))
    folder.chmod(0o755)
    output_of("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", folder, umask=0o022)
    (deb,) = folder.glob("*.deb")
    unpacked = folder / "unpacked"
    output_of("dpkg-deb", "--raw-extract", deb, unpacked, umask=0o022)


class Contents(unittest.TestCase):
    def test_it_has_what_a_host_needs_and_all_can_read_it(self):
        listing = [line.split() for line in output_of("dpkg-deb", "--contents", deb).splitlines()]
        self.assertEqual({(line[0], line[1]) for line in listing}, {(mode, "root/root") for mode in ("drwxr-xr-x", "-rwxr-xr-x", "-rw-r--r--")})
        files = {line[-1][1:] for line in listing if line[0][0] == "-"}
        self.assertEqual(
            {file for file in files if not file.startswith("/usr/share/doc/cursus/")},
            {
                "/etc/cursus/cursus.toml",
                "/usr/bin/cursus",
                "/usr/lib/systemd/system/cursus.service",
                "/usr/share/bash-completion/completions/cursus",
                "/usr/share/man/man1/cursus.1.gz",
                "/usr/share/zsh/vendor-completions/_cursus",
            },
        )
        self.assertIn("/usr/share/doc/cursus/docs/host/hosting.md", files)
        self.assertEqual((unpacked / "DEBIAN/conffiles").read_text(), "/etc/cursus/cursus.toml\n")

    def test_its_version_is_the_programs(self):
        self.assertEqual("cursus " + output_of("dpkg-deb", "--field", deb, "Version"), cursus("--version").stdout)

    def test_it_depends_on_each_library_and_on_what_is_loaded_later(self):
        depends = {name.split()[0] for name in output_of("dpkg-deb", "--field", deb, "Depends").split(",")}
        self.assertLessEqual({"adduser", "ca-certificates", "fonts-dejavu-extra", "tzdata"}, depends)
        libraries = re.findall(r"NEEDED +(\S+)", output_of("objdump", "-p", unpacked / "usr/bin/cursus"))
        self.assertGreater(len(libraries), 10)
        installed = output_of("dpkg-query", "--show", "-f", "${binary:Package} ${Package} ${Provides}\n").splitlines()
        packages = [line.split()[0] for line in installed if depends & set(re.split("[ ,]", line))]
        provided = {Path(file).name for file in output_of("dpkg-query", "--listfiles", *packages).splitlines()}
        self.assertEqual(set(libraries) - provided, set())

    def test_its_copyright_file_has_the_licence_and_the_credits(self):
        text = (unpacked / "usr/share/doc/cursus/copyright").read_text()
        for words in ("The Cursus authors", "Natural Earth", "wm-selector", "Copyright 2000-2011 by Kevin Atkinson"):
            self.assertIn(words, text)

    @unittest.skipUnless(shutil.which("systemd-analyze"), "this machine has no systemd")
    def test_systemd_accepts_the_unit_and_finds_it_hardened(self):
        unit = unpacked.parent / "cursus.service"
        text = (unpacked / "usr/lib/systemd/system/cursus.service").read_text()
        unit.write_text(pages.swapped(text, {"ExecStart=cursus": f"ExecStart={unpacked}/usr/bin/cursus"}))
        verify = subprocess.run(["systemd-analyze", "verify", "--man=no", unit], capture_output=True, text=True)
        self.assertEqual(verify.returncode, 0, verify.stderr)
        self.assertNotIn("cursus.service", verify.stderr)
        self.assertIn(" OK ", output_of("systemd-analyze", "security", "--offline=true", "--threshold=15", unit))

    def test_cmake_installs_under_its_prefix_alone(self):
        stage = unpacked.parent / "stage"
        output_of("cmake", "--install", BUILD, "--prefix", "/opt/club", env={**os.environ, "DESTDIR": str(stage)})
        self.assertEqual([path.name for path in stage.iterdir()], ["opt"])
        self.assertEqual(output_of(stage / "opt/club/bin/cursus", "--version"), cursus("--version").stdout)
        for file in ("share/man/man1/cursus.1.gz", "share/zsh/site-functions/_cursus", "share/doc/cursus/examples/cursus.toml"):
            self.assertGreater((stage / "opt/club" / file).stat().st_size, 500, file)


class AwayFromTheCheckout(MailTest):
    """strace, unlike a mount namespace, needs no privilege. It notes every path that the program asks for."""

    def test_a_turn_is_played_on_the_web_and_by_mail(self):
        traces = self.folder / "traces"
        traces.mkdir()
        # -D leaves the program as our own child, so that signals reach it.
        traced = self.write(
            "cursus",
            f"#!/bin/sh\ncd {self.folder}\nexec env -i strace -D -f -qq --seccomp-bpf -e trace=%file -s 4096 "
            f'-o {traces}/$$ {unpacked}/usr/bin/cursus "$@"\n',
        )
        traced.chmod(0o755)
        self.enterContext(mock.patch.object(harness, "PROGRAM", str(traced)))
        self.settings = (unpacked / "etc/cursus/cursus.toml").read_text() + self.settings

        self.found(players=["rome"], position={"turn": SPRING})
        sent = reply(self.invitations["rome"], "Army-1 attacks Bruttium.")
        self.smtp.submit(sent)
        self.assertIn("Bruttium", self.receipt(sent))
        self.assertEqual(self.game.send("gaul", "Army-1 holds.")["problems"], [])
        self.game.resolve()
        events = self.game.get("rome", f"/reports/{SPRING}")["events"]
        self.assertTrue(any("Bruttium" in event["text"] for event in events), events)

        results = self.results("rome", "250bc-summer")
        (picture,) = (part.get_content() for part in results.walk() if part.get_content_type() == "image/png")
        self.assertTrue(picture.startswith(b"\x89PNG") and len(picture) > 20_000)
        page = self.fetch(f"/join/{self.game.tokens['rome']}")
        self.assertIn("Play as Rome", page)
        self.assertIn("--paper", "".join(self.fetch(sheet) for sheet in re.findall(r'href="([^"]+\.css)"', page)))

        self.assertEqual(self.server.stop(signal.SIGTERM), 0)
        asked_for = "".join(trace.read_text() for trace in traces.iterdir())
        for loaded in ("club.db", "/usr/share/zoneinfo", "/usr/share/fonts"):
            self.assertIn(loaded, asked_for)
        self.assertEqual([line for line in asked_for.splitlines() if f'"{ROOT}/' in line or f'"{BUILD}/' in line], [])

    def fetch(self, path):
        return output_of("curl", "-fsS", "--noproxy", "*", f"http://127.0.0.1:{self.server.port}{path}")


@unittest.skipUnless(os.getuid() == 0, "only root can leave root's files")
class RootBesideTheService(CursusTest):
    def setUp(self):
        super().setUp()
        self.service = pwd.getpwnam("nobody")
        self.folder.chmod(0o755)
        self.home = self.folder / "home"
        self.home.mkdir(0o700)
        os.chown(self.home, self.service.pw_uid, self.service.pw_gid)
        self.database = self.home / "cursus.db"

    def run_as(self, user, *words):
        return output_of(unpacked / "usr/bin/cursus", *words, user=user, umask=0o077, cwd=self.home)

    def owners(self):
        return {path.stat().st_uid for path in self.home.rglob("*")}

    def test_whatever_root_makes_is_the_services(self):
        config = self.write("cursus.toml", pages.sample_settings(self.home))
        config.chmod(0o644)
        founded = json.loads(self.run_as(0, "new", "--db", self.database, "--rules", "250bc", "--name", "Club", "--json"))
        self.assertEqual(self.owners(), {self.service.pw_uid})
        (self.home / "cursus.db.lock").unlink()
        self.run_as(0, "desk", "log", "--campaign", founded["campaign"])
        backup = self.run_as(0, "backup", "--config", config).strip()
        self.run_as(0, "restore", "--config", config, backup)
        self.database.unlink()
        self.run_as(0, "restore", "--config", config, backup)
        self.assertEqual(self.owners(), {self.service.pw_uid})
        self.assertIn("/admin/", self.run_as(self.service.pw_uid, "link"))

    def test_in_a_folder_that_others_share_a_new_database_is_roots(self):
        self.home.chmod(0o755)
        self.run_as(0, "new", "--db", self.database, "--rules", "hannibal", "--name", "Club")
        self.assertEqual(self.owners(), {0})
