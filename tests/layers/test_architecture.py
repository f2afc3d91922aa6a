"""The code and the paths in docs/architecture.md are those of the tree."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGE = (ROOT / "docs/architecture.md").read_text()
FOLDERS = [ROOT, ROOT / "src", ROOT / "src/games/map_campaign", ROOT / "src/games/rome_expands"]


def found(path):
    return next((folder / path for folder in FOLDERS if (folder / path).exists()), None)


def squeezed(text):
    return "".join(text.split())


class Architecture(unittest.TestCase):
    def test_every_line_of_code_is_in_the_file_that_heads_it(self):
        quotations = re.findall(r"```\w+\n *(?://|#) (\S+)\n(.*?)```", PAGE, re.DOTALL)
        self.assertTrue(quotations)
        for path, code in quotations:
            self.assertTrue(found(path), path)
            source = squeezed(found(path).read_text())
            for line in code.splitlines():
                self.assertTrue(line.strip() == "..." or squeezed(line) in source, f"{path} has no {line}")

    def test_every_file_that_is_named_exists(self):
        paths = re.findall(r"`([\w-]+/[\w/-]+\.\w+)`", PAGE)
        self.assertTrue(paths)
        self.assertEqual([path for path in paths if not found(path)], [])
