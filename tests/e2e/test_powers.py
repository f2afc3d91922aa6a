"""The coordinator's powers, and the failures of other campaigns that they must not repeat."""

import base64
import hashlib
import json
import subprocess

from harness import FACTIONS, PROGRAM, SPRING, CursusTest, cursus
from powers import accept, ask, use

SUMMER = "250bc-summer"
BATTLES = {
    "turn": SUMMER,
    "armies": [
        {"faction": "rome", "name": "Army-1", "at": "bruttium", "cu": 6},
        {"faction": "carthage", "name": "Army-1", "at": "bruttium", "cu": 5},
        {"faction": "gaul", "name": "Army-1", "at": "syracuse", "cu": 4},
        {"faction": "macedonia", "name": "Army-1", "at": "syracuse", "cu": 4},
    ],
    "battles": [
        {"id": "b1", "at": "bruttium", "attacker": "rome", "defender": "carthage"},
        {"id": "b2", "at": "syracuse", "attacker": "gaul", "defender": "macedonia"},
    ],
}


def texts(report):
    return " ".join(event["text"] for event in report["events"])


def army(game, who, faction):
    return next(each for each in game.get(who)["state"]["armies"] if each["faction"] == faction)


class PowersTest(CursusTest):
    def mail_to(self, address):
        return " ".join(" ".join(mail["text"].split()) for mail in self.outbox() if mail["to"] == address)


class Amending(PowersTest):
    def test_a_correction_is_public_and_mailed_and_its_secrets_are_not(self):
        game = self.new("--player", "rome=ann@example.org", position={"turn": SPRING})
        position = {
            "factions": {"gaul": {"rp": 77, "add_cards": ["plague"], "allies": ["rome"]}},
            "territories": {"bruttium": {"owner": "gaul"}},
            "armies": [{"faction": "gaul", "name": "Army-1", "at": "bruttium", "cu": 3}],
        }
        use(game, "amend", position=position, reason="Ann@Example.org miscounted")
        gaul = game.get("gaul")["state"]["factions"]["gaul"]
        self.assertEqual((gaul["rp"], gaul["hand"], gaul["allies"]), (77, ["plague"], ["rome"]))
        moved = army(game, "gaul", "gaul")
        self.assertEqual((moved["at"], moved["cu"]), ("bruttium", 3))
        self.assertLessEqual(sum(unit["points"] for unit in moved["units"]) + moved["general"]["points"], 3 * 250)
        (entry,) = game.get("rome", "/log")["log"]
        self.assertEqual(entry["reason"], "[Rome's player] miscounted")
        for told in (entry["text"], texts(game.get("rome", "/news")), self.mail_to("ann@example.org")):
            self.assertIn("Bruttium now belongs to Gaul (it was neutral)", told)
            self.assertIn("Gaul's treasury was set anew", told)
            self.assertNotRegex(told, r"(?i)plague|\b77\b")
        self.assertVerifies(game)

    def test_what_cannot_be_is_refused_whole(self):
        game = self.new(position={"turn": SPRING})
        for position, words in [
            ({"factions": {"gaul": {"rp": 5}}, "territories": {"brutium": {"owner": "gaul"}}}, "bruttium"),
            ({"armies": [{"faction": "gaul", "name": "Army-9", "cu": 2}]}, "Gaul has no army"),
            ({"armies": [{"faction": "gaul", "name": "Army-1", "at": "ionian-sea"}]}, "is a sea"),
            ({"armies": [{"faction": "gaul", "name": "Army-1", "cu": 50}]}, "must be from 0 to"),
            ({"factions": {"gaul": {"allies": ["gaul"]}}}, "another faction"),
            ({"territories": {"italia": {"owner": "rome"}}}, "how things stand already"),
        ]:
            before = game.get("gaul")
            self.assertRefused(ask(game, "amend", position=position), 422, words)
            self.assertEqual(game.get("gaul"), before)
        self.assertRefused(ask(game, "options", options={"victory": 9}, reason=" "), 422, "Give a reason")
        self.assertRefused(ask(game, "options", options={"victory": 9}, turn=SUMMER), 409, "being played")
        self.assertEqual(game.get("rome", "/log")["log"], [])

    def test_a_seat_alone_is_warned_that_its_order_has_fallen(self):
        game = self.new(position={"turn": SPRING})
        game.send("rome", "Army-1 attacks Bruttium.")
        use(game, "amend", position={"armies": [{"faction": "rome", "name": "Army-1", "cu": 0}]})
        self.assertIn('no longer stands: "Army-1 attacks Bruttium', texts(game.get("rome", "/news")))
        self.assertNotIn("no longer stands", texts(game.get("coordinator", "/news")))

    def test_a_confirmed_result_is_taken_back_and_a_later_one_stays(self):
        game = self.new(position=BATTLES)
        before = army(game, "carthage", "carthage")
        for winner, loser, battle in (("rome", "carthage", "b1"), ("gaul", "macedonia", "b2")):
            self.assertEqual(game.act(winner, f"Result {battle}: {winner} won.")["problems"], [])
            self.assertEqual(game.act(loser, f"Confirm {battle}.")["problems"], [])
        victor = army(game, "gaul", "gaul")
        report = game.get("coordinator", "/entries")["entries"][-1]
        self.assertIn("This falls with it", use(game, "take-back", entry=report["entry"])["logged"])
        self.assertEqual([(each["id"], each["status"]) for each in game.get("rome")["state"]["battles"]], [("b1", "open")])
        self.assertEqual((army(game, "carthage", "carthage"), army(game, "gaul", "gaul")), (before, victor))
        self.assertEqual(ask(game, "take-back", entry=report["entry"]).status, 409)
        for seat, text in (("carthage", "Result b1: Carthage won."), ("rome", "Confirm b1.")):
            use(game, "orders", seat=seat, turn=SUMMER, text=text, at_once=True)
        self.assertEqual(army(game, "rome", "carthage")["outcome"], "victory")
        self.assertCountEqual(game.get("rome")["waiting_for"], FACTIONS)
        self.assertVerifies(game)

    def test_a_latecomer_plays_and_an_option_changes(self):
        game = self.new("--without", "gaul")
        game.resolve()
        accept(game, use(game, "join", seat="gaul", address="new@example.org"))
        self.assertIn("gaul", game.get("rome")["waiting_for"])
        self.assertEqual(game.send("gaul", "Army-1 holds.")["problems"], [])
        self.assertIn("/join/", self.mail_to("new@example.org"))
        self.assertRefused(ask(game, "join", seat="gaul"), 422, "has a seat already")
        use(game, "options", options={"battles": "dice", "years": 4})
        self.assertEqual([game.get("gaul")["options"][key] for key in ("battles", "years")], ["dice", 4])
        game.resolve()
        self.assertVerifies(game)

    def test_an_ended_campaign_has_a_winner_and_an_archived_one_stays_ended(self):
        game = self.new(position={"territories": {name: {"owner": "gaul"} for name in ("bruttium", "syracuse", "italia")}})
        council = game.resolve()
        self.assertRefused(ask(game, "archive"), 409, "End it first")
        use(game, "end")
        self.assertEqual(game.get("rome")["winners"], ["gaul"])
        self.assertRefused(ask(game, "options", options={"victory": 9}), 409, "over")
        use(game, "archive")
        self.assertRefused(ask(game, "rewind", turn=council), 409, "archived")
        use(game, "archive", restore=True)
        use(game, "rewind", turn=council)
        self.assertEqual([entry["taken_back"] for entry in game.get("rome", "/log")["log"]], [True, False, False, False])
        self.assertEqual(game.get("rome")["winners"], [])
        self.assertVerifies(game)


class Rewinding(PowersTest):
    def everything_seen(self, game):
        seen = {}
        for who in ("rome", "carthage", "gaul", "coordinator"):
            view = game.get(who)
            news = [event for event in game.get(who, "/news")["events"] if event["phase"] != "coordinator"]
            orders = game.call(who, "GET", "/orders").body
            seen[who] = ({**view, "dice": None}, news, orders, game.call(who, "GET", f"/reports/{SUMMER}").status)
        return seen, [sorted(self.sql(f"SELECT * FROM {table}"), key=str) for table in ("forces", "units", "experience", "cards")]

    def test_every_view_equals_the_earlier_one_but_for_the_log_and_the_commitments(self):
        game = self.new(position=BATTLES, seed=3)
        game.act("rome", "Result b1: Rome won.")
        game.act("carthage", "Confirm b1.")
        game.send("rome", "Army-1 holds.")
        game.send("gaul", "Army-1 holds.")
        before = self.everything_seen(game)
        commitments = set()
        for attempt in (1, 2, 3):
            dice = game.get("rome")["dice"]
            commitments |= {dice["commitment"], dice["hidden_commitment"]}
            self.assertEqual(dice["attempt"], attempt)
            game.resolve(attempt=attempt)
            game.resolve()
            use(game, "rewind", turn=SUMMER)
            self.assertEqual(self.everything_seen(game), before)
            stale = game.call("coordinator", "POST", "/resolve", {"turn": SUMMER, "attempt": attempt})
            self.assertRefused(stale, 409, f"attempt {attempt + 1}")
        self.assertEqual((len(commitments), len(game.get("gaul", "/log")["log"])), (6, 3))
        self.assertVerifies(game)

    def test_an_open_battle_is_committed_to_afresh(self):
        game = self.new(position=BATTLES)
        use(game, "rewind", turn=game.resolve())
        promised = game.get("gaul", "/news")["events"][-1]["facts"]
        game.act("rome", "Roll b1.")
        rolled = game.act("carthage", "Roll b1.")["events"]
        secret = next(event["facts"] for event in rolled if event["kind"] == "secret")
        self.assertEqual(hashlib.sha256(bytes.fromhex(secret["secret"])).hexdigest(), promised["commitment/" + secret["name"]])
        self.assertVerifies(game)

    def test_the_command_line_undoes_a_resolution(self):
        game = self.new(position={"turn": SPRING})
        game.send("rome", "Army-1 attacks Bruttium.")
        game.resolve()
        after = game.get("rome")

        def desk(*words):
            return cursus("desk", *words, "--db", self.database, "--campaign", game.founded["campaign"])

        entry = desk("entries").stdout.split()[0]
        self.assertIn("The turn is open again", desk("undo", "--entry", entry).stdout)
        self.assertEqual(desk("undo", "--entry", entry).returncode, 2)
        game.resolve()
        self.assertEqual(game.turn(), after["turn"])
        file = self.write("fix.json", '{"factions": {"rome": {"add_rp": 2}}}')
        self.assertIn("Give a reason", desk("amend", "--position", file).stderr)
        self.assertIn("gained 2 RP", desk("amend", "--position", file, "--reason", "Miscounted").stdout)
        self.assertEqual(desk("options", "--option", "years=3", "--reason", "A vote").returncode, 0)
        self.assertEqual(json.loads(desk("log", "--json").stdout), game.get("rome", "/log"))
        self.assertVerifies(game)


class People(PowersTest):
    def test_a_replaced_players_orders_are_held_and_do_not_run(self):
        game = self.new("--player", "rome=ann@example.org", position={"turn": SPRING})
        game.send("rome", "Army-1 attacks Bruttium.\nRegards, Ann")
        done = use(game, "replace", seat="rome", name="Ben", address="ben@example.org")
        self.assertEqual(game.call("rome", "GET").status, 401)
        accept(game, done)
        self.assertEqual(game.server.request("POST", "/api/v1/invitations", None, {"invitation": done["invitation"]}).status, 403)
        brief = game.get("rome", "/brief")
        self.assertEqual(brief["held"], ["Army-1 attacks Bruttium."])
        self.assertIn("Army-1: ", " ".join(brief["position"]))
        self.assertEqual(len(brief["due"]), 1)
        self.assertIn("You no longer play Rome", farewell := self.mail_to("ann@example.org"))
        self.assertNotRegex(farewell, "Bruttium|join/")
        mailed = self.mail_to("ben@example.org")
        self.assertIn("Army-1 attacks Bruttium.", mailed)
        self.assertNotIn("Regards", mailed)
        self.assertIn("rome", game.get("gaul")["waiting_for"])
        self.assertNotIn("Bruttium", texts(game.get("gaul", f"/reports/{game.resolve()}")))
        self.assertVerifies(game)

    def test_nor_do_they_come_back_with_a_rewind_or_an_undo(self):
        for power in ("rewind", "undo"):
            game = self.new(position={"turn": SPRING})
            game.send("rome", "Army-1 attacks Bruttium.")
            game.resolve()
            game.send("rome", "No orders.")
            back = {"turn": SPRING} if power == "rewind" else {"entry": game.get("gaul", "/entries")["entries"][0]["entry"]}
            accept(game, use(game, "replace", seat="rome"))
            self.assertIn("Bruttium", str(game.get("rome", "/brief")["story"]))
            self.assertVerifies(game)
            use(game, power, **back)
            self.assertEqual(game.get("rome", "/brief")["held"], ["Army-1 attacks Bruttium."])
            self.assertNotIn("Bruttium", texts(game.get("gaul", f"/reports/{game.resolve()}")))
            self.assertIn("rome", game.get("gaul")["waiting_for"])
            self.assertVerifies(game)

    def test_the_coordinator_cannot_get_a_rivals_link_unnoticed(self):
        game = self.new("--player", "rome=ann@example.org", position={"turn": SPRING})
        game.send("rome", "Army-1 holds.")
        done = use(game, "reissue", seat="rome", how="by-hand")
        self.assertEqual(game.call("rome", "GET").status, 401)
        self.assertIn("sees the seat's secrets", self.mail_to("ann@example.org"))
        accept(game, done)
        self.assertEqual(len(game.get("rome", "/orders")["orders"]), 1)
        cursus("link", "--db", self.database, "--campaign", game.founded["campaign"], "--seat", "rome")
        self.assertIn("admin made another link", game.get("gaul", "/log")["log"][-1]["text"])

    def test_the_desk_is_handed_over(self):
        game = self.new()
        done = use(game, "hand-over", name="Cat")
        self.assertEqual(game.call("coordinator", "GET").status, 401)
        accept(game, done)
        game.resolve()

    def test_an_erased_person_leaves_no_byte(self):
        game = self.new("--player", "rome=zq@example.org", position={"turn": SPRING}, name="Quillon's war")
        body = base64.b64encode(b"Army-1 holds.\n\nRegards,\nZebedee Quillon\n").decode()
        # The second is held until its sender confirms it.
        for to in (game.founded["reply_to"]["rome"], "orders@localhost"):
            head = f"From: Zebedee Quillon <zq@example.org>\nTo: {to}\nSubject: From Zebedee\nMIME-Version: 1.0"
            message = f"{head}\nContent-Type: text/plain\nContent-Transfer-Encoding: base64\n\n{body}\n"
            command = [PROGRAM, "mail", "receive", "--db", self.database, "--recipient", to]
            subprocess.run(command, input=message, text=True, check=True, capture_output=True)
        named = {"name": "Zebedee Quillon", "address": "zq@example.org"}
        accept(game, use(game, "replace", seat="rome", **named, reason="Zebedee asked"))
        game.send("rome", "Army-1 attacks Bruttium.\n\nRegards,\nZebedee Quillon <zq@example.org>")
        game.send("gaul", "Hello Zebedee,\nArmy-1 holds.")
        game.resolve()
        use(game, "replace", seat="rome", reason="Quillon has left")
        use(game, "erase", seat="rome", former=True, reason="zq@example.org asked")
        stored = b"".join(file.read_bytes() for file in self.folder.glob("club.db*")).lower()
        for trace in ("zebedee", "quillon", "zq@example", body.lower()):
            self.assertEqual(stored.count(trace.encode()), 0, trace)
        self.assertRefused(ask(game, "erase", seat="rome", former=True), 422, "No name or address")
        self.assertVerifies(game)

    def test_erasing_a_player_who_is_called_rome_harms_no_order(self):
        game = self.new(position={"turn": SPRING})
        accept(game, use(game, "replace", seat="gaul", name="Rome Bruttium"))
        orders = game.send("rome", "Army-1 attacks Bruttium.")["orders"]
        use(game, "erase", seat="gaul")
        self.assertEqual(game.get("rome", "/orders")["orders"], orders)
        game.resolve()
        self.assertVerifies(game)


class OtherRuleSets(PowersTest):
    def test_a_decision_is_tried_entered_and_undone_and_all_of_it_verifies(self):
        for rules in ("hannibal", "second-punic-war", "rome-expands"):
            with self.subTest(rules):
                game = self.new(rules=rules, seed=1)
                seat = game.get("coordinator")["waiting_for"][0]
                before = game.get(seat)
                text = before["prompts"][0]["example"]
                self.assertTrue(game.call(seat, "POST", "/sandbox", {"text": text}).ok()["events"])
                self.assertEqual(game.get(seat), before)
                use(game, "orders", seat=seat, turn=before["turn"], text=text)
                self.assertNotEqual(game.get(seat)["state"], before["state"])
                last = game.get(seat, "/entries")["entries"][0]
                self.assertNotIn("\n", last["text"])
                use(game, "undo", entry=last["entry"])
                self.assertEqual(game.get(seat)["state"], before["state"])
                use(game, "rewind", turn=before["turn"], from_start=True)
                accept(game, use(game, "replace", seat=seat))
                self.assertEqual(game.get(seat, "/brief")["due"], [prompt["question"] for prompt in before["prompts"]])
                use(game, "end")
                self.assertTrue(game.get(seat)["over"])
                self.assertVerifies(game)


class Secrets(PowersTest):
    POOR = {"rp": 0, "hand": []}
    RICH = {"rp": 9, "hand": ["plague", "storm"]}

    def twin(self, gaul):
        return self.new(seed=5, position={"turn": SPRING, "factions": {"gaul": gaul}})

    def test_no_power_shows_the_coordinator_a_secret(self):
        def seen(game):
            answers = [
                ask(game, "orders", seat="gaul", turn=SPRING, text="Discard Storm."),
                game.call("coordinator", "GET"),
                ask(game, "amend", position={"factions": {"gaul": {"add_rp": -3, "remove_cards": ["plague"]}}}),
                ask(game, "amend", position={"factions": {"gaul": {"rp": 0, "hand": ["storm"]}}}),
                ask(game, "amend", position={"armies": [{"faction": "gaul", "name": "Army-1", "remove_units": ["u99"]}]}),
                *(game.call(who, "GET", route) for who in ("coordinator", "rome") for route in ("", "/news", "/entries")),
            ]
            return [answer.ok() for answer in answers]

        self.assertEqual(seen(self.twin(self.POOR)), seen(self.twin(self.RICH)))

    def test_a_preview_is_told_and_changes_nothing(self):
        game = self.new("--player", "gaul=ann@example.org", position={"turn": SPRING})
        game.send("rome", "Army-1 attacks Bruttium.")
        before = game.get("rome")
        trial = use(game, "preview")
        self.assertIn("Rome's Army-1", texts(trial))
        self.assertEqual([event for event in trial["events"] if "audience" in event], [])
        self.assertNotIn("rp", trial["state"]["factions"]["rome"])
        self.assertEqual(game.get("rome"), before)
        self.assertIn("previewed", self.mail_to("ann@example.org"))

    def test_the_sandbox_reveals_nothing_and_stores_nothing(self):
        def tried(game, sealed, dice=1):
            game.send("gaul", sealed)
            game.get("rome")
            before = self.sql("SELECT (SELECT count(*) FROM journal), count(*) FROM sheets")
            rivals = {"gaul": "Play Plague on Rome's Army-1. Army-1 holds."}
            answer = game.call("rome", "POST", "/sandbox", {"text": "Army-1 attacks Bruttium.", "rivals": rivals, "dice": dice})
            self.assertEqual(self.sql("SELECT (SELECT count(*) FROM journal), count(*) FROM sheets"), before)
            self.assertIn("Rome's Army-1", texts(answer.ok()))
            return answer.body

        first = tried(self.twin(self.POOR), "No orders.")
        other = self.twin(self.RICH)
        use(other, "rewind", turn=SPRING, from_start=True)  # so that its real dice differ too
        self.assertEqual(tried(other, "Play Plague on Rome's Army-1."), first)
        self.assertNotEqual(tried(other, "Army-1 holds.", dice=2), first)
