"""What a player sees on the drawing is what the rules say."""

import gzip
import re
import unittest
from itertools import accumulate, combinations

from pack import FACTIONS, MAP, ROOT, read
from picture import picture
from hexes import draw_hexes
from places import read_places, site_of
from shapely.geometry import LineString, Point, Polygon, box
from shapely.geometry.base import BaseGeometry
from shapely.ops import linemerge, unary_union
from shapes import parts
from sketch import read_sketch

SHORTEST_BORDER = 12
NARROWEST_GAP = 10
SMALLEST_RADIUS = 22


def area(path: str) -> BaseGeometry:
    """Fills a path by the even-odd rule."""
    shape = Polygon()
    for ring in re.findall(r"M([^z]+)z", path):
        numbers = [int(number) for number in re.findall(r"-?\d+", ring)]
        shape ^= Polygon(zip(accumulate(numbers[::2]), accumulate(numbers[1::2])))
    return shape


def longest_border(a: BaseGeometry, b: BaseGeometry) -> float:
    shared = a.boundary & b.boundary
    lines = [part for part in getattr(shared, "geoms", [shared]) if part.length > 0]
    if not lines:
        return 0
    merged = linemerge(lines)
    return max(line.length for line in getattr(merged, "geoms", [merged]))


class DrawingChecks:
    """What holds for every pack's drawing."""

    pack: str
    island_groups: set[str] = set()

    @classmethod
    def setUpClass(cls) -> None:
        cls.drawing, cls.sketch = read("drawing.json", cls.pack), read_sketch(cls.pack)
        places = read_places(ROOT / "rules" / cls.pack)
        cls.territories, cls.seas = places["territories"], places["seas"]
        cls.places = cls.territories | cls.seas
        cls.entries = cls.drawing["territories"] | cls.drawing["seas"]
        cls.shapes = {place: area(entry["path"]) for place, entry in cls.entries.items()}
        cls.adjacent = cls.pairs("land") | cls.pairs("seas")

    @classmethod
    def pairs(cls, kind: str) -> set[frozenset[str]]:
        return {frozenset((a, b)) for a, place in cls.places.items() for b in place.get(kind, [])}

    def test_draws_the_places_of_the_map(self) -> None:
        self.assertEqual(set(self.drawing["territories"]), set(self.territories))
        self.assertEqual(set(self.drawing["seas"]), set(self.seas))

    def test_shapes_tile_the_sheet(self) -> None:
        tiles = [*self.shapes.values(), area(self.drawing["off_map"])]
        sheet = box(0, 0, self.drawing["width"], self.drawing["height"])
        whole = unary_union(tiles)
        gaps = [gap for gap in parts(whole ^ sheet) if not any(map(gap.contains, self.sketch.idle_waters))]
        self.assertEqual(gaps, [], "a gap or an overhang")
        self.assertEqual(sum(tile.area for tile in tiles), whole.area, "an overlap")

    def test_what_touches_is_what_is_adjacent(self) -> None:
        touching = {
            frozenset((a, b))
            for a, b in combinations(self.shapes, 2)
            if self.shapes[a].intersects(self.shapes[b])
        }
        self.assertEqual(touching, self.adjacent)

    def test_every_border_is_long_enough_to_see(self) -> None:
        lengths = {(a, b): longest_border(self.shapes[a], self.shapes[b]) for a, b in self.adjacent}
        self.assertEqual({k: v for k, v in lengths.items() if v < SHORTEST_BORDER}, {})

    def test_places_that_are_not_adjacent_keep_clear(self) -> None:
        """This also rules out four places meeting at a point, as two of them are not adjacent."""
        gaps = {
            (a, b): self.shapes[a].distance(self.shapes[b])
            for a, b in combinations(self.shapes, 2)
            if frozenset((a, b)) not in self.adjacent
            and self.shapes[a].envelope.distance(self.shapes[b].envelope) < NARROWEST_GAP
        }
        self.assertEqual({k: v for k, v in gaps.items() if v < NARROWEST_GAP}, {})

    def test_only_island_groups_come_in_pieces(self) -> None:
        split = {place for place, shape in self.shapes.items() if shape.geom_type != "Polygon"}
        self.assertEqual(split, self.island_groups)

    def test_each_position_lies_in_its_own_shape(self) -> None:
        for place, entry in self.places.items():
            with self.subTest(place):
                self.assertTrue(self.shapes[place].contains(site_of(entry, self.sketch)))

    def test_each_label_has_the_room_it_claims(self) -> None:
        for place, entry in self.entries.items():
            with self.subTest(place):
                self.assertGreaterEqual(entry["radius"], SMALLEST_RADIUS)
                self.assertTrue(self.shapes[place].covers(Point(entry["label"]).buffer(entry["radius"])))

    def test_bridges_are_short_lines_between_their_ends(self) -> None:
        drawn = [frozenset(bridge["between"]) for bridge in self.drawing["bridges"]]
        self.assertCountEqual(drawn, self.pairs("bridges"))
        for bridge in self.drawing["bridges"]:
            with self.subTest(bridge["between"]):
                for place, end in zip(bridge["between"], bridge["line"], strict=True):
                    self.assertTrue(self.shapes[place].contains(Point(end)))
                self.assertLess(LineString(bridge["line"]).length, 60)

    def test_islets_lie_at_sea(self) -> None:
        land = [*(self.shapes[place] for place in self.territories), area(self.drawing["off_map"])]
        self.assertEqual((unary_union(land) & area(self.drawing["islets"])).area, 0)

    def test_is_small_enough_to_go_inline(self) -> None:
        self.assertLess(len(gzip.compress((ROOT / "rules" / self.pack / "drawing.json").read_bytes())), 45_000)

    def test_credits_natural_earth(self) -> None:
        self.assertIn("Natural Earth", self.drawing["credit"])


class RomeExpandsTest(DrawingChecks, unittest.TestCase):
    pack = "rome-expands"


class IberiaTest(DrawingChecks, unittest.TestCase):
    pack = "iberia"


class ArdmereTest(unittest.TestCase):
    def test_the_drawing_is_current_and_what_touches_is_what_is_adjacent(self) -> None:
        places, drawing = read_places(ROOT / "rules" / "ardmere"), read("drawing.json", "ardmere")
        self.assertEqual(drawing, draw_hexes(places))
        shapes = {place: area(entry["path"]) for place, entry in drawing["territories"].items()}
        for place, shape in shapes.items():
            touching = [other for other in shapes if shape.touches(shapes[other])]
            self.assertCountEqual(touching, places["territories"][place]["land"], place)


class MediterraneanTest(DrawingChecks, unittest.TestCase):
    pack = "250bc"
    island_groups = {"contestania", "sardinia"}

    def test_the_picture_in_the_docs_is_current(self) -> None:
        committed = (ROOT / "docs/contributor/map.svg").read_text(encoding="utf-8")
        self.assertTrue(committed == picture(MAP, FACTIONS, self.drawing), "run tools/map/draw.py")
