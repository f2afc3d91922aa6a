"""`--players N`, in `cursus new` and `cursus simulate`."""

import json

from harness import CursusTest, cursus

WEST = {"rome", "carthage", "hispania", "gaul"}


class SetUps(CursusTest):
    def test_a_club_of_four_plays_in_the_west(self):
        game = self.new("--preset", "club", "--players", 4)
        self.assertEqual(set(game.founded["seats"]), WEST)
        chart = game.get("rome", "/map")
        self.assertIn("syria", chart["out_of_play"])
        self.assertEqual(set(chart["territories"]), set(game.get("rome")["state"]["territories"]))
        self.assertEqual(chart["territories"]["venetia"]["land"].count("illyria"), 0)
        game.resolve()
        self.assertIn("out of play", game.send("rome", "Army-2 attacks Illyria.")["problems"][0]["message"])

    def test_other_rule_sets_take_a_number_of_players_too(self):
        self.assertEqual(len(self.new("--players", 4, rules="rome-expands").founded["seats"]), 4)
        self.assertEqual(len(self.new("--players", 2, rules="hannibal").founded["seats"]), 2)
        said = self.run_new("--players", 3, rules="hannibal")
        self.assertEqual(said.returncode, 2)
        self.assertIn("These rules are for 2 players", said.stderr)

    def test_simulate_measures_the_factions_in_play(self):
        words = ["simulate", "--preset", "club", "--players", 4, "--most-turns", 5, "--games", 25]
        result = json.loads(cursus(*words, "--json").stdout)
        self.assertEqual(set(result["wins"]), WEST)
        self.assertEqual(result["first_battle"], dict.fromkeys(WEST, 2))
        even = result["even_battles"]
        self.assertTrue(0 < even["low"] <= even["value"] <= even["high"] <= 1, even)
        table = cursus(*words).stdout
        self.assertRegex(table, r"Rome .* turn 2\n")
        self.assertRegex(table, rf"Even battles on the table +{100 * even['value']:.1f}%")
