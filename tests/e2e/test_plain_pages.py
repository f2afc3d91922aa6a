"""Pages speak a wargamer's words: headlines and pauses are shown, and keys and paths are not."""

import re

from harness import SPRING, CursusTest
from visitor import Visitor, page_of

RAW = re.compile(r"\b[a-z]+_[a-z_]+\b|\bf\.[a-z]|\w\[\d+\]|\b(?:position|armies|factions|territories)\.[a-z]|\d+bc-[a-z]+|year-\d-")


def words_of(page):
    return re.sub(r"\s+", " ", re.sub(r"<(script|style)\b.*?</\1>|<[^>]+>", " ", page, flags=re.S))


class PlainPages(CursusTest):
    def visitor(self, game, seat):
        return Visitor(self.server).join(game.tokens[seat])

    def assertPlain(self, page, words=""):
        # A summary to share ends in its page's address.
        self.assertEqual(RAW.findall(re.sub(r"https?://\S+", "", words_of(page))), [])
        self.assertIn(words, words_of(page))

    def use(self, desk, game, form, turn=SPRING, **fields):
        path = page_of(game, "coordinator", "desk/powers/" + form)
        page = desk.get(path)
        shown = dict(re.findall(r'<input name="(f\.[^"]+)" value="([^"]*)"', page))
        for name, choices in re.findall(r'<select name="(f\.[^"]+)">(.*?)</select>', page, re.S):
            shown[name] = (re.search(r'value="([^"]*)" selected', choices) or re.search(r'value="([^"]*)"', choices))[1]
        return desk.post(path, turn=turn, reason="A test", **shown | {f"f.{key}": value for key, value in fields.items()})

    def test_an_invasion_opens_the_report_of_the_invaded(self):
        army = {"faction": "rome", "name": "Army-1", "at": "syracuse", "cu": 10, "general": {"command": 9}}
        game = self.new(position={"turn": SPRING, "armies": [army], "garrisons": [], "fleets": []}, seed=1)
        game.send("rome", "Army-1 attacks West Sicily.")
        game.resolve()
        page = self.visitor(game, "carthage").get(page_of(game, "carthage", "reports"))
        self.assertPlain(page)
        self.assertRegex(words_of(page), "Headlines Rome invaded West Sicily.* Your news .* attacked West Sicily [^.]*. It needed")
        self.assertEqual(page.count("No orders came from"), 1)

    def test_the_desk_names_fields_and_turns_as_its_forms_do(self):
        game = self.new(position={"turn": SPRING}, seed=1)
        desk = self.visitor(game, "coordinator")
        self.assertPlain(self.use(desk, game, "amend-force", force="rome/Army-1", at="sicilian-sea"), "“Where it is”: Sicilian Sea is a sea")
        self.assertPlain(self.use(desk, game, "amend-force", force="rome/Army-1", cu="400"), "“CU” must be from")
        self.assertPlain(self.use(desk, game, "options", games_cap="lots"), "can add to a territory” can be a number")
        self.assertPlain(self.use(desk, game, "options", turn="250bc-council", years="3"), "The turn being played is Spring, 250 BC")
        self.use(desk, game, "options", fleet_roll="at_or_under")
        for leaf in ("log", "reports"):
            self.assertPlain(desk.get(page_of(game, "coordinator", leaf)), "is now “At or under its command value”")

    def test_a_form_that_is_turned_away_comes_back_with_labels(self):
        game = self.new(rules="rome-expands", seed=1)
        page = Visitor(self.server).post(page_of(game, "syria", "play/nation"), form="result", **{"f.syria-lost": "4"})
        self.assertPlain(page, "Syria lost 4")

    def test_a_pause_is_called_one(self):
        game = self.new(position={"turn": SPRING}, seed=1)
        game.call("coordinator", "POST", "/calendar", {"paused": True}).ok()
        page = self.visitor(game, "rome").get(page_of(game, "rome", "orders"))
        self.assertPlain(page, "Paused until the coordinator resumes")
        self.assertNotIn("No deadline is set", page)

    def test_the_rules_name_options_as_the_founding_form_does(self):
        game = self.new(position={"turn": SPRING}, seed=1)
        page = self.visitor(game, "rome").get(page_of(game, "rome", "rules"))
        self.assertPlain(page, "A fleet sails if its roll is Under its command value At or under its command value")

    def test_the_tools(self):
        visitor = Visitor(self.server)
        self.assertIn('<option value="club" selected>', visitor.get("/tools/odds"))
        self.assertPlain(visitor.get("/tools/odds?form=siege&f.siege-cu=400&f.siege-level=2"), "“Besieging CU” must be from")
        self.assertPlain(visitor.get("/tools/odds?form=siege&f.siege-cu=&f.siege-level=2"), "“Besieging CU” must be filled in")
        score = "/tools/warmaster-scorer?form=score&f.a.units=12&f.b.units=12&f.b.destroyed=2x60&f.a.destroyed="
        for four_units in ("65x4", "4x65", "65*3,65"):
            self.assertPlain(visitor.get(score + four_units), "Units lost 4 2")
