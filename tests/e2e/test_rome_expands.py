"""Rome Expands through the real program: by HTTP, and by mail."""

import json
import subprocess

from harness import PATIENCE, PROGRAM, ROOT, CursusTest, cursus

NEUTRAL = """roma carthage numidia macedonia thermopylai athenai korinthos sparta pergamon bithynia galatae
cappadocia parthia""".split()
CARDS = {"syria": "ace of spades", "egypt": "king of spades", "pontus": "queen of spades"}
POSITION = {"neutral": NEUTRAL, "factions": {nation: {"card": card} for nation, card in CARDS.items()}}


class RomeExpandsTest(CursusTest):
    def start(self, *flags):
        return self.new(*flags, rules="rome-expands", position=POSITION, seed=1)

    def test_a_campaign_over_http(self):
        game = self.start("--option", "years=1")
        self.assertEqual(game.get("pontus")["waiting_for"], ["syria"])
        self.assertEqual(game.get("syria", "/map")["territories"]["egypt"]["land"], ["cyrene", "syria"])

        before = game.get("syria")["state"]
        self.assertIn("See rule 10", game.send("syria", "Attack Parthia")["problems"][0]["message"])
        checked = game.call("syria", "POST", "/orders/check", {"turn": game.turn(), "text": "Attack Egypt"}).ok()
        self.assertEqual(checked["orders"][0]["order"], {"verb": "attack", "to": "egypt"})
        self.assertEqual(game.get("syria")["state"], before)

        game.send("pontus", "Move to Armenia")
        self.assertEqual(game.get("syria")["state"], before)
        game.send("syria", "Attack Egypt")
        self.assertEqual(game.get("pontus")["waiting_for"], ["egypt"])
        game.act("coordinator", "Egypt: give battle")
        game.act("syria", "We won, we lost 1, they lost 4")
        self.assertRefused(game.call("coordinator", "POST", "/resolve", {"turn": game.turn()}), 409, "to be confirmed")
        game.act("egypt", "Confirm")

        view = game.get("egypt")
        self.assertEqual(view["turn"], "year-1-summer")
        self.assertEqual(view["state"]["territories"]["egypt"], {"owner": "egypt", "cards": ["syria", "egypt"]})
        news = [event["text"] for event in game.get("egypt", "/reports/year-1-spring")["events"]]
        self.assertIn("Egypt: Give battle (entered by the coordinator).", news)
        self.assertIn("Pontus's army marched from Pontus to Armenia.", news)

        self.assertEqual([game.resolve() for _ in range(3)], ["year-1-summer", "year-1-autumn", "year-1-winter"])
        view = game.get("egypt")
        self.assertEqual((view["winners"], view["state"]["factions"]["syria"]["points"]), (["syria"], 15))
        self.assertVerifies(game)

    def test_a_view_starts_another_campaign(self):
        game = self.start()
        game.send("syria", "Attack Egypt")
        game.send("egypt", "Give battle")
        game.send("pontus", "Hold")
        state = game.get("coordinator")["state"]
        self.assertEqual(self.new(rules="rome-expands", position=state).get("coordinator")["state"]["battles"], state["battles"])

    def test_a_season_by_mail(self):
        game = self.start(*(word for nation in CARDS for word in ("--player", f"{nation}={nation}@example.org")))

        def write(nation, text):
            to = game.founded["reply_to"][nation]
            message = f"From: {nation}@example.org\nTo: {to}\nMessage-ID: <{len(text)}.{nation}@example.org>\n\n{text}\n"
            command = [PROGRAM, "mail", "receive", "--db", self.database]
            done = subprocess.run(command, input=message, capture_output=True, text=True, timeout=PATIENCE)
            self.assertEqual(done.returncode, 0, done.stderr)

        def mail_to(nation):
            return " ".join(" ".join(mail["text"].split()) for mail in self.outbox() if mail["to"] == f"{nation}@example.org")

        write("pontus", "Hi,\n\nI'll march to Armenia.\n\nRegards,\nPontus")
        write("syria", "Attack Eygpt")
        self.assertIn("A siege needs 5+ (33%)", mail_to("syria"))
        self.assertIn("Does Egypt give battle, or take the siege?", mail_to("egypt"))
        self.assertNotIn("Move to Armenia\".", mail_to("egypt") + mail_to("syria"))
        write("egypt", "Give battle.\n\n> Take the siege unsupported.")
        write("egypt", "We held. We lost 2, and Syria lost 3.")
        write("syria", "Yes")
        view = game.get("pontus")
        self.assertEqual((view["turn"], view["state"]["factions"]["egypt"]["points"]), ("year-1-summer", 2))
        self.assertVerifies(game)

    def test_bots_answer_at_once_until_a_person_is_needed(self):
        game = self.start("--option", "battles=dice", "--bot", "egypt", "--bot", "pontus")
        self.assertEqual(game.get("syria")["waiting_for"], ["syria"])
        game.send("syria", "Attack Egypt")
        view = game.get("syria")
        self.assertEqual((view["turn"], view["waiting_for"]), ("year-1-summer", ["syria"]))
        kinds = {event["kind"] for event in game.get("syria", "/reports/year-1-spring")["events"]}
        self.assertTrue(kinds & {"battle", "siege"}, kinds)
        self.assertNotIn("default", kinds)
        self.assertVerifies(game)

    def test_bots_play_a_persons_campaign_to_its_end(self):
        game = self.start("--option", "years=1", "--bot", "egypt", "--bot", "pontus")
        for _ in range(30):
            if (view := game.get("syria"))["winners"]:
                break
            self.assertEqual(view["waiting_for"], ["syria"], view["turn"])
            self.assertEqual(game.send("syria", "Take the default")["problems"], [])
        self.assertTrue(view["winners"])
        self.assertVerifies(game)

    def test_a_simulation_finishes_alike_on_any_number_of_threads(self):
        def simulate(threads):
            flags = ["--option", "years=1", "--games", 2, "--seed", 1, "--threads", threads, "--json"]
            done = cursus("simulate", "--rules", "rome-expands", *flags)
            self.assertEqual((done.returncode, done.stderr), (0, ""))
            return json.loads(done.stdout)

        result = simulate(1)
        self.assertEqual((result["games"], result["finished"], result["turns"]), (2, 2, 8))
        self.assertEqual(len(result["wins"]), 16)
        self.assertGreaterEqual(sum(result["wins"].values()), 2)
        self.assertEqual(simulate(2), result)

    def test_the_demo_opens_with_no_problem(self):
        game = self.new(rules="rome-expands", seed=1)
        for line in (ROOT / "tools/demo/rome-expands.tsv").read_text().splitlines():
            self.assertEqual(game.act(*line.split("\t"))["problems"], [], line)
        state = game.get("roma")["state"]
        self.assertEqual((len(state["battles"]), len(state["sieges"])), (1, 2))
