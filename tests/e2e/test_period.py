"""A pack's own calendar, words and names, and what it plays without, as its players meet them."""

import html
import json
import re
import shutil
from pathlib import Path
from typing import Any

from harness import ROOT, Campaign, CursusTest, cursus
from visitor import Visitor, page_of

OF_250_BC = (
    r"BC|RP|CU|CV|strongholds?|councils?|seasons?|spring|summer|winter|fleets?|ships?|shipped|pirates?|temples?|games|cards?"
    r"|Warmaster|gods|omens|Laurels|Emperor|legions?|Rome|Romans?|Gaul|Greeks?|Barbarians?|Carthage|Etruria|Italia|Syracuse|Thrace"
)
OF_THE_REST = r"castles?|sieges?|besieg\w+|fortif\w+|vassals?|overlords?|experience|Accolades|Commander Abilit\w+"
EVERYTHING = ["fleets", "temples", "games", "cards", "sieges", "vassals", "experience"]
BATTLE = {
    "turn": "1455-may",
    "armies": [{"faction": "lancaster", "at": "derbyshire", "cu": 6}, {"faction": "york", "at": "derbyshire", "cu": 5}],
    "battles": [{"at": "derbyshire", "attacker": "york", "defender": "lancaster"}],
}
QUESTIONS = "How much money have I got? What can I buy? Where can Army-1 go? How do I win? What is in Kent? How do retreats work?"


def shown_in(page: str) -> str:
    """The text of a page, with its hints and labels."""
    page = re.sub(r"<(style|script)\b.*?</\1>", " ", page, flags=re.S)
    labels = re.findall(r'\b(?:title|aria-label|alt|placeholder)="([^"]*)"', page)
    return html.unescape(" ".join([re.sub(r"<[^>]*>", " ", page), *labels]))


class PeriodTest(CursusTest):
    def roses(self, **changes: Any) -> Path:
        pack = Path(shutil.copytree(ROOT / "docs/examples/roses", self.folder / "roses", dirs_exist_ok=True))
        manifest = pack / "pack.json"
        manifest.write_text(json.dumps(json.loads(manifest.read_text()) | changes))
        return pack

    def sentences(self, game: Campaign, who: str, text: str) -> list[str]:
        receipt = game.send(who, text)
        self.assertEqual(receipt["problems"], [], text)
        return [order["sentence"] for order in receipt["orders"]]

    def pages(self, game: Campaign, seat: str) -> dict[str, str]:
        """Every page that the seat's own pages link to."""
        visitor = Visitor(self.server).join(game.tokens[seat])
        base = page_of(game, seat, "")
        seen: dict[str, str] = {}
        waiting = {base + "rules"}
        while waiting:
            page = visitor.get(path := waiting.pop())
            self.assertLess(visitor.status, 400, path)
            seen[path] = shown_in(page)
            links = re.findall(rf'href="({re.escape(base)}[\w/-]*)(?:#[^"]*)?"', page)
            waiting |= set(links) - seen.keys()
        return seen

    def mails(self) -> dict[str, str]:
        mails = self.outbox()
        return {f"mail {n}, {mail['kind']}": f"{mail['subject']} {mail['text']} {shown_in(mail['html'])}" for n, mail in enumerate(mails)}

    def assertNoTrace(self, texts: dict[str, str], words: str) -> None:
        traces = {}
        for where, text in texts.items():
            text = " ".join(re.sub(r"https?://\S+|\S+@\S+", "", text).split())
            for found in re.finditer(rf"\b(?:{words})\b", text, re.I):
                traces[text[max(found.start() - 40, 0) : found.end() + 25]] = where
        self.assertEqual(traces, {})


class Traces(PeriodTest):
    def year(self, pack: Path) -> dict[str, str]:
        """Plays from a battle in May round to the next May, and returns all that was shown."""
        game = self.new("--player", "york=york@example.org", "--bot", "percy", "--bot", "beaufort", rules=pack, position=BATTLE, seed=2)
        game.call("coordinator", "PUT", "/mail/digest", {"address": "club@example.org"}).ok()
        texts = self.pages(game, "york")
        game.act("york", "Battle of Derbyshire: York won. York lost 200 points. Lancaster lost 600 points.")
        game.act("lancaster", "Confirm the result at Derbyshire.")
        turns = []
        for _ in range(5):
            draft = game.call("york", "POST", "/bots/draft", {"text": ""}).ok()["text"]
            receipt = game.send("york", draft)
            self.assertEqual(receipt["problems"], [], draft)
            answers = game.call("york", "PATCH", "/orders", {"turn": game.turn(), "text": QUESTIONS}).ok()["answers"]
            self.assertGreater(len(answers), 3)
            said = [draft, *(order["reading"] for order in receipt["orders"]), *(answer["text"] for answer in answers)]
            texts[game.turn()] = " ".join(said)
            if game.turn() == "1456-parliament":
                texts |= {f"{path} at Parliament": text for path, text in self.pages(game, "york").items()}
            turns.append(game.resolve())
        self.assertEqual(turns, ["1455-may", "1455-july", "1455-september", "1456-parliament", "1456-march"])
        self.assertVerifies(game)
        return texts | self.pages(game, "coordinator") | self.mails()

    def test_a_year_of_the_roses_has_no_word_of_250_bc(self) -> None:
        texts = self.year(self.roses())
        self.assertNoTrace(texts, OF_250_BC)
        for word in ("marks", "companies", "castle", "Parliament"):
            for kind in ("/c/", "mail "):
                self.assertTrue(any(word in text for where, text in texts.items() if where.startswith(kind)), (word, kind))

    def test_a_packs_words_for_forces_and_land_replace_the_standard_ones(self) -> None:
        texts = self.year(self.roses(words={"army": "host", "general": "captain", "territory": "shire", "garrison": "guard"}))
        self.assertNoTrace(texts, r"arm(?:y|ies)(?!-1 go)|generals?|territor(?:y|ies)|garrisons?")

    def test_what_a_pack_plays_without_leaves_no_trace(self) -> None:
        self.assertNoTrace(self.year(self.roses(without=EVERYTHING)), f"{OF_250_BC}|{OF_THE_REST}")

    def test_the_same_search_finds_250_bc_in_its_own_rules(self) -> None:
        rules = Visitor(self.server).join((game := self.new()).tokens["rome"]).get(page_of(game, "rome", "rules"))
        self.assertRaises(AssertionError, self.assertNoTrace, {"rules": shown_in(rules)}, OF_250_BC)


class Rules(PeriodTest):
    def test_the_rulebook_follows_the_pack_and_ends_with_the_clubs_text(self) -> None:
        pack = self.roses(options={"march": 2, "capture": "entry", "support": 200})
        (pack / "house-rules.md").write_text("# Guns\n\nAn army has two guns, and no CU of its own.\n")
        game = self.new(rules=pack)
        rules = " ".join(shown_in(Visitor(self.server).join(game.tokens["york"]).get(page_of(game, "york", "rules"))).split())
        for words in ("a Parliament, then March, May, July and September", "up to 2 territories", "no territory needs subjugating",
                      "next door adds 200 points", "Guns An army has two guns, and no CU of its own."):
            self.assertIn(words, rules)
        self.assertNotIn("|", rules)  # A row that is left out does not end its table.

    def test_without_vassals_a_defeated_faction_leaves(self) -> None:
        taken = {"owner": "york", "stronghold": 0}
        position = {"turn": "1455-may", "territories": {"london": taken, "kent": taken}, "armies": [{"faction": "beaufort", "at": "devon", "cu": 3}]}
        game = self.new(rules=self.roses(without=EVERYTHING), position=position)
        told = " ".join(event["text"] for _ in range(2) for event in game.get("york", f"/reports/{game.resolve()}")["events"])
        self.assertIn("Beaufort left the campaign. Its 3 companies dispersed.", told)
        self.assertNotIn("vassal", told)


class Orders(PeriodTest):
    def test_orders_are_read_and_written_in_the_packs_words(self) -> None:
        words = {"cu": "company", "stronghold": "keep", "army": "host"}
        game = self.new(rules=self.roses(words=words))
        for text in ("Build 1 company for Host-1.", "Build a keep in Glamorgan."):
            self.assertEqual(self.sentences(game, "york", text), [text])
        self.assertEqual(self.sentences(game, "york", "build 1 CU for army 1"), ["Build 1 company for Host-1."])
        self.assertIn("played without temples", game.send("york", "Build a temple.")["problems"][0]["message"])
        game.resolve()
        receipt = game.send("york", "Fleet-1 sails to Kent. Play Plague on Percy. What is a keep?")
        said = [problem["message"] for problem in receipt["problems"]]
        self.assertEqual(said, [f"This campaign is played without {what}." for what in ("fleets", "cards")])
        self.assertIn("A keep must fall", receipt["answers"][0]["text"])
        self.assertEqual(self.sentences(game, "york", "Orders for March:\nH1 march to Gloucester"), ["Host-1 attacks Gloucester."])

    def grid(self, *names: str) -> Path:
        """York holds the first, which borders the rest."""
        pack = self.roses()
        rows = [f'{names[0]},"{", ".join(names[1:])}",100,100', *(f"{name},,{60 * n},300" for n, name in enumerate(names[1:], 1))]
        (pack / "places.csv").write_text("\n".join(["Place,Borders,X,Y", *rows]))
        (pack / "factions.csv").write_text(f"Faction,Colour,Homes\nYork,blue,{names[0]}\nLancaster,red,{names[-1]}\n")
        return pack

    def test_grid_names_and_names_without_their_accents_can_be_ordered(self) -> None:
        typed = {"a1": "A1", "B1": "B1", "F2": "F2", "G1": "G1", "angouleme": "Angoulême", "Koeln": "Köln", "Tromso": "Tromsø"}
        game = self.new(rules=self.grid("A2", *typed.values(), "C3"), position={"turn": "1455-may"})
        for word, name in typed.items():
            self.assertEqual(self.sentences(game, "york", f"Army-1 attacks {word}"), [f"Army-1 attacks {name}."])

    def test_names_that_an_order_could_not_tell_apart_are_refused(self) -> None:
        for pair in (("Léon", "Leon"), ("Köln", "Koeln"), ("St Albans", "Saint Albans")):
            said = cursus("rules", "check", self.grid("A2", *pair, "B1", "C3"))
            self.assertEqual(said.returncode, 1, pair)
            self.assertIn("could not tell", said.stdout + said.stderr)
