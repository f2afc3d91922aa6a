"""`cursus odds` and `cursus simulate`."""

import json
import os
import pty
import shutil
import subprocess
from pathlib import Path

from harness import PROGRAM, CursusTest, cursus

ROOT = Path(__file__).resolve().parents[2]
SHORT = ["simulate", "--rules", "250bc", "--preset", "club", "--option", "years=1", "--games", 12]


class Answers(CursusTest):
    def answer(self, *words):
        done = cursus(*words, "--json")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return json.loads(done.stdout)

    def assertWrongCall(self, words, cause):
        done = cursus(*words)
        self.assertEqual((done.returncode, done.stdout), (2, ""), words)
        self.assertIn(cause, done.stderr)


class Odds(Answers):
    def test_the_table_of_exact_chances_holds(self):
        questions = [f"battle {sides}" for sides in ["1 1", "5 5", "7 5", "10 5", "5 6"]]
        questions += [f"subjugation 5 {rp}" for rp in (1, 2, 3)]
        questions += ["siege 10 3", "siege 10 3 --siege-train", "activation 9", "activation 9 --bridge", "fleet 8"]
        rows = (ROOT / "tests/games/map_campaign/properties/odds.tsv").read_text().splitlines()[2:]
        for question, row in zip(questions, rows, strict=True):
            answer = self.answer("odds", *question.split())
            self.assertAlmostEqual(answer.get("attacker_wins", answer.get("chance")), float(row.split("\t")[1]), 5, row)

    def test_options_count_and_the_api_agrees(self):
        answer = self.answer("odds", "fleet", 8, "--preset", "club")
        self.assertAlmostEqual(answer["chance"], 26 / 36)
        question = {"kind": "fleet", "cv": 8, "preset": "club"}
        self.assertEqual(self.server.request("POST", "/api/v1/tools/odds", None, question).ok(), answer)

    def test_wrong_calls(self):
        self.assertWrongCall(["odds", "battle", 0, 5], "attackers")
        self.assertWrongCall(["odds", "battle", 7, "x"], "whole number")
        self.assertWrongCall(["odds", "battle", 7], "defenders")
        self.assertWrongCall(["odds", "siege", 7, 9], "level")
        self.assertWrongCall(["odds", "battle", 7, 5, "--preset", "clbu"], "club")


class Simulate(Answers):
    def test_a_seed_gives_one_result_on_any_number_of_threads(self):
        result = self.answer(*SHORT, "--seed", 1, "--threads", 1)
        self.assertEqual((result["games"], result["finished"], result["turns"]), (12, 12, 72))
        self.assertEqual((len(result["wins"]), sum(result["wins"].values())), (8, 12))
        self.assertEqual(self.answer(*SHORT, "--seed", 1, "--threads", 5), result)
        self.assertNotEqual(self.answer(*SHORT, "--seed", 2)["wins"], result["wins"])

    def test_games_that_do_not_end_are_not_finished(self):
        result = self.answer("simulate", "--games", 2, "--most-turns", 7)
        self.assertEqual((result["finished"], result["turns"], sum(result["wins"].values())), (0, 14, 0))

    def test_options_are_compared(self):
        page = self.folder / "study.html"
        found = self.answer(*SHORT, "--against-option", "years=2", "--html", page)["differences"]
        self.assertEqual(found["turns_a_game"], {"first": 6, "second": 11, "beyond_chance": True})
        self.assertFalse(found["finished"]["beyond_chance"])
        self.assertIn("Beyond chance: Turns a game", page.read_text())

    def test_packs_are_compared(self):
        pack = shutil.copytree(ROOT / "rules/250bc", self.folder / "<b>")
        page = self.folder / "study.html"
        result = self.answer(*SHORT, "--against-rules", pack, "--html", page)
        self.assertEqual(result["against"]["wins"], result["wins"])
        self.assertIn("&lt;b&gt;", page.read_text())

    def test_a_terminal_gets_a_progress_bar(self):
        ours, theirs = pty.openpty()
        subprocess.run([PROGRAM, *map(str, SHORT)], stdout=subprocess.DEVNULL, stderr=theirs, check=True)
        self.assertIn(b"] 1 of 12 games", os.read(ours, 4096))
        os.close(ours)
        os.close(theirs)

    def test_wrong_calls(self):
        self.assertWrongCall(["simulate", "--games", 0], "--games")
        self.assertWrongCall(["simulate", "--against-option", "victroy=3"], "victory")
        self.assertWrongCall(["simulate", "--html", self.folder / "none/study.html"], "Cannot write")
