"""The manual's links, and the commands and orders of its four short pages. tests/e2e/test_readme.py has the README's."""

import os
import re
import subprocess
import unittest
import urllib.parse
import urllib.request
from pathlib import Path

import pages
from harness import PATIENCE, PROGRAM, ROOT, SPRING, CursusTest, cursus
from mail_servers import PASSWORD, PostTown

DOCS = sorted(ROOT.glob("docs/**/*.md"))
PAGES = [*ROOT.glob("*.md"), *DOCS, ROOT / "tests/scenarios/README.md"]


def prose_of(page):
    return pages.FENCE.sub("", page.read_text())


def links_in(page):
    """(file, anchor) for each that stays within the project."""
    links = re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose_of(page)))
    parts = [urllib.parse.urlsplit(link) for link in links]
    return [((page.parent / part.path).resolve() if part.path else page, part.fragment) for part in parts if not part.scheme]


def anchors_in(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.+)$", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Links(unittest.TestCase):
    def test_each_leads_to_a_file_and_a_heading(self):
        links = [(page, file, anchor) for page in PAGES for file, anchor in links_in(page)]
        self.assertGreater(len(links), 100)
        broken = [
            f"{page.name}: {os.path.relpath(file, ROOT)}#{anchor}"
            for page, file, anchor in links
            if not file.exists() or (anchor and anchor not in anchors_in(file))
        ]
        self.assertEqual("\n".join(broken), "")

    def test_the_readme_lists_every_page(self):
        listed = {file for file, _ in links_in(ROOT / "README.md")}
        self.assertEqual([page.name for page in DOCS if page not in listed], [])

    def test_each_script_is_there_and_a_contributor_is_told_of_it(self):
        named = {page: set(re.findall(r"(?<![\w/])scripts/[\w.-]*\w", page.read_text())) for page in PAGES}
        there = {f"scripts/{script.name}" for script in (ROOT / "scripts").iterdir()}
        self.assertEqual(set().union(*named.values()) - there, set())
        self.assertEqual(there - named[ROOT / "docs/contributor/contributing.md"] - named[ROOT / "README.md"], {"scripts/demo"})


class Served(CursusTest):
    def fetch(self, url):
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=PATIENCE) as answer:
            return answer.read()

    def test_every_page_and_picture_is_reached_with_no_signing_in(self):
        index = f"http://127.0.0.1:{self.server.port}/manual"
        waiting, served = [index], {}
        while waiting:
            url, anchor = urllib.parse.urldefrag(waiting.pop())
            if url not in served:
                served[url] = self.fetch(url)
                links = re.findall(rb'(?:href|src)="([^"]+)"', served[url]) if "/pictures/" not in url else []
                waiting += [to for link in links if (to := urllib.parse.urljoin(url, link.decode())).startswith(index)]
            self.assertTrue(not anchor or f'id="{anchor}"'.encode() in served[url], f"{url}#{anchor}")
        written = {f"{index}/{page.parent.name}/{page.stem}" for page in DOCS if page.parent.name in ("player", "coordinator")}
        self.assertEqual({url for url in served if "/pictures/" not in url}, {index, *written})
        self.assertEqual(served[f"{index}/pictures/orders.webp"], (ROOT / "docs/pictures/orders.webp").read_bytes())
        with self.assertRaisesRegex(OSError, "404"):
            self.fetch(f"{index}/host/hosting")

    def test_each_link_from_the_programs_pages_leads_to_a_heading(self):
        sources = [ROOT / "src/web/pages/manual.cpp", *ROOT.glob("src/web/templates/*.html")]
        links = re.findall(r'(?:"|manual/)((?:player|coordinator)/[a-z-]+)(?:#([a-z-]+))?"', "".join(map(Path.read_text, sources)))
        self.assertGreater(len(links), 20)
        for page, anchor in links:
            self.assertIn(anchor, {"", *anchors_in(ROOT / f"docs/{page}.md")}, page)


class Orders(CursusTest):
    def assertStands(self, receipt, text):
        self.assertEqual(receipt["problems"], [], text)
        self.assertTrue(receipt["orders"], text)

    def battles(self, game):
        return [battle["at"] for battle in game.get("coordinator")["state"]["battles"]]

    def reported_battle(self):
        armies = [{"faction": side, "name": "Army-1", "at": "syracuse", "cu": 5} for side in ("rome", "carthage")]
        game = self.new(position={"turn": SPRING, "armies": armies}, seed=1)
        game.resolve()
        result = pages.blocks("docs/player/playing.md", "text")[3]
        self.assertStands(game.act("rome", result), result)
        self.assertEqual(self.battles(game), ["syracuse"])
        return game

    def test_a_players_first_three_turns(self):
        game = self.new("--preset", "club", seed=1)
        for sheet in pages.blocks("docs/player/playing.md", "text")[:3]:
            receipt = game.send("rome", sheet)
            self.assertStands(receipt, sheet)
            self.assertEqual(len(receipt["orders"]), len(sheet.splitlines()))
            game.resolve()

    def test_a_players_battle(self):
        (confirmation,) = pages.blocks("docs/player/playing.md", "text")[4:]
        game = self.reported_battle()
        self.assertStands(game.act("carthage", confirmation), confirmation)
        self.assertEqual(self.battles(game), [])

    def test_each_of_the_coordinators_rulings_ends_a_dispute(self):
        rulings = re.findall(r"`((?:Uphold|Ruling) [^`]+)`", (ROOT / "docs/coordinator/running.md").read_text())
        self.assertEqual(len(rulings), 3)
        for ruling in rulings:
            game = self.reported_battle()
            game.act("carthage", "Dispute the result at Syracuse: we held the field.")
            self.assertStands(game.act("coordinator", ruling), ruling)
            self.assertEqual(self.battles(game), [], ruling)


class Commands(CursusTest):
    def shell(self, line, typed="", **variables):
        environment = {**os.environ, "PATH": f"{Path(PROGRAM).parent}:{os.environ['PATH']}", **variables}
        command = ["bash", "-euo", "pipefail", "-c", line]
        done = subprocess.run(command, cwd=self.folder, env=environment, input=typed, capture_output=True, text=True, timeout=PATIENCE)
        self.assertEqual(done.returncode, 0, f"{line}\n{done.stdout}{done.stderr}")
        return done.stdout

    def test_the_coordinators(self):
        founding, *rest = pages.commands("docs/coordinator/running.md")
        (trial,) = re.findall(r"`(--option [^`]+)`", (ROOT / "docs/coordinator/running.md").read_text())
        printed = self.shell(f"{founding} {trial}")
        ((campaign,),) = self.sql("SELECT id FROM campaigns")
        self.assertIn(campaign, printed)
        for line in rest:
            self.shell(line, ID=campaign)
        log = cursus("desk", "log", "--db", self.database, "--campaign", campaign).stdout
        for reason in re.findall(r'--reason "([^"]+)"', "\n".join(rest)):
            self.assertIn(reason, log)

    def test_the_hosts(self):
        """In a folder that stands for /etc/cursus and /var/lib/cursus, with our own server as the service."""
        town = self.enterContext(PostTown())
        self.database = self.folder / "cursus.db"
        self.settings = pages.sample_settings(self.folder)
        server = self.server
        self.write("cursus.toml", self.settings + town.settings(mail={"password_file": "mail-password"}))
        service = {"stop": server.stop, "start": server.start, "restart": server.restart}
        printed = ""
        for line in pages.commands("docs/host/hosting.md"):
            here = re.sub("/etc/cursus|/var/lib/cursus", str(self.folder), line)
            program, verb, *_ = [*line.split(), ""]
            if program == "systemctl" and verb in service:
                service[verb]()
            elif "/dev/stdin" in line:
                self.shell(pages.swapped(here, {"-g cursus": f"-g {os.getgid()}"}), typed=PASSWORD + "\n")
            elif program == "cursus":
                printed += self.shell(here)
        for words in ("/admin/", "All is well.", "Restored "):
            self.assertIn(words, printed)

    def test_the_sample_settings_hold_with_every_line_turned_on(self):
        self.settings = re.sub(r"^#(?! )", "", pages.sample_settings(self.folder), flags=re.MULTILINE)
        self.assertIn("\n[mail]\n", self.settings)
        # Settings are read before anything else, and a backup calls no mail server.
        self.assertEqual(self.run_new().returncode, 0)
        done = cursus("backup", "--db", self.database, "--config", self.write("cursus.toml", self.settings))
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn("cursus.db.backups", done.stdout)
