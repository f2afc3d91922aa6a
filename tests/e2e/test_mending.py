"""The coordinator mends the pack of a campaign that is under way."""

from typing import Any

from club_packs import PackTest
from harness import SPRING, cursus
from visitor import Visitor, page_of


def mend(game: Any, **pack: Any) -> Any:
    return game.call("coordinator", "POST", "/powers/mend", {"reason": "A slip in the sheet", "pack": pack})


def aims(receipt: dict[str, Any]) -> list[str]:
    return [one["order"]["to"] for one in receipt["orders"]]


class Mending(PackTest):
    def test_a_name_a_border_and_a_cost_hold_in_public_and_replay(self) -> None:
        game, other = self.new(rules=self.pack(), seed=1), self.new(rules=self.pack(), seed=1)
        done = mend(
            game,
            places={"Devon": {"name": "Dumnonia", "add_borders": ["Glamorgan"]}},
            factions={"percy": {"name": "Neville"}},
            costs={"new_cu": 99},
        ).ok()
        for words in ["Devon is now called Dumnonia.", "Devon now borders Glamorgan.", "Percy is now called Neville.", "company is now 99 marks"]:
            self.assertIn(words, done["logged"])
            self.assertIn(words, str(game.get("york", "/log")))
        purchase = "Add 1 company to Army-1."
        self.assertEqual(["99 marks" in each.send("york", purchase)["orders"][0]["reading"] for each in (game, other)], [True, False])
        game.resolve()
        self.server.restart()
        for name in ["Devon", "Dumnonia"]:
            self.assertEqual(aims(game.send("york", f"Army-2 attacks {name}.")), ["devon"])
        page = Visitor(self.server).join(game.tokens["york"]).get(page_of(game, "york", "map"))
        self.assertNotRegex(page, "Devon|Percy")
        self.assertEqual(other.get("york", "/map")["territories"]["devon"]["name"], "Devon")
        game.resolve()
        self.exported(game)

    def test_a_removed_border_spoils_an_order_and_an_undo_brings_it_back(self) -> None:
        game = self.new(position={"turn": SPRING})
        self.assertEqual(aims(game.send("rome", "Army-1 attacks Bruttium.")), ["bruttium"])
        mend(game, places={"bruttium": {"remove_borders": ["italia"]}}).ok()
        self.assertNotIn("italia", game.get("rome", "/map")["territories"]["bruttium"]["land"])
        self.assertIn("no longer stands", str(game.get("rome", "/news")))
        self.assertNotIn("no longer stands", str(game.get("gaul", "/news")))
        entry = game.get("coordinator", "/entries")["entries"][0]["entry"]
        game.call("coordinator", "POST", "/powers/undo", {"entry": entry}).ok()
        self.assertIn("italia", game.get("rome", "/map")["territories"]["bruttium"]["land"])
        self.exported(game)

    def test_what_would_spoil_the_campaign_is_refused_whole(self) -> None:
        game = self.new(rules=self.pack())
        before = game.get("york", "/map")
        for pack, status, words in [
            ({"places": {"devon": {"name": "Dumnonia"}, "kent": {"remove_borders": ["london"]}}}, 422, "no way would lead"),
            ({"places": {"kent": {"name": "london"}}}, 422, "could not tell"),
            ({"places": {"kent": {"name": "Kent"}}}, 422, "nothing was changed"),
            ({"places": {"kent": {"name": "Two\nlines"}}}, 422, "one line"),
            ({"costs": {"temple": 3}}, 400, "temple"),
        ]:
            self.assertRefused(mend(game, **pack), status, words)
        self.assertEqual(game.call("york", "POST", "/powers/mend", {"reason": "x", "pack": {}}).status, 403)
        self.assertEqual(game.get("york", "/map"), before)

    def test_the_command_line_takes_a_file(self) -> None:
        game = self.new()
        file = self.write("mend.json", '{"factions": {"Gaul": {"costs": {"temple": 0}}}}')
        said = cursus("desk", "mend", "--db", self.database, "--campaign", game.founded["campaign"], "--pack", file, "--reason", "Druids")
        self.assertIn("no longer possible for Gaul to buy a temple", said.stdout + said.stderr)
        self.assertEqual(game.send("gaul", "Build a temple in Arvernia.")["orders"], [])

    def test_the_desk_has_a_form_for_each(self) -> None:
        game = self.new(rules=self.pack())
        desk = Visitor(self.server).join(game.tokens["coordinator"])
        self.assertIn("A border", desk.get(page_of(game, "coordinator", "desk/powers/mend")))
        for form, entries, words in [
            ("place-name", {"place": "kent", "name": "Cantium"}, "Kent is now called Cantium."),
            ("border", {"place": "kent", "change": "add_borders", "other": "wessex"}, "Cantium now borders Wessex."),
            ("faction-name", {"faction": "york", "colour": "#ffffff"}, "York has a new colour."),
            ("cost", {"price": "stronghold", "faction": "york", "rp": "7"}, "castle level is now 7 marks for York."),
        ]:
            desk.get(address := page_of(game, "coordinator", f"desk/powers/amend-{form}"))
            desk.post(address, turn=game.turn(), reason="A slip", **{f"f.{key}": value for key, value in entries.items()})
            self.assertIn(words, str(game.get("york", "/log")))
