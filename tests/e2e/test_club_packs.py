"""A pack of spreadsheets and a picture: how it is read, refused, drawn and kept."""

import io
import json
import re
import struct
import urllib.request
import zlib
from pathlib import Path
from typing import Any

from PIL import Image

from by_mail import MailTest
from club_packs import ROSES, PackTest, as_csv, as_ods, as_xlsx, as_zip, picture, rows_in
from harness import PATIENCE, cursus
from visitor import Visitor, page_of

PLACES, FACTIONS = rows_in("places.csv"), rows_in("factions.csv")


class Reading(PackTest):
    def test_what_is_left_out_has_a_default(self) -> None:
        game = self.new(rules=self.pack())
        self.assertEqual((game.turn(), sorted(game.founded["seats"])), ("1455-parliament", ["beaufort", "lancaster", "percy", "york"]))
        armies = {army["name"]: army["at"] for army in game.get("york")["state"]["armies"] if army["faction"] == "york"}
        self.assertEqual(armies, {"Army-1": "ludlow", "Army-2": "glamorgan"})
        self.assertEqual(game.get("york", "/map")["territories"]["kent"]["land"], ["london"])

    def test_every_way_of_saving_gives_the_same_campaign(self) -> None:
        untidy = [["Our map"], [], [heading.upper() for heading in PLACES[0]], *PLACES[1:5], [""] * 6, *PLACES[5:], ["Total", "51", "", "8810"]]
        packs = [
            self.pack(),
            self.write("roses.zip", as_zip({f"Roses/{name}": content for name, content in ROSES.items()} | {"__MACOSX/._x": b"x"})),
            self.pack({"places.csv": None, "Places.CSV": b"\xef\xbb\xbf" + as_csv(untidy, ";")}),
            self.pack({"places.csv": None, "factions.csv": None, "roses.xlsx": as_xlsx(Places=untidy, Houses=FACTIONS)}),
            self.pack({"places.csv": None, "places.ods": as_ods(PLACES)}),
        ]
        seen = [(game.get("york", "/map"), game.get("york")["state"]) for game in (self.new(rules=pack, seed=1) for pack in packs)]
        self.assertEqual(seen, [seen[0]] * len(packs))

    def test_a_list_comes_from_wm_selector(self) -> None:
        units = {
            "Lord": {"order": 1, "type": "General", "points": 100, "size": 1, "command": 9, "armyMin": 1, "armyMax": 1},
            "Billmen": {"order": 0, "type": "Infantry", "points": 50, "size": 3, "attack": "3", "min": 2},
        }
        game = self.new(rules=self.pack({"retinue.json": json.dumps({"name": "Retinue", "units": units}).encode()}))
        self.assertIn(b"Billmen", game.call("york", "GET", "/rosters.csv").body)

    def test_every_fault_is_told_at_once_with_its_place(self) -> None:
        places = ROSES["places.csv"].replace(b"Norfolk,3,London", b"Norfolk,lots,Londn") + b"Man,1,,200,300\nKent,1,London,700,800\n"
        report = self.check(self.pack({"places.csv": places, "factions.csv": ROSES["factions.csv"].replace(b"gold", b"shiny")}))
        self.assertCountEqual(
            [(fault["file"], fault["row"], fault["column"]) for fault in report["faults"]],
            [("places.csv", 13, "Worth"), ("places.csv", 13, "Borders"), ("places.csv", 20, "Borders"), ("places.csv", 21, "Place"), ("factions.csv", 4, "Colour")],
        )
        self.assertIn('Did you mean "London"?', report["flaw"])

    def test_a_pack_in_json_has_its_defaults_and_all_its_faults_too(self) -> None:
        lands = {name: {"name": name.title(), "rp": 3, "position": [0, 0], "land": [other]} for name, other in [("kent", "essex"), ("essex", "kent")]}
        houses = {name: {"name": name.title(), "colour": "#b03a2e", "list": "retinue", "homes": [home]} for name, home in [("york", "kent"), ("percy", "essex")]}

        def check() -> dict[str, Any]:
            files = {"map.json": json.dumps({"territories": lands}).encode(), "factions.json": json.dumps(houses).encode()}
            return self.check(self.pack({"places.csv": None, "factions.csv": None, **files}))

        self.assertEqual((check()["ok"], "armies are points" in str(check()["warnings"])), (True, True))
        lands["kent"]["stronghold"], houses["york"]["flet"], houses["percy"]["command"] = 99, "x", 99
        self.assertEqual(len(check()["faults"]), 3, check()["flaw"])

    def test_an_unknown_file_is_named(self) -> None:
        report = self.check(self.pack({"minutes.docx": b"x", "notes.md": b"x"}))
        self.assertEqual((report["ok"], sorted(warning.split(":")[0] for warning in report["warnings"])), (True, ["minutes.docx", "notes.md"]))
        self.assertIn('Did you mean "lists.csv"?', self.check(self.pack({"list.csv": b"x"}))["flaw"])

    def test_what_cannot_be_read_names_the_cause_and_the_cure(self) -> None:
        header = b"IHDR" + struct.pack(">IIBBBBB", 29000, 29000, 8, 2, 0, 0, 0)
        vast = picture("PNG")[:12] + header + struct.pack(">I", zlib.crc32(header)) + picture("PNG")[33:]
        for changes, words in [
            ({"places.csv": ROSES["places.csv"].replace(b"Devon", b"D\xe9von")}, "CSV UTF-8"),
            ({"places.csv": as_csv([PLACES[0]] + [[f"P{row}", "1", "P0"] for row in range(1001)])}, "the limit is 1000"),
            ({"places.csv": None, "places.xls": b"\xd0\xcf\x11\xe0" + bytes(600)}, "Save it as .xlsx"),
            ({"map.png": vast}, "29000 by 29000 pixels"),
            ({"map.png": b"<svg/>"}, "not a PNG, JPEG or WebP"),
            ({"map.jpg": picture("JPEG")[:3000]}, "is not all there"),
            ({"map.png": picture("PNG", (500, 500))}, "Kent is off the picture"),
        ]:
            with self.subTest(words):
                flaw = self.check(self.pack(changes))["flaw"]
                self.assertIn(words, flaw)
                self.assertNotIn("The pack has no", flaw)

    def test_a_zip_stays_within_its_pack_and_its_limits(self) -> None:
        for content, words in [
            (as_zip({**ROSES, "../outside.md": b"x"}), "outside the pack"),
            (as_zip({**ROSES, "notes.md": bytes(50 << 20)}), "unpacks to over 48 MB"),
            (as_zip(ROSES)[:300], "is damaged"),
        ]:
            with self.subTest(words):
                self.assertIn(words, self.check(self.write("bad.zip", content))["flaw"])


class Drawing(PackTest):
    def download(self, game: Any, leaf: str) -> bytes:
        browser = Visitor(self.server).join(game.tokens["york"])
        request = urllib.request.Request(f"http://127.0.0.1:{self.server.port}{page_of(game, 'york', leaf)}", headers=browser.headers())
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=PATIENCE) as answer:
            return bytes(answer.read())

    def test_a_photograph_is_kept_upright_and_without_its_metadata(self) -> None:
        (tags := Image.Exif()).update({0x0112: 6, 0x013B: "The photographer"})
        game = self.new(rules=self.pack({"map.jpg": picture("JPEG", (1000, 900), exif=tags)}))
        kept = self.download(game, "map-picture")
        self.assertEqual(Image.open(io.BytesIO(kept)).size, (900, 1000))
        self.assertNotIn(b"photographer", kept)

    def test_owners_are_drawn_on_the_picture_which_exports_keep(self) -> None:
        game = self.new(rules=self.pack({"map.webp": picture("WEBP", lossless=True)}))
        self.assertIn(b"/map-picture?v=", self.download(game, "map"))
        svg = self.download(game, "map.svg").decode()
        drawn = Image.open(io.BytesIO(self.download(game, "map.png"))).convert("RGB")
        [sheet], [width] = re.findall(r'viewBox="0 0 ([\d.]+) [^>]*role="group"', svg), re.findall(r'"picture" width="([\d.]+)', svg)
        scale = drawn.width / float(sheet) * float(width) / 900
        self.assertEqual(drawn.getpixel((100 * scale, 100 * scale)), (255, 0, 255))
        red, _, blue = drawn.getpixel((400 * scale, 298 * scale))  # in Lancashire, above its name
        self.assertLess(blue, red - 40)
        self.assertEqual(cursus("import", "--db", self.folder / "other.db", self.exported(game)).returncode, 0)

    def test_a_backup_keeps_the_picture(self) -> None:
        self.new(rules=self.pack({"map.png": picture("PNG")}))
        query = "SELECT content FROM pack_files WHERE name = 'map.png'"
        kept = self.sql(query)
        self.database = Path(cursus("backup", "--db", self.database).stdout.strip())
        self.assertEqual((self.sql(query), Image.open(io.BytesIO(kept[0][0])).size), (kept, (900, 920)))

    def test_a_map_shows_just_the_borders_that_there_are(self) -> None:
        cells = {"A1": (0, 0), "B1": (1, 0), "A2": (0, 1), "B2": (1, 1)}
        shapes = {name: [[[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]]] for name, (x, y) in cells.items()}
        files = {"places.csv": b"Place,Borders\nA1,B1 B2\nB1,B2\nA2,B2\nB2,\n", "factions.csv": b"Faction,Homes\nYork,A1\nPercy,B2\n"}
        svg = self.download(self.new(rules=self.pack({**files, "shapes.json": json.dumps({"places": shapes}).encode()})), "map.svg").decode()
        [roads] = re.findall(r'<path d="([^"]*)" stroke="#5a4a33" stroke-width="3"', svg.split('class="targets"')[0])
        self.assertEqual((roads.count("M"), svg.split('class="targets"')[0].count('class="barrier"')), (1, 1))

    def test_places_with_no_points_lie_nearest_to_their_neighbours(self) -> None:
        svg = self.download(self.new(rules=self.pack({"places.csv": as_csv([row[:3] for row in PLACES])})), "map.svg").decode()
        at = {name: complex(int(x), int(y)) for name, x, y in re.findall(r'data-name="(\w+)" data-x="(\d+)" data-y="(\d+)"', svg)}
        lengths = [abs(at[row[0]] - at[other]) for row in PLACES[1:] for other in row[2].split(", ") if other]
        self.assertLess(max(lengths), abs(at["Northumberland"] - at["Devon"]) / 3)
        self.assertGreater(min(lengths), 130)

    def test_names_stay_text(self) -> None:
        pack = self.pack({"places.csv": ROSES["places.csv"].replace(b"Devon", b"=Devon<b>")})
        self.assertNotIn(b"Devon<b>", self.download(self.new(rules=pack), "map"))
        self.assertEqual(cursus("rules", "export", pack, out := self.folder / "out").returncode, 0)
        self.assertNotRegex((out / "places.csv").read_text(), r'(?m)(^|,)"?=')
        self.assertIn("=Devon<b>", [place["name"] for place in self.new(rules=out).get("york", "/map")["territories"].values()])


class InMail(MailTest, PackTest):
    def test_a_turn_s_mail_has_the_picture(self) -> None:
        self.found(players=["york"], rules=self.pack({"map.png": picture("PNG")}))
        self.game.resolve()
        [part] = [part for part in self.results("york", "1455-march").walk() if part.get_content_maintype() == "image"]
        drawn = Image.open(io.BytesIO(part.get_content()))
        self.assertEqual((part.get_content_type(), drawn.format), ("image/jpeg", "JPEG"))
        red, green, blue = max(drawn.getcolors(drawn.width * drawn.height))[1]
        self.assertGreater(min(red, blue) - green, 240)
