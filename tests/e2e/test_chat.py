"""Notices in the club's channel and in a player's own. Every service is one that the test starts on loopback."""

import json
import re
import unittest
from typing import Any
from urllib.parse import unquote, urlsplit

from chat_servers import NTFY, TOKEN, Discord, Ntfy, Slack, StandIn, eventually
from harness import SPRING, Campaign, CursusTest, cursus
from mail_servers import Certificate
from powers import use
from test_stale_answers import BATTLE
from visitor import Visitor, page_of

LOUD = "@everyone <!channel> <@1> *[x](y)* Καρχηδών"


class ChatTest(CursusTest):
    settings = '[server]\nlog_requests = true\n[chat]\nhosts = ["127.0.0.1"]'

    def service(self, kind: type[StandIn], *more: Any) -> StandIn:
        service = kind(*more)
        self.addCleanup(service.stop)
        return service

    def hook(self, game: Campaign, kind: type[StandIn] = Discord, who: str = "coordinator") -> StandIn:
        service = self.service(kind)
        game.call(who, "PUT", "/chat", {"kind": service.kind, "url": service.url}).ok()
        return service

    def state(self, game: Campaign, state: str, who: str = "coordinator") -> dict[str, Any]:
        return eventually(lambda: (hook := game.get(who, "/chat"))["state"] == state and hook)

    def press_test(self, game: Campaign, who: str = "coordinator") -> None:
        game.call(who, "POST", "/chat/test").ok()

    def drain(self) -> None:
        eventually(lambda: not self.sql("SELECT 1 FROM outbox WHERE hook IS NOT NULL"))

    def remind(self, game: Campaign) -> None:
        self.sql("UPDATE calendars SET remind_at = 1, wake_at = 1 WHERE campaign = ?", game.founded["campaign"])

    def fetch(self, link: str) -> tuple[int, bytes]:
        connection = self.server.connections[next(iter(self.server.connections))]
        connection.request("GET", urlsplit(link).path)
        answer = connection.getresponse()
        return answer.status, answer.read()


class News(ChatTest):
    def test_the_channel_follows_a_battle_from_the_march_to_the_result(self) -> None:
        game = self.new(position={"turn": SPRING, "territories": {"bruttium": {"owner": "carthage"}}}, seed=1)
        channel = self.hook(game)
        game.send("rome", "Army-1 attacks Bruttium.")
        self.remind(game)
        waiting = channel.told("Still to write").text
        self.assertIn("Carthage", waiting)
        self.assertNotIn("Rome", waiting)
        self.assertIn("The deadline for Spring, 250 BC is", waiting)

        game.resolve()
        turn = channel.told("Rome invaded Bruttium")
        self.assertIn("**Thursday Club: Spring, 250 BC**", turn.text)
        self.assertIn("The deadline for Summer", turn.text)
        self.assertEqual([file[:4] for file in turn.files], [b"\x89PNG"])
        self.assertEqual(self.fetch(re.search("<(http.*)>", turn.text)[1])[0], 403)

        use(game, "rewind", turn=SPRING)
        channel.told("The coordinator")

    def test_a_date_and_a_result_reach_the_channel_and_questions_reach_only_their_player(self) -> None:
        game = self.new(position=BATTLE, seed=1)
        channel, own = self.hook(game, Slack), self.hook(game, Discord, "carthage")
        game.act("rome", "Propose tomorrow for the battle at Syracuse.")
        self.assertIn("Your turn", own.told("Rome proposed").text)
        game.act("carthage", "Accept the date.")
        self.assertIn("/spectator/fixtures", channel.told("Carthage agreed to").text)
        game.act("rome", "We won at Syracuse. No losses.")
        own.told("Rome reported a result")
        game.act("carthage", "Confirm the result.")
        self.assertIn("Syracuse", channel.told("won").text)
        self.drain()
        self.assertEqual((len(channel.messages), len(own.messages)), (2, 2))

    def test_a_story_is_announced_once_without_its_words_and_the_end_names_the_winner(self) -> None:
        game = self.new(position=BATTLE, seed=1)
        game.act("rome", "We won at Syracuse. No losses.")
        game.act("carthage", "Confirm the result.")
        channel = self.hook(game)
        for text in ["Our elephants bolted.", "Our elephants bolted twice."]:
            game.call("carthage", "PUT", "/stories/b1", {"text": text}).ok()
        game.act("rome", "Laurels for Syracuse: their elephants bolted.")
        game.call("rome", "PUT", "/stories/b1", {"text": "Their elephants bolted, as we said."}).ok()
        use(game, "end")
        self.drain()
        story, petition, end = [message.text for message in channel.messages]
        self.assertIn("Carthage has written up the battle of Syracuse.", story)
        self.assertIn("Rome's report of the battle of Syracuse is in.", petition)
        self.assertNotIn("elephants", story + petition)
        self.assertRegex(end, "ended early.*Rome")

    def test_a_player_is_told_of_their_turn_and_reminded_only_until_they_write(self) -> None:
        game = self.new()
        rome, gaul = self.hook(game, Slack, "rome"), self.hook(game, Discord, "gaul")
        game.resolve()
        self.assertIn(page_of(game, "rome", "").rstrip("/"), rome.told("Spring, 250 BC is open").text)
        game.send("rome", "No orders.")
        self.remind(game)
        gaul.told("Your orders are due")
        self.drain()
        self.assertEqual(len(rome.messages), 1)

    def test_secrets_change_no_notice(self) -> None:
        def notices(gaul: dict[str, Any], sheets: list[str]) -> list[Any]:
            game = self.new(seed=5, position={"turn": SPRING, "factions": {"rome": {"hand": []}, "gaul": gaul}})
            services = [self.hook(game), self.hook(game, Slack, "gaul")]
            for text in sheets:
                game.send("gaul", text)
            game.send("rome", "Army-1 attacks Bruttium.")
            self.remind(game)
            services[0].told("Still to write")
            game.resolve()
            self.drain()
            return [(json.dumps(message.payload).replace(game.founded["campaign"], "ID"), message.files)
                    for service in services for message in service.messages]

        poor = notices({"rp": 1, "hand": []}, ["Army-1 holds."])
        self.assertEqual(len(poor), 3)
        self.assertEqual(poor, notices({"rp": 9, "hand": ["plague", "storm"]}, ["No orders.", "Army-1 holds. Discard Storm."]))

    def test_a_name_pings_nobody_and_is_no_markup(self) -> None:
        game = self.new(name=LOUD)
        discord, slack = self.hook(game), self.hook(game, Slack, "rome")
        game.resolve()
        for message in [discord.told("Καρχηδών"), slack.told("Καρχηδών")]:
            self.assertFalse(message.pings)
            self.assertNotIn("@everyone", message.text)
        self.assertEqual(discord.messages[0].payload["allowed_mentions"], {"parse": []})
        self.assertIn(r"\*\[x\](y)\*", discord.messages[0].text)
        self.assertIn("&lt;!channel&gt;", slack.messages[0].text)
        self.assertIs(slack.messages[0].payload["mrkdwn"], False)

    def test_slack_can_fetch_the_map_while_it_is_the_channel(self) -> None:
        game = self.new()
        channel = self.hook(game, Slack)
        game.resolve()
        picture = channel.told("Council").payload["attachments"][0]["image_url"]
        status, body = self.fetch(picture)
        self.assertEqual((status, body[:4]), (200, b"\x89PNG"))
        start, code, _ = picture.rsplit("/", 2)
        game.resolve()
        for guess in f"{start}/map.png", f"{start}/{'0' * len(code)}/map.png", picture.replace("council", "spring"):
            self.assertEqual(self.fetch(guess)[0], 404, guess)
        game.call("coordinator", "DELETE", "/chat").ok()
        self.assertEqual(self.fetch(picture)[0], 404)

    def test_a_report_has_one_summary_whoever_shares_it(self) -> None:
        game = self.new(position={"turn": SPRING, "factions": {"rome": {"hand": ["plague"]}}}, seed=1, name=LOUD)
        game.send("rome", "Army-1 attacks Bruttium. Discard Plague.")
        game.resolve()
        pages = [Visitor(self.server).join(game.tokens[seat]).get(page_of(game, seat, "reports")) for seat in ["rome", "gaul"]]
        [summary] = {unquote(re.search(r'href="https://wa.me/\?text=([^"]+)"', page)[1]) for page in pages}
        self.assertRegex(summary, rf"^{re.escape(LOUD)}: Spring, 250 BC\n• Rome .*Bruttium")
        self.assertTrue(summary.endswith(page_of(game, "spectator", f"reports/{SPRING}")))
        self.assertNotIn("Plague", summary)

    @unittest.skipUnless(NTFY, "No ntfy is on PATH, so no real service is tried. See docs/contributor/contributing.md")
    def test_a_real_ntfy(self) -> None:
        ntfy = Ntfy(self.folder)
        self.addCleanup(ntfy.stop)
        game = self.new(position={"turn": SPRING}, seed=1, name=LOUD)
        for who in ["coordinator", "rome"]:
            game.call(who, "PUT", "/chat", {"kind": "ntfy", "url": f"http://127.0.0.1:{ntfy.port}/for-{who}"}).ok()
        self.press_test(game)
        game.send("rome", "Army-1 attacks Bruttium.")
        game.resolve()
        self.drain()
        test, turn = ntfy.messages("for-coordinator")
        self.assertEqual([test["title"], turn["title"]], [f"{LOUD}: A test", f"{LOUD}: Spring, 250 BC"])
        self.assertRegex(turn["message"], "^• Rome .*Bruttium")
        self.assertTrue(turn["click"].endswith(f"/spectator/reports/{SPRING}"))
        self.assertEqual(self.fetch(turn["attachment"]["url"])[0], 200)
        self.assertEqual([message["title"] for message in ntfy.messages("for-rome")], [f"{LOUD}: Your turn"])


class Troubles(ChatTest):
    def test_a_service_that_hangs_delays_no_turn_mail_or_other_hook(self) -> None:
        game = self.new("--player=rome=rome@example.org")
        channel, own = self.hook(game, Slack), self.hook(game, Slack, "rome")
        channel.open.clear()
        self.press_test(game)
        eventually(lambda: channel.asked)
        game.resolve()
        own.told("Your turn")
        mails = self.outbox()
        self.assertEqual([mail["kind"] for mail in mails], ["invitation", "results"])
        self.assertEqual((channel.messages, len(channel.asked)), ([], 1))
        channel.open.set()
        channel.told("Council")

    def test_a_429_is_waited_out_and_the_order_kept_through_a_restart(self) -> None:
        game = self.new()
        channel, own = self.hook(game), self.hook(game, Slack, "rome")
        channel.script, own.script = [channel.too_fast(3.5)], [own.too_fast(4)]
        self.press_test(game)
        game.resolve()
        self.assertIn("429", self.state(game, "delayed")["reason"])
        self.state(game, "delayed", "rome")
        self.assertEqual(game.get("coordinator", "/mail")["stuck"], [])
        self.server.restart()
        self.drain()
        self.assertEqual(["A test" in message.text for message in channel.messages], [True, False])
        self.assertGreaterEqual(channel.asked[1] - channel.asked[0], 3.5)
        self.assertGreaterEqual(own.asked[1] - own.asked[0], 4)

    def test_what_was_rewound_while_the_service_was_down_is_not_posted(self) -> None:
        game = self.new()
        channel = self.hook(game, Slack)
        channel.script = [(503, {"Retry-After": "600"}, "")]
        council = game.resolve()
        self.state(game, "delayed")
        use(game, "rewind", turn=council)
        self.press_test(game)
        self.drain()
        self.assertEqual([("The coordinator" in message.text, "attachments" in message.payload) for message in channel.messages],
                         [(True, False), (False, False)])

    def test_a_dead_hook_shows_on_the_desk_and_is_left_alone_until_it_is_tested(self) -> None:
        game = self.new()
        channel, own = self.hook(game), self.hook(game, Slack, "rome")
        channel.script = [Discord.error(404, 10015, f"Unknown Webhook {TOKEN}")]
        own.script = [(410, {}, "channel_is_archived")]
        game.resolve()
        self.state(game, "dead")
        self.state(game, "dead", "rome")
        game.resolve()
        self.drain()
        self.assertEqual(len(channel.asked), 1)
        desk = Visitor(self.server).join(game.tokens["coordinator"]).get(page_of(game, "coordinator", "desk"))
        for words in ["The hook is dead", "Discord answered 404", "Rome</b> has a private hook that is dead"]:
            self.assertIn(words, desk)
        self.assertNotIn(TOKEN, desk + self.server.log.read_text())
        self.press_test(game)
        self.state(game, "working")

    def test_a_forum_is_explained_and_one_bad_message_kills_no_hook(self) -> None:
        game = self.new()
        channel = self.hook(game)
        channel.script = [Discord.error(400, 220001, "Needs a thread"), Discord.error(400, 50035, "Invalid Form Body")]
        self.press_test(game)
        self.assertIn("thread_id", self.state(game, "dead")["reason"])
        self.press_test(game)
        self.state(game, "refused")
        game.resolve()
        self.state(game, "working")

    def test_no_redirect_is_followed(self) -> None:
        game = self.new()
        channel, elsewhere = self.hook(game), self.service(Discord)
        channel.script = [(307, {"Location": elsewhere.url}, "")]
        self.press_test(game)
        self.assertIn("redirect", self.state(game, "dead")["reason"])
        self.assertEqual(elsewhere.asked, [])

    def test_nothing_goes_to_a_server_whose_certificate_is_not_trusted(self) -> None:
        game = self.new()
        channel = self.service(Slack, Certificate(self.folder).server)
        game.call("coordinator", "PUT", "/chat", {"kind": "slack", "url": channel.url}).ok()
        self.press_test(game)
        self.assertIn("certificate", self.state(game, "delayed")["reason"])
        self.assertEqual(channel.asked, [])

    def test_a_host_that_is_taken_out_of_the_settings_gets_nothing_more(self) -> None:
        game = self.new()
        channel = self.hook(game)
        self.write("cursus.toml", "[chat]\nhosts = []")
        self.server.restart()
        self.assertRefused(game.call("rome", "PUT", "/chat", {"kind": "discord", "url": channel.url}), 422, "127.0.0.1")
        game.resolve()
        self.assertIn("may not post to 127.0.0.1", self.state(game, "dead")["reason"])
        self.assertEqual(channel.asked, [])

    def test_a_listed_host_with_a_port_is_explained(self) -> None:
        done = cursus("serve", "--db", self.database, "--config", self.write("bad.toml", '[chat]\nhosts = ["127.0.0.1:81"]'))
        self.assertEqual(done.returncode, 2)
        self.assertIn("write a host alone", done.stderr)


class Hooks(ChatTest):
    def test_the_page_saves_and_tests_and_the_address_is_shown_nowhere(self) -> None:
        game = self.new()
        channel = self.service(Discord)
        browser = Visitor(self.server).join(game.tokens["coordinator"])
        page = page_of(game, "coordinator", "chat")
        shown = [browser.get(page), browser.post(page, kind="discord", url=channel.url + " and more")]
        self.assertEqual(browser.status, 422)
        browser.post(page, kind="discord", url=f" {channel.url} ")
        channel.told("It works")
        shown += [json.dumps(self.state(game, "working")), browser.get(page)]
        self.assertIn("Discord took the last message", shown[-1])
        use(game, "end")
        shown += [json.dumps(game.get(who, "/export")) for who in ["rome", "coordinator"]]
        self.drain()
        self.assertNotIn(TOKEN, "".join(shown) + self.server.log.read_text())
        browser.post(page, do="remove")
        self.assertRefused(game.call("coordinator", "POST", "/chat/test"), 409, "no hook")

    def test_a_private_hook_leaves_with_its_person_and_the_channel_stays(self) -> None:
        game = self.new("--player=rome=ann@example.org", "--player=rome=bob@example.org", "--player=gaul=cy@example.org")
        game.tokens["bob"] = game.founded["partners"][0]["token"]
        services = {who: self.hook(game, Slack, who) for who in ["coordinator", "rome", "bob", "gaul", "carthage"]}
        use(game, "unseat", seat="rome", person="ann@example.org")
        use(game, "erase", seat="gaul")
        use(game, "replace", seat="carthage")
        self.assertEqual(game.get("bob", "/chat")["kind"], "slack")
        game.resolve()
        use(game, "hand-over", name="Cat")
        self.drain()
        self.assertEqual([who for who, service in services.items() if service.messages], ["coordinator", "bob"])
        self.assertEqual(self.sql("SELECT count(*) FROM chat_hooks"), [(2,)])
