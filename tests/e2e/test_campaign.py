"""Whole campaigns, as eight players and a coordinator see them."""

import hashlib
import json
import re

import player
from harness import FACTIONS, ROOT, SPRING, CursusTest


def documented_dice():
    """Runs the example in docs/programmer/dice.md, and returns its function."""
    names = {}
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/programmer/dice.md").read_text(), re.DOTALL)[1], names)
    return names["dice"]


class WholeCampaigns(CursusTest):
    def play(self, game, turns, restart_in=None):
        """Returns every answer that anyone got."""
        board = game.get("rome", "/map")
        history = []
        for number in range(turns):
            for faction in FACTIONS:
                view = game.get(faction)
                history += [view, game.send(faction, player.orders_for(view, board))]
                if number == restart_in and faction == "macedonia":
                    self.server.restart()
            turn = game.resolve()
            history += [game.get(who, f"/reports/{turn}") for who in game.tokens]
        return history

    def test_three_years_with_a_restart_are_the_same_as_without(self):
        games = [self.new("--preset", "club", seed=250) for _ in range(2)]
        steady = self.play(games[0], 15)
        restarted = self.play(games[1], 15, restart_in=7)
        for one, other in zip(steady, restarted, strict=True):
            self.assertEqual(one, other)

        last = games[1].get("coordinator")
        self.assertEqual(last["turn"], "247bc-council")
        owned = [place for place in last["state"]["territories"].values() if place["owner"]]
        self.assertGreater(len(owned), 24 + 8, "the factions have conquered")
        self.assertGreater(sum(len(answer.get("orders", [])) for answer in steady), 200)

    def test_every_roll_follows_from_a_secret_that_was_promised_beforehand(self):
        game = self.new("--option", "years=1", "--option", "battles=dice", "--player", "rome=ann@example.org")
        history = self.play(game, 6)
        end = game.get("rome")
        self.assertTrue(end["over"])
        promised = {view["turn"]: view["dice"]["commitment"] for view in history if "state" in view}
        hidden = bytes.fromhex(end["dice"]["hidden_secret"])
        self.assertEqual(hashlib.sha256(hidden).hexdigest(), history[0]["dice"]["hidden_commitment"])

        dice_from, checked = documented_dice(), 0
        for report in (answer for answer in history if "secret" in answer.get("dice", {})):
            secrets = {None: bytes.fromhex(report["dice"]["secret"]), "hidden": hidden}
            self.assertEqual(hashlib.sha256(secrets[None]).hexdigest(), promised[report["turn"]])
            for roll in (roll for event in report["events"] for roll in event["rolls"]):
                self.assertEqual(roll["dice"], dice_from(secrets[roll.get("secret")], roll["key"], len(roll["dice"])))
                checked += 1
        self.assertGreater(checked, 100)
        self.check_journal(entries=7)

    def check_journal(self, entries):
        rows = self.sql("SELECT hash, decompressed(body), snapshot(id) FROM journal ORDER BY id")
        self.assertEqual(len(rows), entries)
        parent = None
        for entry_hash, body, state in rows:
            self.assertEqual(hashlib.sha256(body.encode()).hexdigest(), entry_hash)
            self.assertEqual(json.loads(body)["parent"], parent)
            self.assertEqual(json.loads(body)["state"], hashlib.sha256(state.encode()).hexdigest())
            self.assertNotIn("ann@example.org", body + state)
            self.assertNotIn("Thursday Club", body + state)
            parent = entry_hash

    def test_after_victory_nothing_changes(self):
        game = self.new("--option", "victory=4", seed=9,
                        position={"turn": SPRING, "territories": {"bruttium": {"owner": "rome"}}})
        first = game.call("coordinator", "POST", "/resolve", {"turn": SPRING}).ok()
        view = game.get("gaul")
        self.assertEqual((view["winners"], view["waiting_for"], view["dice"]["seed"]), (["rome"], [], 9))
        game.get("rome")  # a token's first use marks its seat as taken
        stored = self.everything_stored()
        orders = {"turn": view["turn"], "text": "No orders."}
        self.assertRefused(game.call("rome", "PUT", "/orders", orders), 409, "over")
        self.assertRefused(game.call("rome", "POST", "/actions", orders), 409, "over")
        self.assertRefused(game.call("coordinator", "POST", "/resolve", {"turn": view["turn"]}), 409, "over")
        self.assertEqual(game.call("coordinator", "POST", "/resolve", {"turn": SPRING}).ok(), first)
        self.assertEqual(self.everything_stored(), stored)

    def test_the_sql_tables_show_the_present(self):
        game = self.new(seed=3)
        self.play(game, 2)
        state = game.get("rome")["state"]
        forces = state["armies"] + state["garrisons"] + state["fleets"]
        self.assertCountEqual(
            self.sql("SELECT faction, place, cu FROM forces"), [(f["faction"], f["at"], f["cu"]) for f in forces]
        )
        units = {(unit["id"],) for force in forces for unit in force.get("units", [])}
        self.assertTrue(units)
        self.assertLessEqual(units, set(self.sql("SELECT id FROM units WHERE faction = 'rome'")))
        self.assertCountEqual(
            self.sql("SELECT card FROM cards WHERE faction = 'rome' AND pile = 'hand'"),
            [(card,) for card in state["factions"]["rome"]["hand"]],
        )
        self.assertEqual(self.sql("SELECT count(*) FROM cards"), [(40,)])
