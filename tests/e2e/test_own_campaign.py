"""A club's own pack: written out, edited, checked and played, and its spreadsheets."""

import csv
import io
import json
import os
import re
import subprocess
from pathlib import Path

from harness import PATIENCE, PROGRAM, ROOT, SPRING, CursusTest, cursus


def rows_of(body):
    return list(csv.DictReader(io.StringIO(body.decode("utf-8-sig"), newline="")))


class Packs(CursusTest):
    def export(self, *flags, rules="250bc"):
        pack = self.folder / f"{rules}{len(flags)}"
        self.assertEqual(cursus("rules", "export", rules, pack, *flags).returncode, 0)
        return pack

    def test_each_rule_set_comes_out_whole_and_checks(self):
        for rules in [line.split()[0] for line in cursus("rules", "list").stdout.splitlines()]:
            pack = self.export(rules=rules)
            files = [{file.name: rows_of(file.read_bytes()) if file.suffix == ".csv" else file.read_bytes() for file in at.iterdir()} for at in (pack, ROOT / "rules" / rules)]
            self.assertEqual(*files)
            report = json.loads(cursus("rules", "check", pack, "--json").stdout)
            self.assertEqual((report["ok"], report["warnings"]), (True, []))

    def test_an_export_overwrites_nothing(self):
        (pack := self.export()).joinpath("costs.json").write_text("mine")
        said = cursus("rules", "export", "250bc", pack)
        self.assertEqual((said.returncode, (pack / "costs.json").read_text()), (2, "mine"))
        self.assertIn("is not empty", said.stderr)

    def test_lists_as_a_spreadsheet_muster_the_same_armies(self):
        pack = self.export("--spreadsheet")
        self.assertFalse((pack / "lists.json").exists())
        games = self.new(seed=1, rules=pack), self.new(seed=1)
        for faction in games[0].founded["seats"]:
            self.assertEqual(*(game.get(faction)["state"] for game in games))

    def test_a_spreadsheet_takes_the_place_of_one_list(self):
        (pack := self.export()).joinpath("lists.csv").write_text(
            "List;Unit;Kind;Points;Stands;Command\nGallic;Chief;General;100;1;7\n;Gaesatae;Infantry;50;3\n"
        )
        game = self.new(rules=pack)
        units = {who: {row["Type"] for row in rows_of(game.call(who, "GET", "/rosters.csv").body)} for who in game.tokens}
        self.assertEqual(units["gaul"], {"", "General", "Gaesatae"})
        self.assertIn("Legion", units["rome"])

    def test_bots_play_a_packs_own_rules_with_armies_of_points(self):
        (pack := self.export()).joinpath("lists.json").unlink()
        file = pack / "factions.json"
        file.write_text(json.dumps(json.loads(file.read_text(), object_hook=lambda o: {k: o[k] for k in o if k != "list"})))
        options = ["march=2", "capture=entry", "support=200", "victory_by=worth", "victory=24", "battles=dice", "years=2"]
        flags = [word for option in options for word in ("--option", option)]
        game = self.new(*flags, "--bot", "rome", "--bot", "gaul", rules=pack, seed=1)
        while not (winners := game.get("coordinator")["winners"]):
            game.resolve()
        first = rows_of(game.call("coordinator", "GET", "/standings.csv").body)[0]
        self.assertEqual(list(first)[2], "Worth")
        self.assertIn(first["Faction"].lower(), {"rome", "gaul"} & set(winners))
        self.assertGreaterEqual(int(first["Worth"]), 24)
        export = cursus("export", "--db", self.database, "--campaign", game.founded["campaign"]).stdout
        self.assertEqual(cursus("verify", self.write("own.json", export)).returncode, 0)

    def test_a_check_warns_of_what_plays_badly(self):
        file = (pack := self.export()) / "map.json"
        places = json.loads(file.read_text())
        places["territories"]["thule"] = {"name": "Thule", "rp": 1, "position": [0, 60]}
        file.write_text(json.dumps(places))
        warnings = json.loads(cursus("rules", "check", pack, "--json").stdout)["warnings"]
        self.assertRegex("\n".join(warnings), r"No way .* to Thule\.\ndrawing.json lacks")

    def test_the_manual_makes_and_plays_the_small_map(self):
        page = (ROOT / "docs/designer/own-campaign.md").read_text()
        (self.folder / "docs").symlink_to(ROOT / "docs")
        path = f"{Path(PROGRAM).parent}:{os.environ['PATH']}"
        commands = "\n".join(re.findall(r"```sh\n(.*?)```", page, re.S))
        said = subprocess.run(
            ["bash", "-euc", commands], cwd=self.folder, env={**os.environ, "PATH": path}, capture_output=True, text=True, timeout=PATIENCE
        )
        self.assertEqual(said.returncode, 0, said.stderr)
        self.assertIn('"The War for Sicily" can be played.\n  Its factions are Carthage, Hiero and Rome.', said.stdout)

        game = self.new("--option", "battles=dice", "--bot", "rome", "--bot", "carthage", rules=self.folder / "sicily", seed=1)
        game.resolve()
        receipt = game.send("hiero", "Army-2 attacks Henna. Fleet-1 sails to the African Sea.")
        self.assertEqual(([one["order"]["to"] for one in receipt["orders"]], receipt["problems"]), (["enna", "african-sea"], []))
        while not game.get("hiero")["winners"]:
            game.resolve()
        export = cursus("export", "--db", self.database, "--campaign", game.founded["campaign"]).stdout
        self.assertEqual(cursus("verify", self.write("sicily.json", export)).returncode, 0)


class Spreadsheets(CursusTest):
    def csv(self, game, *words):
        command = [PROGRAM, "csv", *words, "--db", self.database, "--campaign", game.founded["campaign"]]
        return subprocess.run(command, capture_output=True, check=True).stdout

    def test_standings(self):
        game = self.new(position={"territories": {"bruttium": {"owner": "gaul"}}})
        body = game.call("rome", "GET", "/standings.csv").body
        self.assertEqual(body, self.csv(game, "standings"))
        self.assertEqual(
            [(row["Rank"], row["Faction"], row["Territories"]) for row in rows_of(body)][:3],
            [("1", "Gaul", "4"), ("2", "Carthage", "3"), ("2", "Hispania", "3")],
        )

    def test_every_rule_set_has_both(self):
        for rules in "rome-expands", "hannibal", "second-punic-war":
            game = self.new(rules=rules)
            self.assertEqual(len(rows_of(self.csv(game, "standings"))), len(game.founded["seats"]))
            self.assertIn(b"Faction,Force,Place", self.csv(game, "rosters"))

    def test_a_roster_is_secret_until_the_end(self):
        game = self.new()

        def with_units(body):
            return {row["Faction"] for row in rows_of(body) if row["Type"]}

        self.assertEqual(with_units(game.call("rome", "GET", "/rosters.csv").body), {"Rome"})
        self.assertEqual(with_units(game.call("coordinator", "GET", "/rosters.csv").body), set())
        self.assertEqual(with_units(self.csv(game, "rosters")), set())
        self.assertEqual(with_units(self.csv(game, "rosters", "--seat", "gaul")), {"Gaul"})
        self.assertEqual(len(with_units(self.csv(game, "rosters", "--whole"))), 8)
        game.call("coordinator", "POST", "/powers/end", {"reason": "The club has moved"}).ok()
        self.assertEqual(len(with_units(game.call("rome", "GET", "/rosters.csv").body)), 8)

    def test_a_name_stays_text(self):
        unit = {"id": "u1", "type": "Legion", "name": '=SUM(A1), "the Tenth"', "xp": 3}
        army = {"faction": "rome", "name": "Army-1", "at": "italia", "cu": 1, "units": [unit]}
        game = self.new(position={"turn": SPRING, "armies": [army]})
        row = next(row for row in rows_of(game.call("rome", "GET", "/rosters.csv").body) if row["Id"] == "u1")
        self.assertEqual(
            [row[key] for key in ("Force", "Place", "CU", "Name", "Points", "XP")],
            ["Army-1", "Italia", "1", "'" + unit["name"], "80", "3"],
        )
