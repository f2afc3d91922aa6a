"""The host knows no game, and what is above it leaves the database to it."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

GAME_WORDS = """army armies fleet fleets garrison garrisons cu cus rp laurels card cards siege besiege temple stronghold
    council turmoil treasury glory prestige attack attacks ally hire disband retreat rome roman carthage gaul egypt
    hannibal italia bruttium""".split()
# Within a name such as `army_of` too.
GAME_WORD = re.compile(rf"(?<![a-z])({'|'.join(GAME_WORDS)})(?![a-z])", re.IGNORECASE)
# A Ledger's tables belong to core, and any game may fill them.
LEDGER = re.compile(r"ledger\.cards|It has no cards")


def lines_of(*parts):
    for part in parts:
        for file in [*(ROOT / "src" / part).rglob("*.[ch]pp"), *(ROOT / "include/cursus" / part).rglob("*.hpp")]:
            for number, line in enumerate(file.read_text().splitlines(), 1):
                yield f"{file.relative_to(ROOT)}:{number}", line


class Host(unittest.TestCase):
    def assertNowhere(self, pattern, lines):
        self.assertGreater(len(lines), 1000)
        self.assertEqual([f"{place}: {found[0]}" for place, line in lines if (found := pattern.search(line))], [])

    def test_it_names_no_word_of_a_game(self):
        self.assertNowhere(GAME_WORD, [(place, LEDGER.sub("", line)) for place, line in lines_of("host")])

    def test_it_has_no_loose_file(self):
        self.assertEqual(list((ROOT / "src/host").glob("*.[ch]pp")), [])

    def test_nothing_above_it_takes_its_store(self):
        self.assertNowhere(re.compile(r"(\.|->)store\(\)"), list(lines_of("render", "mail", "chat", "web")))
