"""A secret that was shown never rolls again, and going back loses nothing that was typed."""

import json
import time

from harness import SPRING, CursusTest, cursus
from mail_servers import eventually
from powers import use

SUMMER = "250bc-summer"
BATTLE = {
    "turn": SUMMER,
    "armies": [
        {"faction": "rome", "name": "Army-1", "at": "bruttium", "cu": 6},
        {"faction": "carthage", "name": "Army-1", "at": "bruttium", "cu": 5},
    ],
    "battles": [{"id": "b1", "at": "bruttium", "attacker": "rome", "defender": "carthage"}],
}


def entries(game):
    return game.get("coordinator", "/entries")["entries"]


def undo(game):
    return use(game, "undo", entry=entries(game)[0]["entry"])["logged"]


def commitments(game):
    dice = game.get("coordinator")["dice"]
    return {dice["commitment"], dice["hidden_commitment"]}


def sources(game, who):
    return [order["source"] for order in game.get(who, "/orders")["orders"]]


def calendar(game, **change):
    return game.call("coordinator", "POST", "/calendar", change).ok()


class GoingBack(CursusTest):
    flags = ("--no-rate-limit",)

    def assertPasses(self, file, *flags):
        done = cursus("verify", self.write("file.json", json.dumps(file)), "--strict", *flags)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def assertVerifies(self, game):
        record = game.get(next(iter(game.founded["seats"])), "/record")
        self.assertPasses(record)
        whole = json.loads(cursus("export", "--db", self.database, "--campaign", game.founded["campaign"]).stdout)
        self.assertPasses(whole, "--against", self.write("record.json", json.dumps(record)))


class Undoing(GoingBack):
    def test_an_end_that_is_undone_has_new_secrets_and_tells_of_the_export(self):
        game = self.new(position={"turn": SPRING}, seed=1)
        game.send("rome", "Army-1 attacks Bruttium.")
        for is_fetched in (True, False):
            shown = commitments(game)
            use(game, "end")
            if is_fetched:
                game.get("gaul", "/export")
            self.assertEqual("hands and treasuries" in entries(game)[0].get("warning", ""), is_fetched)
            self.assertEqual("hands and treasuries have been shown" in undo(game), is_fetched)
            self.assertFalse(shown & commitments(game))
            self.assertEqual(sources(game, "rome"), ["Army-1 attacks Bruttium."])
        use(game, "end")
        game.get("gaul", "/export")
        self.assertIn("hands and treasuries", use(game, "rewind", turn=SPRING, from_start=True)["logged"])
        game.resolve()
        self.assertVerifies(game)

    def test_resolved_turns_reopen_with_new_secrets_and_every_turn_keeps_its_orders(self):
        game = self.new(position={"turn": SPRING}, seed=1)
        texts, shown = ["Army-1 holds.", "Army-1 holds!", "Army-1 stays put."], set()
        for text in texts:
            game.send("rome", text)
            shown |= commitments(game)
            if text != texts[-1]:
                game.resolve()
        for _ in texts[1:]:
            self.assertIn("All dice are new", undo(game))
        for text in texts:
            self.assertEqual(sources(game, "rome"), [text])
            self.assertFalse(shown & commitments(game))
            game.resolve()
        self.assertVerifies(game)

    def test_anything_else_keeps_the_dice_even_from_before_a_reopening(self):
        game = self.new(position=BATTLE, seed=1)
        use(game, "amend", position={"factions": {"rome": {"add_rp": 2}}})
        game.resolve(force=True)
        old = commitments(game)
        undo(game)
        new = commitments(game)
        self.assertFalse(old & new)
        self.assertIn("The dice stay the same", undo(game))
        game.act("rome", "Roll b1.")
        rolls = []
        for _ in range(2):
            rolls.append(game.act("carthage", "Roll b1.")["events"])
            self.assertEqual(commitments(game), new)
            self.assertVerifies(game)
            undo(game)
        self.assertEqual(*rolls)

    def test_only_a_convention_keeps_the_dice_of_a_season_that_is_reopened(self):
        for preset, keeps in ("convention", True), ("club", False):
            game = self.new("--preset", preset, rules="rome-expands")
            before = commitments(game)
            game.resolve(force=True)
            undo(game)
            self.assertEqual(before & commitments(game), before if keeps else set())
            game.resolve(force=True)
            self.assertVerifies(game)

    def test_a_treaty_is_undone_whole_and_two_texts_one_at_a_time(self):
        game = self.new("--preset", "convention", rules="rome-expands", seed=1)
        before = game.get("roma")["state"]
        offer, acceptance = "Pontus: Offer an alliance to Egypt.", "Egypt: Accept the alliance with Pontus."
        game.act("coordinator", f"{offer}\n{acceptance}")
        self.assertEqual(game.get("roma")["state"]["factions"]["pontus"]["allies"], ["egypt"])
        undo(game)
        self.assertEqual(game.get("roma")["state"], before)
        game.act("coordinator", offer)
        offered = game.get("roma")["state"]
        game.act("coordinator", acceptance)
        undo(game)
        self.assertEqual(game.get("roma")["state"], offered)
        self.assertVerifies(game)

    def test_no_reason_is_made_up(self):
        game = self.new()
        game.resolve()
        game.call("coordinator", "POST", "/powers/undo", {"entry": entries(game)[0]["entry"]}).ok()
        self.assertEqual(game.get("rome", "/log")["log"][-1]["reason"], "the coordinator gave none")


class MembersExport(GoingBack):
    def test_orders_that_were_never_played_are_nowhere_in_it(self):
        bystander = {"faction": "hispania", "name": "Army-1", "at": "syracuse", "cu": 2}
        game = self.new(position={**BATTLE, "armies": [*BATTLE["armies"], bystander]}, seed=1)
        game.send("hispania", 'Name Army-1\'s general "Replaced".')
        game.act("rome", "Roll b1.")
        game.send("hispania", 'Name Army-1\'s general "Played".')
        game.resolve(force=True)
        game.send("hispania", 'Name Army-1\'s general "Rewound".')
        use(game, "rewind", turn=SUMMER)
        game.resolve(force=True)
        game.send("hispania", 'Name Army-1\'s general "Sealed".')
        use(game, "end")
        record = self.write("hispania.json", json.dumps(game.get("hispania", "/record")))
        file = game.get("rome", "/export")
        self.assertEqual([word for word in ("Replaced", "Played", "Rewound", "Sealed") if word in json.dumps(file)], ["Played"])
        self.assertPasses(file, "--against", record)
        self.assertEqual(cursus("import", "--db", self.folder / "other.db", self.folder / "file.json").returncode, 0)

    def test_of_an_open_sheet_it_has_only_the_retreat_that_a_battle_used(self):
        retreats = set()
        for place in ("Italia", "Syracuse"):
            game = self.new(position={**BATTLE, "territories": {"syracuse": {"owner": "rome"}}}, seed=1)
            self.assertEqual(game.send("rome", f'Army-1 retreats to {place}.\nName Army-1\'s general "Sealed".')["problems"], [])
            game.act("rome", "Carthage won b1.")
            game.act("carthage", "Confirm b1.")
            retreats |= {army["at"] for army in game.get("rome")["state"]["armies"] if army["faction"] == "rome"}
            use(game, "end")
            file = game.get("gaul", "/export")
            self.assertNotIn("Sealed", json.dumps(file))
            self.assertPasses(file)
        self.assertEqual(retreats, {"italia", "syracuse"})

    def test_nor_is_an_order_that_an_amendment_spoilt(self):
        game = self.new(position={"turn": SPRING})
        game.send("rome", "Army-1 attacks Bruttium.")
        use(game, "amend", position={"armies": [{"faction": "rome", "name": "Army-1", "cu": 0}]})
        use(game, "end")
        record = json.dumps(game.get("rome", "/record"))
        self.assertIn("no longer stands", record)
        file = game.get("gaul", "/export")
        self.assertNotIn("attacks Bruttium", json.dumps(file["journal"] + file["sheets"]))
        self.assertPasses(file, "--against", self.write("record.json", record))


class Deadlines(GoingBack):
    def test_an_extension_outlasts_every_way_of_going_back(self):
        game = self.new(position={"turn": SPRING})
        extended = calendar(game, extend="30 days")["deadline"]
        for steps in (
            lambda: use(game, "rewind", turn=SPRING, from_start=True),
            lambda: use(game, "rewind", turn=game.resolve()),
            lambda: (game.resolve(), undo(game)),
            lambda: (use(game, "end"), undo(game)),
        ):
            steps()
            self.assertEqual(game.get("rome")["deadline"], extended)
        game.resolve()
        extended = calendar(game, extend="60 days")["deadline"]
        self.assertIn("The deadline for Spring", use(game, "rewind", turn=SPRING)["logged"])
        self.assertEqual(game.get("rome")["deadline"], extended)

    def test_a_campaign_that_everyone_has_left_is_paused(self):
        game = self.new("--bot", "gaul")
        for _ in range(2):
            turn = game.turn()
            self.sql("UPDATE turns SET deadline = ?", int(time.time()) - 1)
            self.sql("UPDATE calendars SET wake_at = 0")
            eventually(lambda: game.turn() != turn, "a resolution")
        self.assertTrue(game.get("rome", "/calendar")["paused"])
        self.assertIn("two turns", game.get("rome", "/log")["log"][-1]["reason"])
        self.assertVerifies(game)
