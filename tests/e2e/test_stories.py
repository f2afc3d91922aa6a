"""Stories and photographs, by mail and by page, and the chronicle that they go into."""

import copy
import email.utils
import io
import json
import re
import shutil
import subprocess
import zipfile
from email.message import EmailMessage
from urllib.parse import urlencode, urlsplit
from urllib.request import Request, urlopen

from PIL import Image

import stored
from by_pipe import PipeTest
from club_packs import picture
from harness import PROGRAM, ROOT, SPRING, Campaign, cursus
from powers import use
from test_going_back import entries
from test_rome_expands import POSITION
from test_stale_answers import BATTLE
from visitor import Visitor, page_of

TALE = "We held the ridge all morning.\n\nArmy-2 attacks Bruttium. Carthage won the battle, they say."
PROSE = (
    "What an evening that was. The cavalry would not move for three turns, the skirmishers ran at the first shot, and "
    "it all came down to one last throw of the dice by the stream, just before closing time."
)


def photograph(size=(2400, 1200), colour="olive", kind="JPEG"):
    """As a phone held upright takes it: on its side, with the camera's name. Its top is red when it is upright."""
    image = Image.new("RGB", size, colour)
    image.paste("red", (0, 0, size[0] // 4, size[1]))
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Camera of Anna"
    saved = io.BytesIO()
    image.save(saved, kind, exif=exif)
    return saved.getvalue()


class StoryTest(PipeTest):
    def found(self, player, *flags, position=BATTLE):
        seats = [f"--player=rome={player}", "--player=carthage=carthage@example.org"]
        self.game = self.new(*seats, *flags, position=position, seed=1)
        self.private = self.game.founded["reply_to"]["rome"]
        mails = [mail for mail in self.outbox() if mail["campaign"] == self.game.founded["campaign"]]
        self.sheet = next(mail for mail in mails if mail["kind"] == "battle" and mail["to"] == player)

    def mail(self, text, *files, to_sheet=True, sender=None, subject="Orders", **marks):
        """Returns the answers, as one line."""
        mail = EmailMessage()
        mail["From"], mail["To"], mail["Message-ID"] = sender or self.player, self.private, email.utils.make_msgid(domain="example.org")
        mail["Subject"] = "Re: " + self.sheet["subject"] if to_sheet else subject
        if to_sheet:
            mail["In-Reply-To"] = self.sheet["message_id"]
        mail.set_content(text)
        for number, file in enumerate(files, 1):
            mail.add_attachment(file, "image", "jpeg", filename=f"IMG_{number}.jpg", **marks)
        done = subprocess.run([PROGRAM, "mail", "receive", "--db", self.database], input=mail.as_bytes(), capture_output=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        answers = [one["text"] for one in self.outbox() if one["to"] == self.player and mail["Message-ID"].strip("<>") in (one["in_reply_to"] or "")]
        return " ".join(" ".join(answers).split())

    def story(self, seat="rome"):
        stories = self.game.get("coordinator", "/stories")["battles"][0]["stories"]
        return next(((one["paragraphs"], one["photographs"]) for one in stories if one["seat"] == seat), None)

    def fight(self):
        self.game.act("rome", "Rome won the battle of Syracuse. No losses.")
        self.game.act("carthage", "Confirm the result.")

    def publish(self):
        return self.game.call("coordinator", "PUT", "/chronicle", {"public": True}).ok()["url"]

    def fetch(self, url, headers=None):
        with urlopen(Request(f"http://127.0.0.1:{self.server.port}{urlsplit(url).path}", headers=headers or {})) as answer:
            return answer.read()

    def visitor(self, seat):
        return Visitor(self.server).join(self.game.tokens[seat])


class ByMail(StoryTest):
    def test_a_story_is_neither_a_result_nor_orders(self):
        self.assertIn("Story:", self.sheet["text"])
        for heading in ["Story:", "Story of Syracuse", "Here's my write-up:", "MY STORY OF THE BATTLE OF SYRACUZE -", "Syracuse write-up:"]:
            with self.subTest(heading):
                self.game.call("rome", "PUT", "/stories/b1", {"text": ""}).ok()
                answer = self.mail(f"Hi all,\n\n{heading} \n{TALE}\n\nCheers,\nAnna")
                self.assertEqual(self.story(), (TALE.split("\n\n"), 0))
                self.assertIn("never read as orders", answer)
                self.assertNotIn("No order was found", answer)
        self.assertEqual(self.orders(), [])
        self.assertNotIn("confirm/b1", str(self.game.get("carthage")["prompts"]))
        refused = self.game.call("rome", "PUT", "/orders", {"turn": self.game.turn(), "text": f"Story: {TALE}"})
        self.assertRefused(refused, 422, "never read as orders")

    def test_a_result_a_story_and_orders_share_a_mail(self):
        self.mail(f"Rome won. No losses.\n\nStory: {TALE}\n\nOrders:\nArmy-2 holds.", photograph())
        self.assertEqual((self.story(), self.orders()), ((TALE.split("\n\n"), 1), ["hold Army-2"]))
        self.assertIn("confirm/b1", str(self.game.get("carthage")["prompts"]))

    def test_the_sheet_is_answered_after_its_turn_while_the_battle_is_open(self):
        self.game.act("rome", "Propose tomorrow for the battle at Syracuse.")
        self.game.act("carthage", "Accept the date.")
        self.game.resolve()
        self.game.send("rome", "Army-2 holds.")
        self.assertIn("which is over", self.mail("Rome won. No losses.\n\nArmy-2 attacks Bruttium."))
        self.assertNotIn("confirm/b1", str(self.game.get("carthage")["prompts"]))
        self.assertIn("You report the battle", self.mail("Rome won. No losses."))
        self.assertIn("confirm/b1", str(self.game.get("carthage")["prompts"]))
        self.mail("Cancel all orders. Rome won. No losses.")
        self.assertEqual(self.orders(), ["hold Army-2"])
        self.game.act("carthage", "Confirm the result.")
        self.assertIn("which is over", self.mail("Carthage won. No losses."))

    def test_a_mend_is_told_once_and_the_old_name_still_heads_a_story(self):
        pack = {"places": {"syracuse": {"name": "Ortygia"}}, "factions": {"carthage": {"name": "Barcids"}}}
        self.game.call("coordinator", "POST", "/powers/mend", {"reason": "A slip", "pack": pack}).ok()
        told = next(mail["text"] for mail in self.outbox() if mail["kind"] == "power")
        self.assertEqual(told.count("is now called Ortygia."), 1)
        self.mail("Story of Syracuse:\nWe held.", photograph(), to_sheet=False)
        self.assertEqual(self.story(), (["We held."], 1))
        self.game.act("carthage", "I concede the battle at Ortygia.")
        self.game.act("rome", "Confirm the result.")
        self.game.resolve()
        self.assertIn("Barcids' ", "".join(mail["text"] for mail in self.outbox()))

    def test_a_storys_own_colons_do_not_end_it(self):
        lines = ["Result: Carthage won.", "Marcus gave the orders:", "Army-2 holds.", "Our orders: Army-2 attacks Bruttium."]
        self.mail("\n\n".join(["Story:", *lines]))
        self.assertEqual((self.story()[0], self.orders()), (lines, []))

    def test_it_is_replaced_added_to_and_unwrapped(self):
        self.mail("Story: First draft.")
        wrapped = "The legions came down from the ridge in the early morning, and\nHanno had no answer to them.\n\nSo it ended."
        self.assertIn("First draft.", self.mail(wrapped, to_sheet=False, subject="Story of Syracuse"))
        self.mail("More story of Syracuse: Or so we thought.", to_sheet=False)
        self.assertEqual(self.story()[0], [wrapped.replace("\nH", " H").split("\n")[0], "So it ended.", "Or so we thought."])

    def test_a_petition_is_one_story_and_rolls(self):
        self.fight()
        self.mail(f"Laurels for Syracuse: {TALE}")
        self.assertEqual((self.story()[0], self.orders()), (TALE.split("\n\n"), []))
        self.assertIn("laurels", [event["kind"] for event in self.game.get("gaul", "/news")["events"]])

    def test_a_petition_in_quotes_ends_with_them(self):
        self.fight()
        self.mail('Laurels for Syracuse: "We held.\n\nThey ran."\nArmy-2 holds.')
        self.assertEqual((self.story()[0], self.orders()), (["We held.", "They ran."], ["hold Army-2"]))

    def test_with_no_heading_only_plain_prose_after_the_battle_is_a_story(self):
        self.mail(PROSE)
        self.assertIsNone(self.story())
        self.fight()
        self.assertIn("taken as neither", self.mail(f"{PROSE}\n\nArmy-2 attacks Bruttium."))
        self.assertEqual((self.story(), self.orders()), (None, []))
        self.mail("Army-2 holds.")
        self.mail(PROSE)
        self.assertEqual((self.story(), self.orders()), (([PROSE], 0), ["hold Army-2"]))

    def test_what_only_looks_like_a_story_is_not_published(self):
        self.mail("Story of my life: nothing but ones.\nArmy-2 holds.", to_sheet=False)
        self.mail(f"Letter to Gaul:\nStory of Syracuse: {PROSE}", to_sheet=False)
        self.assertIn('"Story of Syracuse:"', self.mail(f"Story of Thrace: {TALE}", to_sheet=False))
        self.assertEqual((self.story(), self.orders()), (None, ["hold Army-2"]))

    def test_no_photograph_is_dropped_without_a_word(self):
        huge = io.BytesIO()
        Image.new("1", (9000, 9000)).save(huge, "PNG")
        answer = self.mail(f"Story: {PROSE}", b"minutes of the meeting", photograph()[:900], huge.getvalue(), photograph())
        for words in ['"IMG_1.jpg" is not a PNG', '"IMG_2.jpg" is a damaged', '"IMG_3.jpg" is too large: 9000 by 9000']:
            self.assertIn(words, answer)
        self.assertEqual(self.story(), ([PROSE], 1))
        for text in ["Army-2 holds.", "", "status", "Letter to Gaul: look at this."]:
            self.assertIn('"IMG_1.jpg" was not kept', self.mail(text, photograph(colour="blue"), to_sheet=False), text)
        self.assertIn("photographs are not held", self.mail("Story: Mine.", photograph(), sender="anna@work.example"))
        many = [photograph((60 + number, 40)) for number in range(8)]
        self.assertIn('"IMG_8.jpg" was not kept. A story has room for 8', self.mail("", *many))
        self.assertEqual(self.story(), ([PROSE], 8))

    def test_a_logo_is_no_photograph(self):
        logo = {"disposition": "inline", "cid": "<logo@example.org>"}
        self.assertNotIn("not kept", self.mail("Army-2 holds.", photograph((200, 80)), **logo))
        self.assertIsNone(self.story())
        self.mail("", photograph(), **logo)
        self.assertEqual(self.story(), ([], 1))


class Petitions(StoryTest):
    def send(self, text):
        self.fight()
        return self.game.call("rome", "PUT", "/orders", {"turn": self.game.turn(), "text": text}).ok()

    def test_its_later_paragraphs_are_part_of_it(self):
        receipt = self.send(f'Laurels for Syracuse: We held.\r\n\r\n{PROSE}\n\n"Well done," said I.\nOrders:\nArmy-2 holds.')
        self.assertEqual((self.story()[0], self.orders()), (["We held.", PROSE, '"Well done," said I.'], ["hold Army-2"]))
        self.assertEqual(receipt["problems"], [])

    def test_a_paragraph_that_may_be_orders_is_neither_carried_out_nor_published(self):
        self.game.send("rome", "Army-2 holds.")
        (problem,) = self.send(f"Laurels for Syracuse: {TALE}")["problems"]
        self.assertIn("taken as neither", problem["message"])
        self.assertEqual((self.story()[0], self.orders()), (TALE.split("\n\n")[:1], ["hold Army-2"]))

    def test_quotes_say_where_it_ends(self):
        self.send(f'Laurels for Syracuse: "{TALE}"\n\nArmy-2 holds.')
        self.assertEqual((self.story()[0], self.orders()), (TALE.split("\n\n"), ["hold Army-2"]))


class Erasing(StoryTest):
    WORDS = "Unforgettable was our charge at the stream."

    def share(self):
        self.found(self.player, "--player=rome=second@example.org")

    def export(self):
        return self.write("export.json", cursus("export", "--db", self.database, "--campaign", self.game.founded["campaign"]).stdout)

    def assertForgotten(self, record):
        self.assertEqual([row for row in stored.dump(stored.connect(self.database)) if "Unforgettable" in row], [])
        verdict = cursus("verify", self.export(), "--strict", "--against", self.write("record.json", json.dumps(record)))
        self.assertEqual(verdict.returncode, 0, verdict.stdout)

    def assertErasedFromItsUndoing(self, power, entry):
        self.assertIn(self.WORDS, use(self.game, power, entry=entry["entry"])["logged"])
        record = self.game.get("rome", "/record")
        use(self.game, "erase", seat="rome")
        self.assertNotIn(self.WORDS, json.dumps(self.game.get("gaul", "/log")))
        self.assertForgotten(record)

    def test_a_petition_goes_from_the_journal_which_still_verifies(self):
        self.fight()
        self.game.send("rome", f"Army-2 holds.\nLaurels for Syracuse: {self.WORDS}")
        turn = self.game.resolve()
        use(self.game, "rewind", turn=turn)
        self.game.resolve()
        record = self.game.get("gaul", "/record")
        self.assertIn(self.WORDS, self.fetch(page := self.publish()).decode() + json.dumps(record))
        use(self.game, "erase", seat="carthage")
        self.assertIn(self.WORDS, self.export().read_text())
        use(self.game, "erase", seat="rome")
        self.assertNotIn(self.WORDS, self.fetch(page).decode() + json.dumps(self.game.get("gaul", f"/reports/{turn}")))
        self.assertForgotten(record)
        self.game.resolve()

    def test_a_petition_goes_from_an_undo_that_quotes_it(self):
        self.fight()
        self.mail(f"Laurels for Syracuse: {self.WORDS}")
        self.assertErasedFromItsUndoing("undo", entries(self.game)[0])

    def test_a_petition_goes_from_an_undo_that_brings_new_dice(self):
        self.fight()
        self.mail(f"Laurels for Syracuse: {self.WORDS}")
        use(self.game, "end")
        self.assertErasedFromItsUndoing("take-back", entries(self.game)[1])

    def test_a_long_petition_goes_from_the_mail_that_tells_of_its_undoing(self):
        self.fight()
        self.game.act("rome", f'Laurels for Syracuse: "{self.WORDS}\n\n{PROSE}"')
        self.assertErasedFromItsUndoing("undo", entries(self.game)[0])

    def test_a_partners_petition_stays_until_they_are_erased(self):
        self.share()
        self.fight()
        self.mail(f"Laurels for Syracuse: {self.WORDS}", sender="second@example.org")
        self.mail("More story of Syracuse: I watched.")
        record = self.game.get("gaul", "/record")
        use(self.game, "erase", seat="rome", person=self.player)
        self.assertEqual(self.story()[0], [self.WORDS])
        self.assertIn(self.WORDS, json.dumps(self.game.get("gaul", "/news")))
        use(self.game, "erase", seat="rome", person="second@example.org")
        self.assertForgotten(record)

    def test_a_story_goes_from_a_partners_copies_of_the_answers(self):
        self.share()
        self.mail("Story: Unforgettable was the rain.")
        self.mail(f"Story: {self.WORDS}")
        self.mail("More story of Syracuse: I watched.", sender="second@example.org")
        self.assertIn("Unforgettable", " ".join(mail["text"] for mail in self.outbox() if mail["to"] == "second@example.org"))
        record = self.game.get("gaul", "/record")
        use(self.game, "erase", seat="rome", person=self.player)
        self.assertEqual(self.story()[0], ["I watched."])
        self.assertNotIn("Unforgettable", json.dumps(self.outbox()))
        self.assertForgotten(record)

    def test_each_takes_only_their_own_sentences_of_a_story(self):
        first, second = "We held the ridge. It rained all day.\n\nNight fell.", "My horse was lame!"
        shared = f"We held the rigde. {second} It rained all day.\n\nNight fell.\n\nWhat a rout."
        for erased, left in [
            ("second@example.org", ["We held the rigde. It rained all day.", "Night fell."]),
            (self.player, [second, "What a rout."]),
        ]:
            self.share()
            self.mail(f"Story: {first}\n\nOrders:\nArmy-1 holds.")
            self.mail(f"Story: {shared}\n\nOrders:\nArmy-2 holds.\n\nsecond@example.org", sender="second@example.org")
            orders = self.orders()
            use(self.game, "erase", seat="rome", person=erased)
            self.assertEqual((self.story()[0], self.orders()), (left, orders))
            self.assertIn("hold Army-2", orders)


class Keeping(StoryTest):
    def test_an_import_is_not_published(self):
        self.publish()
        export = cursus("export", "--db", self.database, "--campaign", self.game.founded["campaign"]).stdout
        founded = json.loads(cursus("import", "--db", self.database, "--json", self.write("export.json", export)).stdout)
        self.assertFalse(Campaign(self.server, founded).get("coordinator", "/chronicle")["public"])

    def photographs(self):
        return re.findall(r'src="([^"]*photograph-[^"]*)"', self.fetch(self.publish()).decode())

    def test_a_photograph_is_upright_scaled_and_bare(self):
        self.mail("", photograph())
        kept = self.fetch(self.photographs()[0])
        image = Image.open(io.BytesIO(kept))
        self.assertEqual((image.size, dict(image.getexif())), ((800, 1600), {}))
        self.assertGreater(image.getpixel((400, 100))[0], 240)
        self.assertNotIn(b"Anna", kept)

    def test_they_go_through_an_export_and_a_backup(self):
        self.mail(f"Story: {PROSE}", photograph())
        rows = "SELECT text, bytes FROM stories JOIN photographs USING (campaign, battle, seat)"
        before = self.sql(rows)
        export = self.write("export.json", cursus("export", "--db", self.database, "--campaign", self.game.founded["campaign"]).stdout)
        self.assertEqual(cursus("backup", "--db", self.database, self.folder / "copy.db").returncode, 0)
        imported = cursus("import", "--db", self.folder / "other.db", export)
        self.assertEqual((imported.returncode, len(before)), (0, 1), imported.stderr)
        for self.database in [self.folder / "copy.db", self.folder / "other.db"]:
            self.assertEqual(self.sql(rows), before)

    def test_erasing_takes_a_persons_own_and_no_others(self):
        self.found(self.player, "--player=rome=second@example.org")
        self.mail("Story: By the first.", photograph())
        self.mail("", photograph(colour="blue"), sender="second@example.org")
        self.game.call("carthage", "PUT", "/stories/b1", {"text": "Write to carthage@example.org."}).ok()
        use(self.game, "reissue", seat="rome", how="by-hand")
        use(self.game, "unseat", seat="rome", person=self.player)
        use(self.game, "erase", seat="rome", former=True)
        self.assertEqual((self.story(), self.story("carthage")), (([], 1), (["Write to [an address]"], 0)))
        use(self.game, "erase", seat="rome")
        self.assertEqual(self.sql("SELECT count(*) FROM photographs"), [(0,)])

    def test_the_coordinator_takes_down_and_nobody_else_does(self):
        self.fight()
        self.game.act("rome", "Laurels for Syracuse: Rude words.")
        self.mail("", photograph(), photograph(colour="blue"))
        self.assertEqual(self.story(), (["Rude words."], 2))
        first = self.photographs()[0]
        name = re.search(r"photograph-(\w+)", first)[1]
        rival, desk = self.visitor("carthage"), self.visitor("coordinator")
        rival.post(page_of(self.game, "carthage", "stories/b1"), text="", remove=name)
        self.assertEqual((rival.status, self.story()[1]), (403, 2))
        self.assertRefused(self.game.call("gaul", "PUT", "/stories/b1", {"text": "I was there."}), 403, "Only its sides")
        desk.post(page_of(self.game, "coordinator", "stories/b1/take-down"), photograph=name)
        self.assertEqual((rival.get(first) and rival.status, self.story()[1]), (404, 1))
        desk.post(page_of(self.game, "coordinator", "stories/b1/take-down"), teller="rome")
        self.assertNotIn(b"Rude", self.fetch(self.publish()))
        self.assertEqual(self.photographs(), [])
        self.assertIn("took down your story", self.outbox()[-1]["text"])

    def test_a_second_tab_and_a_long_story_lose_nothing(self):
        rome, page = self.visitor("rome"), page_of(self.game, "rome", "stories/b1")
        rome.post(page, text="From one tab.", shown=0)
        again = rome.post(page, text="From the other.", shown=0)
        self.assertEqual((rome.status, "From one tab." in again, "From the other." in again), (409, True, True))
        self.assertIn("long " * 4000, rome.post(page, text="long " * 4000, shown=1))
        self.assertEqual((rome.status, self.story()[0]), (413, ["From one tab."]))

    def test_the_campaigns_quota_holds(self):
        self.mail("", photograph())
        self.sql("UPDATE photographs SET bytes = zeroblob(100 * 1024 * 1024)")
        rome = self.visitor("rome")
        form = {"Cursus-Form": urlencode({"csrf": rome.stamp, "name": "more.jpg"})}
        answer = rome.send("POST", page_of(self.game, "rome", "stories/b1/photograph"), photograph(colour="blue"), **form)
        self.assertIn("100 MB for photographs are used up", json.loads(answer)["refusal"])

    def test_a_story_does_not_pass_to_another_battle_with_its_id(self):
        position = {"turn": SPRING, "armies": [
            {"faction": "rome", "name": "Army-1", "at": "italia", "cu": 5},
            {"faction": "gaul", "name": "Army-1", "at": "etruria", "cu": 5},
            {"faction": "carthage", "name": "Army-1", "at": "bruttium", "cu": 5},
        ]}  # fmt: skip
        self.game = self.new(position=position, seed=1)
        for place in ["Etruria", "Bruttium"]:
            while not self.game.get("rome", "/stories")["battles"]:
                self.game.send("rome", f"Army-1 attacks {place}.")
                self.game.resolve()
            self.assertIsNone(self.story())
            self.game.call("rome", "PUT", "/stories/b1", {"text": place}).ok()
            use(self.game, "rewind", turn=SPRING, from_start=True)


class Chronicle(StoryTest):
    def folder_of(self, game: Campaign, seat):
        visitor = Visitor(self.server).join(game.tokens[seat])
        with zipfile.ZipFile(io.BytesIO(self.fetch(page_of(game, seat, "chronicle.zip"), visitor.headers()))) as archive:
            return {name.removeprefix("chronicle/"): archive.read(name) for name in archive.namelist()}

    def test_it_is_published_previewed_and_withdrawn(self):
        self.mail("Story: <b>Bold</b> deeds.")
        self.assertEqual(self.game.call("rome", "PUT", "/chronicle", {"public": True}).status, 403)
        url = self.publish()
        self.assertEqual(self.publish(), url)
        page = self.fetch(url).decode()
        self.assertIn("&lt;b&gt;Bold&lt;/b&gt; deeds.", page)
        self.assertNotRegex(page, r"@|/join/|/c/")
        self.assertIn('property="og:title" content="Thursday Club', page)
        preview = re.search(r'og:image" content="(http[^"]+)', page)[1]
        self.assertLess(len(self.fetch(preview)), 300_000)
        self.assertIsNone(self.game.call("coordinator", "PUT", "/chronicle", {"public": False}).ok()["url"])
        self.assertNotEqual(self.publish(), url)
        stranger = Visitor(self.server)
        for ended in [url, preview]:
            self.assertIn("withdrawn", stranger.get(urlsplit(ended).path))
            self.assertEqual(stranger.status, 404)

    def test_secrets_make_no_difference_and_the_folder_is_whole(self):
        other = copy.deepcopy(BATTLE)
        other.setdefault("factions", {})["gaul"] = {"rp": 77, "hand": ["plague"]}
        for army in other["armies"]:
            for unit in army.get("units", []):
                unit.update(name="Secret", xp=3, wins=1, honour="Swift")
        folders = []
        for position, orders, seat in [(BATTLE, "Army-2 holds.", "rome"), (other, "Army-2 attacks Bruttium.", "gaul")]:
            self.found(self.player, position=position)
            self.fight()
            self.mail(f"Story: {PROSE}", photograph())
            self.game.resolve()
            self.assertEqual(len(self.game.send("rome", orders)["orders"]), 1)
            folders.append(self.folder_of(self.game, seat))
        self.assertEqual(folders[0], folders[1])
        page = folders[0]["index.html"].decode()
        self.assertEqual(set(re.findall(r'(?:src|href)="([^#"]+)"', page)), set(folders[0]) - {"index.html"})
        self.assertIn(PROSE, page)
        use(self.game, "end")
        self.assertIn("Secret", self.fetch(self.publish()).decode())

    def test_every_rule_set_has_one(self):
        for rules in ["rome-expands", "hannibal", "second-punic-war", "ardmere"]:
            self.game = self.new(rules=rules)
            self.assertIn("Roll of honour", self.folder_of(self.game, "coordinator")["index.html"].decode())
            self.assertIn(b"The campaign opens in", self.fetch(self.publish()))

    def test_a_raid_and_a_battle_with_no_sheet_are_told(self):
        self.game = self.new("--preset", "club", position={"turn": SPRING})
        for seat, text in [("rome", "Raid Gaul."), ("gaul", "Accept the raid."), ("gaul", "Gaul won the raid."), ("rome", "Confirm.")]:
            self.assertEqual(self.game.act(seat, text)["problems"], [])
        self.game.call("rome", "PUT", "/stories/r1", {"text": "A small affair."}).ok()
        self.assertRegex(self.fetch(self.publish()).decode(), r"(?s)The raid between .*A small affair")

        self.game = self.new(rules="rome-expands", position=POSITION, seed=1)
        for seat, text in [("syria", "Attack Egypt"), ("egypt", "Give battle"), ("pontus", "Hold"), ("syria", "Syria won. Syria lost 1. Egypt lost 4."), ("egypt", "Confirm")]:
            self.assertEqual(self.game.act(seat, text)["problems"], [])
        (battle,) = self.game.get("egypt", "/stories")["battles"]
        self.game.call("egypt", "PUT", f"/stories/{battle['id']}", {"text": "The chariots stuck."}).ok()
        self.assertRegex(self.fetch(self.publish()).decode(), r"(?s)The battle between .*The chariots stuck")

    def test_a_clubs_own_map_is_a_jpeg(self):
        pack = shutil.copytree(ROOT / "docs/examples/roses", self.folder / "roses")
        (pack / "map.png").write_bytes(picture("PNG"))
        self.game = self.new(rules=pack)
        self.game.resolve()
        folder = self.folder_of(self.game, "coordinator")
        self.assertEqual(Image.open(io.BytesIO(folder["map-1.jpg"])).format, "JPEG")
        self.assertIn("1455", re.search(r"<h2>(.*?)</h2>", folder["index.html"].decode())[1])
