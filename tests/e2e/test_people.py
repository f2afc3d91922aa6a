"""What is a person's own: their letters, their address and their links. And what is not the bot's to have."""

import json
import re
from urllib.parse import urlencode

from by_mail import MailTest, address_of, reply, text_of
from harness import SPRING, CursusTest, cursus
from mail_servers import eventually
from powers import accept, ask, use
from visitor import Visitor, page_of

SUMMER = "250bc-summer"
BATTLE = {
    "turn": SUMMER,
    "armies": [{"faction": faction, "name": "Army-1", "at": "bruttium", "cu": 5} for faction in ("rome", "carthage")],
    "battles": [{"id": "b1", "at": "bruttium", "attacker": "rome", "defender": "carthage"}],
}


def write(game, writer, to, text):
    game.call(writer, "POST", "/letters", {"to": to, "text": text}).ok()


def letters(game, seat):
    return [letter["text"] for letter in reversed(game.get(seat, "/letters")["letters"])]


def logged(game):
    return " ".join(entry["text"] for entry in game.get("coordinator", "/log")["log"])


def desk_of(game, leaf="desk"):
    return Visitor(game.server).join(game.tokens["coordinator"]).get(page_of(game, "coordinator", leaf))


def give_to_bot(game, seat):
    game.call("coordinator", "POST", "/bots", {"give": [seat]}).ok()


class BotSeats(CursusTest):
    def invitation(self, game, seat):
        found = re.search(rf"/join/(\w+\.{seat}\.\w+)", desk_of(game))
        return found and found[1]

    def test_the_desk_has_no_link_to_one_and_an_earlier_link_does_not_work(self):
        game = self.new("--bot", "gaul")
        self.assertIsNone(self.invitation(game, "gaul"))
        kept = self.invitation(game, "rome")
        give_to_bot(game, "rome")
        self.assertRefused(self.server.request("POST", "/api/v1/invitations", None, {"invitation": kept}), 403, "The bot plays")
        browser = Visitor(self.server)
        self.assertIn("The bot plays this seat", browser.get(f"/join/{kept}"))
        self.assertRefused(ask(game, "reissue", seat="rome", how="by-hand"), 422, "The bot plays Rome")

    def test_every_other_way_into_one_is_logged(self):
        game = self.new("--bot", "gaul", "--bot", "rome", "--bot", "ptolemy")
        game.get("gaul")
        game.get("gaul")
        Visitor(self.server).join(game.tokens["ptolemy"])
        game.call("coordinator", "POST", "/bots", {"take_back": ["rome"]}).ok()
        Visitor(self.server).join(self.invitation(game, "rome"))
        give_to_bot(game, "rome")
        log = logged(game)
        for words in ("used a link to the seat of Gaul", "used a link to the seat of Ptolemy", "The invitation to Rome", "seat of Rome still sees"):
            self.assertEqual(log.count(words), 1, words)


class Deputies(CursusTest):
    def disputed(self, *flags):
        game = self.new("--option", "coordinator=rome", *flags, position=BATTLE)
        game.act("rome", "Battle of Bruttium: Rome won.")
        game.act("carthage", "Dispute the result at Bruttium.")
        return game

    def battle(self, game):
        return game.get("rome")["state"]["battles"][0]

    def test_the_bot_is_not_offered_and_is_refused_in_words_and_in_json(self):
        game = self.disputed("--bot", "gaul")
        offered = desk_of(game, "battles/b1")
        self.assertIn('<option value="ptolemy"', offered)
        self.assertNotIn('<option value="gaul"', offered)
        order = {"verb": "deputy", "battle": "b1", "faction": "gaul"}
        for said in ({"text": "Appoint Gaul as deputy for Bruttium."}, {"orders": [order]}):
            answer = game.call("coordinator", "POST", "/actions", {"turn": SUMMER, **said}).ok()
            self.assertIn("The bot plays Gaul", str(answer["problems"]))
            self.assertNotIn("deputy", self.battle(game))

    def test_a_deputy_whose_seat_goes_to_the_bot_rolls_nothing(self):
        game = self.disputed()
        game.act("coordinator", "Appoint Gaul as deputy for Bruttium.")
        give_to_bot(game, "gaul")
        self.assertIn("needs another deputy", logged(game))
        game.act("coordinator", "Appoint Ptolemy as deputy for Bruttium.")
        self.assertEqual(self.battle(game)["deputy"], "ptolemy")

    def test_nor_can_a_campaign_start_with_one(self):
        position = {**BATTLE, "battles": [{**BATTLE["battles"][0], "deputy": "gaul"}]}
        done = self.run_new("--bot", "gaul", "--position", self.write("start.json", json.dumps(position)))
        self.assertIn("cannot rule on a dispute", done.stderr)

    def test_as_a_stand_in_it_is_marked(self):
        game = self.new("--bot", "gaul", position=BATTLE)
        self.assertIn(">Gaul (bot)<", Visitor(self.server).join(game.tokens["rome"]).get(page_of(game, "rome", "battles/b1")))


class PrivateLetters(CursusTest):
    def setUp(self):
        super().setUp()
        self.game = self.new("--player", "rome=ann@example.org")
        write(self.game, "rome", ["coordinator"], "I am ill")
        write(self.game, "coordinator", ["rome"], "Get well")
        write(self.game, "rome", ["gaul"], "Peace?")
        write(self.game, "coordinator", ["all"], "Welcome")

    def test_a_replacement_reads_the_factions_letters_and_not_the_leavers(self):
        game = self.game
        accept(game, use(game, "replace", seat="rome"))
        write(game, "rome", ["coordinator"], "Hello")
        self.assertEqual(letters(game, "rome"), ["Peace?", "Welcome", "Hello"])
        self.assertEqual(letters(game, "coordinator"), ["I am ill", "Get well", "Welcome", "Hello"])
        exported = cursus("export", "--db", self.database, "--campaign", game.founded["campaign"]).stdout
        copy = type(game)(self.server, json.loads(cursus("import", "--db", self.database, "--json", self.write("e.json", exported)).stdout))
        self.assertEqual(letters(copy, "rome"), ["Peace?", "Welcome", "Hello"])

    def test_nor_does_one_who_came_before_successions_were_noted(self):
        accept(self.game, use(self.game, "replace", seat="rome"))
        self.sql("DELETE FROM successions")
        self.assertEqual(letters(self.game, "rome"), ["Peace?", "Welcome"])

    def test_nor_does_the_next_coordinator(self):
        accept(self.game, use(self.game, "hand-over", name="Cat"))
        self.assertEqual(letters(self.game, "coordinator"), ["Welcome"])

    def test_the_same_person_keeps_them(self):
        accept(self.game, use(self.game, "reissue", seat="rome", how="by-hand"))
        accept(self.game, use(self.game, "replace", seat="rome", address="ann@example.org"))
        self.assertEqual(len(letters(self.game, "rome")), 4)
        accept(self.game, use(self.game, "replace", seat="rome", address="Ann@Example.org"))
        self.assertEqual(len(letters(self.game, "rome")), 4)


class Erasure(CursusTest):
    def seated(self, name):
        game = self.new("--player", "rome=ann@example.org", position={"turn": SPRING})
        accept(game, use(game, "replace", seat="ptolemy", name=name, address="rk@example.org"))
        return game

    def lodge(self, game, seat, text):
        game.call(seat, "PUT", "/lodged", {"turn": SUMMER, "text": text}).ok()

    def lodged(self, game, seat):
        return game.get(seat, "/lodged")["turns"][0]["text"]

    def test_a_person_leaves_each_seat_however_their_address_was_written(self):
        game = self.seated("Zebedee Quillon")
        accept(game, use(game, "replace", seat="gaul", name="Zeb", address="RK@Example.org"))
        ask(game, "erase", seat="ptolemy").ok()
        self.assertNotRegex(str(self.everything_stored()).lower(), "rk@example|'zeb'")

    def test_a_name_that_is_also_a_word_stays_in_others_orders_and_letters(self):
        game = self.seated("Roman Will Kowalczyk")
        order, letter = "Army-1 attacks the Roman army in Etruria.", "Will you fight the Roman army?"
        self.lodge(game, "gaul", order)
        game.send("gaul", order + "\nArmy-2 holds.")
        sheet = game.get("gaul", "/orders"), self.sql("SELECT form, text FROM sheets")
        write(game, "gaul", ["rome"], letter)
        write(game, "ptolemy", ["rome"], "The Roman fleet is mine.\nYours, Roman")
        ask(game, "erase", seat="ptolemy").ok()
        self.assertEqual(self.lodged(game, "gaul"), order)
        self.assertEqual((game.get("gaul", "/orders"), self.sql("SELECT form, text FROM sheets")), sheet)
        self.assertEqual(letters(game, "rome"), [letter, "The Roman fleet is mine.\nYours, [Ptolemy's player]"])
        mail = str(self.sql("SELECT detail FROM outbox"))
        self.assertIn(letter, mail)
        self.assertNotIn("Yours, Roman", mail)

    def test_lodged_orders_lose_a_signature_and_keep_every_order(self):
        game = self.seated("Zebedee Quillon")
        self.lodge(game, "ptolemy", "Army-1 holds.\n\nRegards,\nZebedee Quillon <rk@example.org>")
        naming = 'Name g1 "Zebedee".\nArmy-1 holds.'
        self.lodge(game, "gaul", naming)
        ask(game, "erase", seat="ptolemy").ok()
        self.assertEqual(self.lodged(game, "gaul"), naming)
        self.assertNotRegex(self.lodged(game, "ptolemy"), "Zebedee|Quillon|rk@")
        game.resolve()
        sheet = game.get("ptolemy", "/orders")
        self.assertEqual(([order["source"] for order in sheet["orders"]], sheet["problems"]), (["Army-1 holds."], []))


class WithNoMailServer(CursusTest):
    def test_no_link_is_said_to_be_mailed_and_nobody_is_locked_out(self):
        game = self.new("--player", "rome=ann@example.org")
        for how in ("lost", "leaked"):
            self.assertRefused(ask(game, "reissue", seat="rome", how=how), 422, "sends no mail")
        game.get("rome")
        self.assertEqual(re.findall(r'option value="(lost|leaked|by-hand)"', desk_of(game, "desk/powers/reissue")), ["by-hand"])
        accept(game, use(game, "reissue", seat="rome"))
        game.get("rome")
        self.assertNotIn("mailed", logged(game))

    def test_an_address_that_cannot_be_is_refused(self):
        game = self.new("--player", "rome=ann@example.org", "--bot", "gaul")
        self.assertRefused(ask(game, "address", seat="rome", address="ann"), 422, "not a mail address")
        self.assertRefused(ask(game, "address", seat="rome", address="ann@example.org"), 409, "already")
        self.assertRefused(ask(game, "address", seat="gaul", address="ann@example.org"), 422, "The bot plays Gaul")


class WithAMailServer(MailTest):
    RIGHT = "ann@players.example"

    def setUp(self):
        super().setUp()
        self.found(players=["rome"], position={"turn": SPRING})
        self.mailed_link = self.link_in(self.invitations["rome"])

    def link_in(self, mail):
        return re.search(r"/join/(\w+)", text_of(mail))[1]

    def opens(self, token):
        return self.server.request("GET", self.game.path, token).status == 200

    def test_a_reissued_link_is_mailed_and_not_shown(self):
        game = self.game
        self.assertNotIn("invitation", ask(game, "reissue", seat="rome", how="lost").ok())
        self.assertTrue(self.opens(self.link_in(self.smtp.await_mail(address_of("rome"), "Your new link"))))
        self.assertTrue(self.opens(game.tokens["rome"]))
        self.assertNotIn("invitation", ask(game, "reissue", seat="rome").ok())
        self.assertFalse(self.opens(game.tokens["rome"]))
        eventually(lambda: len(self.smtp.mail_for(address_of("rome"), "Your new link")) == 2, "the second link")
        self.assertTrue(self.opens(self.link_in(self.smtp.mail_for(address_of("rome"), "Your new link")[-1])))
        self.assertRefused(ask(game, "reissue", seat="gaul", how="lost"), 422, "by hand")

    def test_a_mistyped_address_is_mended_and_the_player_loses_nothing(self):
        game = self.game
        game.send("rome", "Army-1 holds.")
        game.call("rome", "PUT", "/lodged", {"turn": SUMMER, "text": "Army-2 holds."}).ok()
        write(game, "rome", ["coordinator"], "No mail comes")
        ask(game, "address", seat="rome", address=self.RIGHT, reason=f"{address_of('rome')} is {self.RIGHT}").ok()
        self.assertEqual(len(game.get("rome", "/orders")["orders"]), 1)
        self.assertEqual(game.get("rome", "/lodged")["turns"][0]["text"], "Army-2 holds.")
        self.assertEqual(letters(game, "rome"), ["No mail comes"])
        self.assertNotIn("@", str(game.get("gaul", "/log")))
        self.assertIn("changed the mail address of the seat of Rome", logged(game))

        welcome = self.smtp.await_mail(self.RIGHT, "You play Rome")
        self.assertTrue(self.opens(self.link_in(welcome)))
        self.assertFalse(self.opens(self.mailed_link))
        self.smtp.submit(self.orders("rome", "Army-1 attacks Bruttium."))
        self.smtp.await_mail(self.RIGHT, "Please confirm")
        self.assertEqual(self.revision("rome"), 1)
        own = reply(welcome, "Army-2 holds.")
        self.smtp.submit(own)
        self.assertIn("Army-2 holds", self.receipt(own))

    def test_a_stranger_who_used_the_mailed_link_is_signed_out(self):
        stranger = Visitor(self.server).join(self.mailed_link)
        ask(self.game, "address", seat="rome", address=self.RIGHT).ok()
        self.assertIn("not signed in", stranger.get(page_of(self.game, "rome", "orders")))
        self.assertTrue(self.opens(self.link_in(self.smtp.await_mail(self.RIGHT, "You play Rome"))))


class SharedSeats(CursusTest):
    def invited(self):
        return sorted(mail["to"] for mail in self.outbox())

    def test_a_faction_that_is_named_twice_has_two_tokens_and_one_sheet(self):
        game = self.new("--player", "rome=ann@example.org", "--player", "rome=ben@example.org", position={"turn": SPRING})
        self.assertEqual(self.invited(), ["ann@example.org", "ben@example.org"])
        game.send("rome", "Army-1 holds.")
        game.tokens["rome"] = game.founded["partners"][0]["token"]
        self.assertEqual(game.get("rome", "/orders")["orders"][0]["sentence"], "Army-1 holds.")

    def test_the_founding_form_takes_several_names_and_addresses(self):
        admin = Visitor(self.new().server)
        link = "/admin/" + cursus("link", "--db", self.database).stdout.strip().rsplit("/", 1)[1]
        admin.get(link)
        admin.post(link)
        admin.get("/new")
        form = {"rules": "second-punic-war", "name": "Four of us", "player.rome": "Ann, Ben", "player.carthage": "Jones, Cy"}
        self.assertIn("already", self.post(admin, {**form, "address.rome": "ann@example.org, Ann@example.org"}))
        self.post(admin, {**form, "address.rome": "ann@example.org, ben@example.org,"})
        desk = admin.get(admin.location)
        for person in ("Ann · ann@example.org", "Ben · ben@example.org", "Jones, Cy"):
            self.assertIn(person, desk)
        self.assertEqual(self.invited(), ["ann@example.org", "ben@example.org"])

    def post(self, admin, form):
        return admin.send("POST", "/new", urlencode({"csrf": admin.stamp, "plays": ["rome", "carthage"], **form}, doseq=True))
