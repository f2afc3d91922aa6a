"""Includes point down, and each library stays inside the part that wraps it."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# What each part may include directly. It may also include whatever those may.
BELOW = {
    "core": [],
    "net": [],
    "text": ["core"],
    "tabletop": ["core", "text"],
    "games": ["tabletop", "text"],
    "store": ["core"],
    "host": ["store", "text"],
    "render": ["host"],
    "mail": ["render"],
    "chat": ["render"],
    "packs": ["render"],
    "designer": ["packs"],
    "web": ["designer", "net"],
    "app": ["web", "mail", "chat", "games"],
}
HOME_OF_LIBRARY = {
    "SQLiteCpp/": "store",
    "sqlite3.h": "store",
    "boost/asio": "net",
    "boost/beast": "net",
    "gmime/": "mail",
    "gumbo.h": "mail",
    "curl/": "mail or chat",
    "gdk-pixbuf/": "render",
    "webp/": "render",
    "zip.h": "packs",
    "expat.h": "packs",
    "geos_c.h": "designer",
    "CLI/": "app",
    "toml++/": "app",
}
INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])([^>"]+)[>"]', re.MULTILINE)


def reach(part):
    return {part}.union(*map(reach, BELOW[part]))


def place(path):
    """The folders from a part down: ("games", "map_campaign", "state.hpp")."""
    steps = path.resolve().relative_to(ROOT).parts
    return steps[2:] if steps[0] == "include" else steps[1:]


def fault(file, bracket, name):
    """What is wrong with this include in this file, if anything."""
    here = place(file)
    if bracket == "<" and not name.startswith("cursus/"):
        homes = [home for library, home in HOME_OF_LIBRARY.items() if name.startswith(library)]
        return f"only {homes[0]} may use it" if homes and here[0] not in homes[0].split(" or ") else None
    public = name.startswith("cursus/")
    beside = file.parent / name
    there = place(ROOT / "include" / name if public else beside if beside.exists() else ROOT / "src" / name)
    if there[0] not in reach(here[0]):
        return f"{here[0]} may not use {there[0]}"
    if not public and (there[0] != here[0] or ROOT / "include" in file.parents):
        return "that header is private to its part"
    if here[0] == there[0] == "games" and Path(here[1]).stem != Path(there[1]).stem:
        return "one rule set may not use another"
    return None


class Includes(unittest.TestCase):
    def test_every_include_points_down(self):
        files = [file for top in ("src", "include") for file in (ROOT / top).rglob("*.[ch]pp")]
        self.assertGreater(len(files), 20)
        faults = [
            f"{file.relative_to(ROOT)} includes {name}: {why}"
            for file in files
            for bracket, name in INCLUDE.findall(file.read_text())
            if (why := fault(file, bracket, name))
        ]
        self.assertEqual(faults, [])

    def test_each_kind_of_fault_is_caught(self):
        for file, bracket, name in [
            ("src/store/a.cpp", '"', "cursus/host/host.hpp"),
            ("src/web/a.cpp", '"', "cursus/games/map_campaign.hpp"),
            ("src/net/a.cpp", '"', "cursus/core/game.hpp"),
            ("src/host/a.cpp", '"', "store/connection.hpp"),
            ("src/host/a.cpp", "<", "SQLiteCpp/Database.h"),
            ("include/cursus/host/a.hpp", '"', "host/shelf.hpp"),
            ("src/games/hannibal/a.cpp", '"', "games/map_campaign/state.hpp"),
        ]:
            with self.subTest(file=file, name=name):
                self.assertIsNotNone(fault(ROOT / file, bracket, name))
