"""Bot seats, stand-ins and drafts."""

import json

from harness import CursusTest, cursus

FACTIONS = ["carthage", "gaul", "hispania", "indo-egyptians", "macedonia", "ptolemy", "rome", "seleucus"]
SPRING = {"turn": "250bc-spring"}
BATTLE = {
    "turn": "250bc-summer",
    "armies": [{"faction": "rome", "at": "umbria", "cu": 6}, {"faction": "gaul", "at": "umbria", "cu": 5}],
    "battles": [{"at": "umbria", "attacker": "gaul", "defender": "rome"}],
}


def bots(*factions):
    return [word for faction in factions for word in ("--bot", faction)]


def told(game, turn):
    return " ".join(event["text"] for event in game.get("coordinator", f"/reports/{turn}")["events"])


class Seats(CursusTest):
    def test_bots_play_a_campaign_to_its_end_and_it_verifies(self):
        game = self.new("--preset", "club", "--option", "years=2", *bots(*FACTIONS), seed=3)
        while not (view := game.get("coordinator"))["winners"]:
            self.assertEqual((view["waiting_for"], view["state"]["battles"]), ([], []))
            self.assertNotIn("Turmoil", told(game, game.resolve()))
        self.assertGreater(sum(land["owner"] is not None for land in view["state"]["territories"].values()), 36)
        self.assertVerifies(game)

    def test_a_seat_is_given_and_taken_back_in_public(self):
        game = self.new(position=SPRING)
        given = game.call("coordinator", "POST", "/bots", {"give": ["gaul"], "reason": "Gone abroad"}).ok()
        self.assertEqual(given["seats"], ["gaul"])
        self.assertNotIn("gaul", game.get("rome")["waiting_for"])
        self.assertIn("The bot now plays Gaul. Reason: Gone abroad.", told(game, game.resolve()))
        done = cursus("bots", "--db", self.database, "--campaign", game.founded["campaign"], "--take-back", "gaul", "--json")
        self.assertEqual(json.loads(done.stdout)["seats"], [])
        self.assertIn("The bot no longer plays Gaul.", told(game, game.resolve()))
        self.assertIn("gaul", game.get("rome")["waiting_for"])

    def test_a_persons_sheet_stands_in_a_bots_seat(self):
        game = self.new(*bots("gaul"), position=SPRING)
        game.send("gaul", "Army-1 holds.")
        game.resolve()
        armies = game.get("gaul")["state"]["armies"]
        self.assertEqual([army["at"] for army in armies if army["faction"] == "gaul"], ["arvernia", "narbonensis"])

    def test_a_wrong_change_is_refused_whole(self):
        game = self.new()
        for who, body, status, words in [
            ("coordinator", {"give": ["rome", "gual"]}, 422, 'Did you mean "gaul"'),
            ("coordinator", {"give": ["gaul"], "take_back": ["gaul"]}, 422, "Choose one"),
            ("coordinator", {"give": ["gaul"], "stand_in_after": -1}, 422, "stand_in_after"),
            ("rome", {"give": ["gaul"]}, 403, "coordinator"),
        ]:
            self.assertRefused(game.call(who, "POST", "/bots", body), status, words)
        self.assertEqual(game.get("rome", "/bots")["seats"], [])
        self.assertRefused(game.call("rome", "POST", "/bots/play", {"turn": game.turn()}), 409, "has a coordinator")
        self.assertIn('Did you mean "gaul"', self.run_new("--bot", "gual").stderr)

    def test_an_opponent_is_never_left_waiting(self):
        for text in ["Roll the battle now.", "Battle of Umbria: Gaul won. No losses."]:
            game = self.new(*bots("rome"), position=BATTLE)
            self.assertEqual(len(game.get("gaul")["state"]["battles"]), 1)
            game.act("gaul", text)
            self.assertEqual(game.get("gaul")["state"]["battles"], [])
            self.assertNotIn("wins", json.dumps([order["source"] for order in game.get("rome", "/orders")["orders"]]))


class StandIns(CursusTest):
    def test_the_bot_stands_in_until_the_player_writes_again(self):
        game = self.new(position=SPRING, seed=1)
        game.call("coordinator", "POST", "/bots", {"stand_in_after": 1}).ok()
        silent = "No orders came from Gaul"
        self.assertIn(silent, told(game, game.resolve()))
        second = told(game, game.resolve())
        self.assertNotIn(silent, second)
        self.assertIn("The bot stands in for Gaul", second)
        self.assertEqual(game.get("rome", "/bots")["missed"]["gaul"], 2)
        self.assertIn("gaul", game.get("rome")["waiting_for"])
        game.send("gaul", "No orders.")
        game.resolve()
        self.assertIn(silent, told(game, game.resolve()))


class Drafts(CursusTest):
    def draft(self, game, who, text=""):
        return game.call(who, "POST", "/bots/draft", {"text": text}).ok()["text"]

    def test_a_draft_is_a_good_sheet_and_is_not_stored(self):
        game = self.new(position=SPRING)
        text = self.draft(game, "rome")
        self.assertEqual(game.get("rome", "/orders")["revision"], 0)
        receipt = game.send("rome", text)
        self.assertEqual((receipt["problems"], receipt["warnings"]), ([], []))
        self.assertIn("attack", [order["order"]["verb"] for order in receipt["orders"]])

    def test_a_draft_keeps_what_was_typed(self):
        game = self.new(position=SPRING)
        text = self.draft(game, "rome", "Army-1 recruits")
        self.assertTrue(text.startswith("Army-1 recruits\n"), text)
        self.assertEqual((text.count("Army-1"), text.count("Army-2")), (1, 1))
        self.assertEqual(game.send("rome", text)["problems"], [])

    def test_a_draft_confirms_nothing(self):
        game = self.new(position=BATTLE)
        game.act("gaul", "Battle of Umbria: Gaul won. No losses.")
        self.assertNotIn("Confirm", self.draft(game, "rome"))
