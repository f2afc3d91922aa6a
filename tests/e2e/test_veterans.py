"""One unit's career, as its player and the SQL tables see it."""

from harness import SPRING, CursusTest

POSITION = {
    "turn": SPRING,
    "armies": [
        {"faction": "rome", "name": "Army-1", "at": "italia", "cu": 7, "general": {"command": 11}},
        {"faction": "carthage", "name": "Army-1", "at": "bruttium", "cu": 2, "general": {"command": 11}},
    ],
    "territories": {"syracuse": {"owner": "carthage"}},
}


class Career(CursusTest):
    def roster(self):
        (army,) = [army for army in self.game.get("rome")["state"]["armies"] if army["faction"] == "rome"]
        return {unit["id"]: unit for unit in army["units"]}

    def order(self, who, text):
        self.assertEqual(self.game.send(who, text)["problems"], [])

    def act(self, who, text):
        answer = self.game.act(who, text)
        self.assertEqual(answer["problems"], [])
        return answer["events"]

    def open_battle(self):
        return [(b["at"], b["attacker"]) for b in self.game.get("coordinator")["state"]["battles"]]

    def assertRecord(self, unit, wins, losses, xp):
        self.assertEqual(self.roster()[unit]["xp"], xp)
        rows = self.sql("SELECT wins, losses, xp FROM experience WHERE faction = 'rome' AND unit = ?", unit)
        self.assertEqual(rows, [(wins, losses, xp)])

    def test_from_recruit_to_battle_honour(self):
        self.game = self.new(position=POSITION, seed=1)
        before = self.roster()
        self.order("rome", "Army-1 recruits a Legion.")
        self.game.resolve()
        (unit,) = self.roster().keys() - before.keys()
        self.assertRecord(unit, 0, 0, 0)

        self.order("rome", f'Army-1 attacks Bruttium. Name {unit} "Victrix".')
        self.game.resolve()
        self.assertEqual(self.open_battle(), [("bruttium", "rome")])
        self.act("rome", f"Battle of Bruttium: Rome won. Rome lost 2 stands of {unit}.")
        self.assertRecord(unit, 0, 0, 0)
        self.act("carthage", "Confirm the result.")
        self.assertRecord(unit, 1, 0, 2)

        self.game.resolve()  # a beaten army cannot attack in the turn of its retreat
        self.order("carthage", "Army-1 attacks Bruttium.")
        self.game.resolve()
        self.assertEqual(self.open_battle(), [("bruttium", "carthage")])
        self.act("carthage", f"Battle of Bruttium: Carthage won. Rome lost 1 stand of {unit} and 2 stands of u1.")
        self.server.restart()
        self.act("rome", "Confirm the result.")
        self.assertNotIn("u1", self.roster())
        self.assertRecord(unit, 1, 1, 3)

        self.game.resolve()  # the council
        self.order("carthage", "Army-1 attacks Italia.")
        self.game.resolve()
        self.assertEqual(self.open_battle(), [("italia", "carthage")])
        rolled = self.game.resolve()
        kinds = [event["kind"] for event in self.game.get("gaul", f"/reports/{rolled}")["events"]]
        self.assertIn("round", kinds)
        self.assertRecord(unit, 2, 1, 5)
        self.assertIn(f"reward/{unit}", [prompt["id"] for prompt in self.game.get("rome")["prompts"]])

        self.server.restart()
        rewarded = self.game.resolve()
        veteran = self.roster()[unit]
        self.assertEqual(veteran["name"], "Victrix")
        self.assertGreater(veteran["points"], 80)
        self.assertEqual(
            self.sql("SELECT honour, rewards_due FROM experience WHERE faction = 'rome' AND unit = ?", unit),
            [(veteran["honour"], 0)],
        )
        (event,) = [e for e in self.game.get("rome", f"/reports/{rewarded}")["events"] if "Victrix" in e["text"]]
        self.assertIn(veteran["honour"], event["text"])
        self.assertEqual([roll["secret"] for roll in event["rolls"]], ["hidden"])
        self.assertNotIn("Victrix", str(self.game.get("carthage", f"/reports/{rewarded}")))
