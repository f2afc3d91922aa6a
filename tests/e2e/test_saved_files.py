"""Files as people save them give what clean ones do, or a message with the line and the cause."""

import json
import re
import shutil

from harness import ROOT, SPRING, CursusTest, cursus

SAVINGS = {
    "a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "UTF-32 with no mark": lambda text: text.encode("utf-32-le"),
    "blank rows": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
}


def curly(text):
    return re.sub(r'"([^"\n]*)"', r"“\1”", text).encode()


TYPINGS = {
    "curly quotes": curly,
    "capitals": lambda text: re.sub(r'"[^"\n]*":', lambda key: key[0].upper(), text).encode(),
    "semicolons": lambda text: text.replace(",\n", ";\n").encode(),
    "a last comma": lambda text: re.sub(r"([]}\d\"])(\s*[]}])", r"\1,\2", text).encode(),
    "a title": lambda text: ("// Our campaign, \"as it stands\"\n" + text).encode(),
}
POSITION = """{
  "turn": "250bc-spring",
  "factions": {"rome": {"rp": 7}},
  "armies": [
    {"faction": "rome", "at": "italia", "cu": 9, "general": {"name": "Régulus; // the Elder"}},
    {"faction": "gaul", "at": "arvernia", "cu": 4}
  ]
}
"""
SETTINGS = '[server]\ndatabase = "{}"\n\n[limits]\ncampaigns = 5\n'


class SavedFiles(CursusTest):
    def state(self, *flags, **more):
        return self.new(*flags, seed=1, **more).get("rome")["state"]

    def test_positions(self):
        clean = self.state("--position", self.write("p.json", POSITION))
        self.assertEqual(clean["armies"][1]["general"]["name"], "Régulus; // the Elder")
        for name, save in (SAVINGS | TYPINGS).items():
            with self.subTest(name):
                self.assertEqual(self.state("--position", self.write("p.json", save(POSITION))), clean)

    def test_packs(self):
        pack = shutil.copytree(ROOT / "rules/250bc", self.folder / "pack")
        clean = self.state()
        for name, save in (SAVINGS | TYPINGS).items():
            for file in (ROOT / "rules/250bc").glob("*.json"):
                (pack / file.name).write_bytes(save(file.read_text()))
            with self.subTest(name):
                self.assertEqual(self.state(rules=pack), clean)

    def test_settings(self):
        self.new()
        text = SETTINGS.format(self.database)
        typings = {"curly quotes": curly, "capitals": lambda text: text.replace("[s", "[S").replace("data", "Data").encode()}
        for name, save in (SAVINGS | typings).items():
            with self.subTest(name):
                said = cursus("doctor", "--config", self.write("c.toml", save(text)))
                self.assertEqual(said.returncode, 0, said.stdout + said.stderr)
                self.assertIn(str(self.database), said.stdout)

    def test_exports(self):
        game = self.new(rules="second-punic-war", name="Café des Sports")
        text = cursus("export", "--db", self.database, "--campaign", game.founded["campaign"]).stdout
        for name, save in SAVINGS.items():
            with self.subTest(name):
                file = self.write("export.json", save(text))
                self.assertIn('"Café des Sports"', cursus("verify", file).stdout)
                self.assertEqual(cursus("import", "--db", self.database, file).returncode, 0)

    def test_orders(self):
        game = self.new(position={"turn": SPRING})
        text = "Army-1 attacks Bruttium with 4 CU.\nFleet-1 holds.\n"
        clean = [reading["order"] for reading in game.send("rome", text)["orders"]]
        self.assertEqual(len(clean), 2)
        for typed in (
            "\ufeff" + text.replace("\n", "\r\n"),
            text.upper().replace("\n", "\n\n\n"),
            text.replace(".\n", "; "),
            "Rome’s orders, Spring 250 BC\n" + text.replace("Bruttium", "“Bruttium”"),
        ):
            receipt = game.send("rome", typed)
            self.assertEqual(([reading["order"] for reading in receipt["orders"]], receipt["problems"]), (clean, []))

    def test_a_mistake_is_named_with_its_line(self):
        for content, words in (
            (POSITION.replace('"cu": 4', '"cus": 4'), r'armies\[1\]: there is no key "cus". Did you mean "cu"\? See line 6\.'),
            (POSITION.replace("7", '"seven"'), r'factions.rome.rp: must be a whole number, not "seven". See line 3\.'),
            (POSITION.replace('"turn"', '"Armies"'), r'has the key "armies" twice. See line 4\.'),
            ("Our campaign\n" + POSITION, r"not valid JSON: parse error at line 1,"),
            (POSITION.encode("cp1252"), r"line 5: this is not UTF-8 text. Save the file as UTF-8"),
        ):
            said = self.run_new("--position", self.write("p.json", content))
            self.assertEqual(said.returncode, 2)
            self.assertRegex(said.stderr, words)
        said = cursus("serve", "--config", self.write("c.toml", SETTINGS.replace("campaigns", "Campains")))
        self.assertIn('Did you mean "campaigns"? See line 5.', said.stderr)

    def test_a_pack_names_its_mistakes(self):
        pack = shutil.copytree(ROOT / "rules/250bc", self.folder / "pack")
        (pack / "drawing.json").rename(pack / "Drawings.json")
        self.assertIn('Did you mean "drawing.json"?', cursus("rules", "check", pack).stderr)
        (pack / "Drawings.json").rename(pack / "Drawing.JSON")
        (pack / "lists.xlsx").write_bytes(b"PK")
        self.assertIn("lists.xlsx is not a workbook that can be read", cursus("rules", "check", pack).stderr)
        (pack / "lists.xlsx").unlink()
        (pack / "costs.json").write_text((pack / "costs.json").read_text().replace('"temple": 3', '"tempel": 3'))
        flaw = json.loads(cursus("rules", "check", pack, "--json").stdout)["flaw"]
        self.assertEqual(flaw, 'costs.json: types.barbarian: there is no key "tempel". Did you mean "temple"? See line 10.')
        self.assertIn(flaw, self.run_new(rules=pack).stderr)
        self.assertFalse(self.database.exists())
