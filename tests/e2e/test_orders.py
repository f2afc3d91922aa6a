"""Sheets and receipts."""

import time

from harness import FACTIONS, PATIENCE, SPRING, CursusTest

ATTACK = "Army-1 attacks Bruttium with 3 CU, leaves 2 CUs in garrison at Italia."


class Orders(CursusTest):
    def setUp(self):
        super().setUp()
        self.game = self.new(position={"turn": SPRING})

    def test_a_names_limit_is_in_letters_of_any_alphabet(self):
        for letters, problems in (60, []), (61, ["A name is one line of 60 letters at most."]):
            receipt = self.game.send("rome", f'Name g1 "{"λ" * letters}".')
            self.assertEqual([problem["message"] for problem in receipt["problems"]], problems)

    def test_a_receipt_is_the_same_checked_sent_and_fetched(self):
        text = f"{ATTACK}\nArmy-9 holds."
        checked = self.game.call("rome", "POST", "/orders/check", {"turn": SPRING, "text": text}).ok()
        nothing = self.game.get("rome", "/orders")
        self.assertEqual((nothing["revision"], nothing["orders"]), (0, []))

        receipt = self.game.send("rome", text)
        self.assertEqual((receipt["turn"], receipt["revision"]), (SPRING, 1))
        (order,) = [reading["order"] for reading in receipt["orders"]]
        self.assertEqual(order | {"verb": "attack", "force": "Army-1", "to": "bruttium", "cu": 3}, order)
        self.assertEqual(len(receipt["problems"]), 1)
        self.assertIn("Army-9", receipt["problems"][0]["message"])
        self.assertEqual(checked, receipt)
        self.assertEqual(self.game.get("rome", "/orders"), receipt)

    def test_a_sheet_is_replaced_whole_and_revisions_start_again_each_turn(self):
        self.game.send("rome", ATTACK)
        receipt = self.game.send("rome", "Army-2 holds.")
        self.assertEqual((receipt["revision"], [r["order"]["force"] for r in receipt["orders"]]), (2, ["Army-2"]))
        self.game.resolve()
        self.assertEqual(self.game.get("rome", "/orders")["revision"], 0)
        self.assertEqual(self.game.send("rome", "Army-1 holds.")["revision"], 1)

    def test_who_is_waited_for(self):
        self.assertCountEqual(self.game.get("gaul")["waiting_for"], FACTIONS)
        self.game.send("rome", "No orders.")
        self.game.send("gaul", "Army-1 holds.")
        self.game.send("carthage", "Army-9 holds.")
        self.assertCountEqual(self.game.get("coordinator")["waiting_for"], set(FACTIONS) - {"rome", "gaul"})

    def test_orders_can_be_sent_back_as_they_were_read(self):
        orders = [reading["order"] for reading in self.game.send("rome", ATTACK + " Army-2 holds.")["orders"]]
        receipt = self.game.call("rome", "PUT", "/orders", {"turn": SPRING, "orders": orders}).ok()
        self.assertEqual([reading["order"] for reading in receipt["orders"]], orders)
        self.assertEqual((len(orders), receipt["revision"]), (2, 2))

    def test_text_is_kept_as_it_was_typed(self):
        text = "Ave! '); DROP TABLE sheets; -- <script>\0 Grüße 🏛\r\nArmy-1 holds."
        self.game.send("rome", text)
        self.assertEqual(self.sql("SELECT CAST(text AS BLOB) FROM sheets"), [(text.encode(),)])

    def test_a_sealed_order_is_no_action(self):
        answer = self.game.act("rome", ATTACK)
        self.assertEqual(answer["orders"], [])
        self.assertIn("PUT /orders", answer["problems"][0]["message"])
        self.assertEqual(self.game.get("rome", "/orders")["revision"], 0)


class Battles(CursusTest):
    def setUp(self):
        super().setUp()
        armies = [{"faction": faction, "name": "Army-1", "at": "bruttium", "cu": 5} for faction in ("rome", "gaul")]
        armies.append({"faction": "rome", "name": "Army-2", "at": "italia", "cu": 5})
        self.game = self.new(position={"turn": SPRING, "armies": armies})
        self.game.resolve()
        (self.battle,) = self.game.get("rome")["state"]["battles"]

    def test_a_result_acts_at_once_and_leaves_the_sheet(self):
        sheet = self.game.send("rome", "Army-2 holds.")
        answer = self.game.send("rome", f"Rome won battle {self.battle['id']}.")
        self.assertEqual([reading.get("at_once") for reading in answer["orders"]], [None, True])
        self.assertTrue(answer["events"])
        self.assertEqual(self.game.get("rome", "/news")["events"], answer["events"])
        self.assertEqual(self.game.get("rome", "/orders"), sheet)

        turn = self.game.turn()
        self.assertRefused(self.game.call("coordinator", "POST", "/resolve", {"turn": turn}), 409, "force")
        confirmed = self.game.act("gaul", f"Confirm {self.battle['id']}.")
        self.assertEqual(confirmed["problems"], [])
        self.assertEqual(self.game.get("gaul")["state"]["battles"], [])
        news = self.game.get("gaul", "/news")["events"]
        self.game.resolve()
        self.assertEqual(self.game.get("gaul", f"/reports/{turn}")["events"][: len(news)], news)

    def test_a_time_limit_runs_out_with_nobody_touching_the_campaign(self):
        self.game.act("rome", f"Rome won battle {self.battle['id']}.")
        position = self.game.get("rome")["state"]
        position["battles"][0]["report"]["reported"] -= 49 * 3600
        overdue = self.new(position=position)
        give_up = time.monotonic() + PATIENCE
        while overdue.get("gaul")["state"]["battles"] and time.monotonic() < give_up:
            time.sleep(0.1)
        self.assertEqual(overdue.get("gaul")["state"]["battles"], [])
        self.assertEqual(self.sql("SELECT decompressed(body) ->> 'kind' FROM journal ORDER BY id DESC LIMIT 1"), [("time_limit",)])
