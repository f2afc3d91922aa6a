"""One sheet, changed an order at a time by a program, and entered by the coordinator."""

from concurrent.futures import ThreadPoolExecutor

from harness import SPRING, CursusTest

AT_WAR = {
    "turn": SPRING,
    "armies": [
        {"faction": "rome", "name": "Army-1", "at": "syracuse", "cu": 3},
        {"faction": "rome", "name": "Army-2", "at": "italia", "cu": 4},
        {"faction": "carthage", "name": "Army-1", "at": "syracuse", "cu": 3},
    ],
    "battles": [{"id": "b1", "at": "syracuse", "attacker": "rome", "defender": "carthage"}],
}


def sentences(receipt):
    return [order["sentence"] for order in receipt["orders"]]


def patch(game, text, **more):
    return game.call("rome", "PATCH", "/orders", {"turn": game.turn(), "text": text, **more})


class Amending(CursusTest):
    def test_a_patch_replaces_only_the_same_matter(self):
        game = self.new(position={"turn": SPRING})
        game.send("rome", "Armies 1 and 2 hold.")
        receipt = patch(game, "army 1 attack bruttium").ok()
        self.assertEqual(sentences(receipt), ["Army-1 attacks Bruttium.", "Army-2 holds."])
        self.assertEqual([(c["kind"], c["was"]) for c in receipt.pop("changes")], [("replaced", "Army-1 holds.")])
        self.assertEqual(game.get("rome", "/orders"), receipt)
        for order in receipt["orders"]:
            alone = game.call("rome", "POST", "/orders/check", {"turn": SPRING, "text": order["sentence"]}).ok()
            self.assertEqual([reading["order"] for reading in alone["orders"]], [order["order"]])

    def test_one_order_of_a_sentence_is_deleted_and_only_by_its_seat(self):
        game = self.new()
        build, temple = game.send("rome", "Build 2 CU in Italia and a temple in Etruria.")["orders"]
        self.assertRefused(game.call("gaul", "DELETE", f"/orders/{temple['id']}"), 404, temple["id"])
        self.assertEqual(game.call("rome", "DELETE", f"/orders/{temple['id']}").ok()["orders"], [build])
        self.assertRefused(game.call("rome", "DELETE", f"/orders/{temple['id']}"), 404, temple["id"])

    def test_a_revision_that_no_longer_stands_changes_nothing(self):
        game = self.new(position={"turn": SPRING})
        with ThreadPoolExecutor(6) as pool:
            answers = list(pool.map(lambda _: patch(game, "Army-1 holds.", revision=0).status, range(6)))
        self.assertEqual(sorted(answers), [200] + [409] * 5)
        stale = {"turn": SPRING, "text": "No orders.", "revision": 0}
        self.assertRefused(game.call("rome", "PUT", "/orders", stale), 409, "revision 1")
        self.assertEqual(sentences(game.get("rome", "/orders")), ["Army-1 holds."])

    def test_patches_at_once_all_stand(self):
        game = self.new()
        texts = [f"Ally with {name}." for name in ("Gaul", "Carthage")] + ["Build a temple.", "Hold games in Italia."]
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda text: patch(game, text).ok(), texts))
        self.assertCountEqual(sentences(game.get("rome", "/orders")), texts)

    def test_an_act_among_council_orders_doubles_none_of_them(self):
        game = self.new(position={**AT_WAR, "turn": "249bc-council"})
        receipt = patch(game, "Build a temple and hold games in Italia. Put off the battle.").ok()
        self.assertEqual([order.get("at_once", False) for order in receipt["orders"]], [False, False, True])
        verbs = [order["order"]["verb"] for order in patch(game, 'Name u1 "Victrix".').ok()["orders"]]
        self.assertEqual(verbs, ["temple", "games", "name"])

    def test_lodged_orders_are_read_back_as_advice(self):
        game = self.new()
        text = "Army-1 attacks Bruttium.\nArmy-9 attacks Atlantis."
        spring, summer, *_ = game.call("rome", "PUT", "/lodged", {"turn": SPRING, "text": text}).ok()["turns"]
        self.assertEqual((spring["text"], sentences(spring)), (text, ["Army-1 attacks Bruttium."]))
        self.assertEqual([problem["source"] for problem in spring["problems"]], ["Army-9 attacks Atlantis."])
        self.assertEqual((summer["orders"], summer["problems"]), ([], []))

    def test_revisions_without_end_take_no_more_room(self):
        game = self.new(position={"turn": SPRING})
        text = "Army-1 holds.\n" + "Army-9 attacks the lost city of Atlantis. Army-8 holds.\n" * 150
        for _ in range(40):
            game.send("rome", text)
        ((stored,),) = self.sql("SELECT sum(length(text) + length(receipt)) FROM sheets")
        self.assertLess(stored, 300_000)


class Entering(CursusTest):
    def setUp(self):
        super().setUp()
        self.game = self.new(position=AT_WAR)
        self.sheet = self.game.send("rome", "Army-2 holds.")

    def enter(self, text, **more):
        body = {"seat": "rome", "turn": SPRING, "text": text, "reason": "Phoned in", **more}
        return self.game.call("coordinator", "POST", "/powers/orders", body)

    def test_a_text_of_which_nothing_stands_is_refused_and_keeps_the_sheet(self):
        for text, cause in (("mumble mumble", "no order"), ("Army-9 holds.", "Army-9"), ("Army-2 atacks Oz.", "Oz")):
            self.assertRefused(self.enter(text), 422, cause)
            self.assertEqual(self.game.get("rome", "/orders"), self.sheet)

    def test_a_result_that_is_refused_says_so(self):
        for at_once in (True, False):
            self.assertRefused(self.enter("Battle of Syracuse: Gaul won.", at_once=at_once), 422, "Gaul")
        self.assertEqual(self.game.get("rome", "/orders"), self.sheet)
        self.enter("Battle of Syracuse: Rome won. Carthage lost u1.", at_once=True).ok()
        self.assertTrue(any(prompt["id"].startswith("confirm") for prompt in self.game.get("carthage")["prompts"]))

    def test_a_card_that_is_not_held_keeps_the_sheet_and_tells_nothing(self):
        self.enter("Discard Storm.").ok()
        self.assertEqual(sentences(self.game.get("rome", "/orders")), ["Army-2 holds."])
