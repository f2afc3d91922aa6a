"""export, import and verify, and the code and vectors in their docs."""

import hashlib
import hmac
import json
import re
import subprocess
import urllib.parse
import urllib.request

from harness import PATIENCE, PROGRAM, ROOT, SPRING, Campaign, CursusTest, Server, cursus

DICE = (ROOT / "docs/programmer/dice.md").read_text()
DOCUMENTED = {}
for block in re.findall(r"```python\n(.*?)```", DICE + (ROOT / "docs/programmer/export.md").read_text(), re.DOTALL):
    exec(block, DOCUMENTED)

MEETING = {
    "turn": SPRING,
    "armies": [
        {"faction": "rome", "name": "Army-1", "at": "italia", "cu": 6},
        {"faction": "rome", "name": "Army-2", "at": "umbria", "cu": 5},
        {"faction": "gaul", "name": "Army-1", "at": "umbria", "cu": 4},
    ],
}


def rolls_in(items):
    return [roll for item in items for event in item["events"] for roll in event["rolls"]]


class Proof(CursusTest):
    flags = ("--no-rate-limit",)

    def played(self, *flags):
        """With a battle that was rolled between deadlines, and orders waiting."""
        game = self.new("--player", "rome=ann@example.org", *flags, position=MEETING, seed=3, name="Café Club")
        game.send("rome", "Army-1 attacks Bruttium with 4 CU.")
        game.resolve()
        for seat in ("rome", "gaul"):
            self.assertEqual(game.act(seat, "Roll the battle at Umbria now.")["problems"], [])
        game.resolve()
        game.send("rome", "Army-1 holds.")
        return game

    def export(self, game):
        done = cursus("export", "--db", self.database, "--campaign", game.founded["campaign"])
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def verify(self, content, *flags):
        done = cursus("verify", self.write("file.json", content if isinstance(content, str) else json.dumps(content)), *flags)
        return done.returncode, done.stdout

    def assertFails(self, content, words, *flags):
        status, said = self.verify(content, *flags)
        self.assertEqual(status, 1, said)
        self.assertIn(words, said)

    def test_the_vectors_hold_for_the_documented_code_and_for_the_page(self):
        secrets = {}
        for name, secret, commitment in re.findall(r"^\| (\w) \| `(\w{64})` \| `(\w{64})` \|", DICE, re.MULTILINE):
            self.assertEqual(hashlib.sha256(bytes.fromhex(secret)).hexdigest(), commitment)
            secrets[name] = secret
        vectors = re.findall(r"^\| (\w) \| `(.+?)` \| (dice|lots) \| ([\d ]+) \|", DICE, re.MULTILINE)
        self.assertEqual(len(vectors), 6)
        for name, key, kind, gives in vectors:
            numbers = list(map(int, gives.split()))
            self.assertEqual(DOCUMENTED[kind](bytes.fromhex(secrets[name]), key, len(numbers)), numbers)
            if kind == "dice":
                query = urllib.parse.urlencode({"secret": secrets[name], "key": key, "dice": gives})
                with urllib.request.urlopen(f"http://127.0.0.1:{self.server.port}/roll?{query}", timeout=PATIENCE) as page:
                    self.assertIn("The roll checks.", page.read().decode())

    def test_the_documented_code_checks_a_real_export(self):
        file = self.export(self.played())
        seen = set()
        for entry in file["journal"]:
            body = {key: value for key, value in entry.items() if key not in ("hash", "attempt", "snapshot", "patch")}
            self.assertEqual(DOCUMENTED["hash_of"](body), entry["hash"])
            turn = next(turn for turn in file["turns"] if turn["name"] == entry["turn"])
            secrets = {None: bytes.fromhex(turn["secret"]), "hidden": bytes.fromhex(turn["hidden_secret"])}
            for event in entry["events"]:
                for kind, roll in [("dice", roll) for roll in event["rolls"]] + [("lots", roll) for roll in event.get("lots", [])]:
                    cup = roll.get("secret")
                    secret = secrets.get(cup) or hmac.digest(secrets["hidden"], f"secret/{cup}".encode(), "sha256")
                    self.assertEqual(DOCUMENTED[kind](secret, roll["key"], len(roll["dice"])), roll["dice"])
                    seen |= {kind, cup if cup in secrets else "one-off"}
        self.assertEqual(seen, {"dice", "lots", None, "hidden", "one-off"})

    def test_verify_takes_a_file_however_it_was_saved_and_names_a_changed_die(self):
        file = self.export(self.played())
        backwards = json.loads(json.dumps(file), object_pairs_hook=lambda pairs: dict(reversed(pairs)))
        status, said = self.verify("\ufeff" + json.dumps(backwards, indent="\t").replace("\n", "\r\n"))
        self.assertEqual(status, 0, said)
        self.assertIn('"Café Club": 2 turns', said)
        self.assertIn("The seed 3 was chosen", said)
        self.assertFails(json.dumps(file)[:5000], "not valid JSON")
        self.assertFails({"turns": []}, "not a campaign")
        roll = rolls_in(file["journal"][1:])[0]
        roll["dice"][0] = roll["dice"][0] % 6 + 1
        self.assertFails(file, f"the roll {roll['key']} is written as")
        self.assertFalse(json.loads(self.verify(file, "--json")[1])["ok"])
        self.assertEqual([cursus("verify", *call).returncode for call in ([], [self.folder / "none.json"])], [2, 2])

    def test_an_import_elsewhere_shows_the_same_and_plays_on_alike(self):
        game = self.played()
        other = self.folder / "other.db"
        done = cursus("import", "--db", other, self.write("campaign.json", json.dumps(self.export(game))), "--json")
        self.assertEqual(done.returncode, 0, done.stderr)
        founded = json.loads(done.stdout)
        for key, value in game.founded.items():
            self.assertNotEqual(founded[key], value)
            if isinstance(value, dict):
                self.assertEqual(founded[key].keys(), value.keys())
        self.assertEqual(json.loads(cursus("mail", "outbox", "--db", other, "--json").stdout), [])
        server = Server(other)
        self.addCleanup(server.stop)
        copy = Campaign(server, founded)
        self.assertEqual(server.request("GET", copy.path, game.tokens["rome"]).status, 401)
        self.assertEqual(copy.get("rome", "/orders"), game.get("rome", "/orders"))
        self.assertEqual(copy.resolve(), game.resolve())
        for route in ("", f"/reports/{SPRING}", "/record"):
            self.assertEqual(copy.get("rome", route), game.get("rome", route))

    def test_mailed_and_lodged_orders_verify_and_the_end_shares_nothing_personal(self):
        game = self.new("--player", "rome=ann@example.org", position={"turn": SPRING})
        for number, text in enumerate(["Army-1 attacks Bruttium.\nAlly with Gaul.", "Army-1 holds."]):
            message = f"From: ann@example.org\nTo: {game.founded['reply_to']['rome']}\nMessage-ID: <{number}@example.org>\n\n{text}\n"
            subprocess.run([PROGRAM, "mail", "receive", "--db", self.database], input=message, text=True, check=True, capture_output=True)
        self.assertEqual(game.get("rome", "/orders")["revision"], 2)
        for turn in "250bc-summer", "250bc-fall":
            game.call("gaul", "PUT", "/lodged", {"turn": turn, "text": "Army-1 holds."}).ok()
        game.call("rome", "POST", "/letters", {"to": ["gaul"], "text": "Let us sack Carthage."}).ok()
        game.call("coordinator", "PUT", "/mail/digest", {"address": "club@example.org"}).ok()
        game.resolve()

        file = self.export(game)
        self.assertEqual(self.verify(file, "--strict")[0], 0, self.verify(file)[1])
        done = cursus("import", "--db", self.database, self.folder / "file.json", "--json")
        copy = Campaign(self.server, json.loads(done.stdout))
        for route in "/letters", "/lodged", "/orders":
            self.assertEqual(copy.get("gaul", route), game.get("gaul", route))
        self.assertEqual(self.export(copy)["tables"]["digests"], [{"address": "club@example.org"}])

        game.call("coordinator", "POST", "/powers/end", {"reason": "The season is over"}).ok()
        whole = game.get("gaul", "/export")
        for private in "example.org", "sack Carthage":
            self.assertIn(private, json.dumps(file))
            self.assertNotIn(private, json.dumps(whole))
        self.assertEqual(self.verify(whole, "--strict")[0], 0, self.verify(whole)[1])
        counts = json.loads(self.verify(game.get("gaul", "/record"), "--json")[1])
        self.assertEqual((counts["ok"], counts["rolls_waiting"]), (True, 0))

    def test_a_damaged_or_newer_file_changes_nothing(self):
        file = self.export(self.played())
        text = json.dumps(file)
        stored = self.sql("SELECT id FROM campaigns")
        for content, words in [
            (text[:-100], "not valid JSON"),
            (text.replace("Army-1 holds.", "Army-2 holds."), '"sheets" has changed'),
            (json.dumps({**file, "version": 2}), "newer Cursus"),
        ]:
            for database in (self.database, self.folder / "other.db"):
                done = cursus("import", "--db", database, self.write("campaign.json", content), "--json")
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertIn(words, done.stderr)
        self.assertEqual(self.sql("SELECT id FROM campaigns"), stored)
        self.assertEqual(list(self.folder.glob("other*")), [])

    def test_export_names_what_is_missing_and_makes_no_database(self):
        self.assertEqual(cursus("export", "--db", self.database, "--campaign", "x").returncode, 2)
        self.assertFalse(self.database.exists())
        self.new()
        done = cursus("export", "--db", self.database, "--campaign", "x")
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn("no campaign", done.stderr)

    def test_a_player_checks_every_public_roll_and_the_whole_is_kept_back(self):
        game = self.played()
        self.assertRefused(game.call("coordinator", "GET", "/export"), 409, "until it is over")
        record = game.get("gaul", "/record")
        counts = json.loads(self.verify(record, "--json")[1])
        public = [roll for roll in rolls_in(record["turns"]) if roll.get("secret") != "hidden"]
        self.assertEqual((counts["ok"], counts["rolls"], counts["rolls_uncommitted"]), (True, len(public), 0))
        self.assertGreater(counts["rolls_waiting"], 0)

        mine = self.write("mine.json", json.dumps(record))
        self.assertEqual(self.verify(self.export(game), "--against", mine)[0], 0)
        self.assertFails(self.export(self.new(position=MEETING)), "the record has the commitment", "--against", mine)

        # A battle's secret that is swapped, with dice to match, is caught by its commitment.
        for turn in record["turns"]:
            for event in turn["events"]:
                if "secret" in event.get("facts", {}):
                    event["facts"]["secret"] = "00" * 32
        for roll in public:
            if "secret" in roll:
                roll["dice"] = DOCUMENTED["dice"](bytes(32), roll["key"], len(roll["dice"]))
        self.assertFails(record, "the commitment to its secret")

    def test_a_rivals_hand_and_orders_leave_a_record_the_same(self):
        def record(card, order):
            game = self.new(position={"turn": SPRING, "factions": {"gaul": {"hand": [card]}}}, seed=1)
            game.resolve()
            game.send("gaul", order)
            return game.call("rome", "GET", "/record").body

        self.assertEqual(record("plague", "Army-1 holds."), record("storm", "Army-1 attacks Belgica."))
