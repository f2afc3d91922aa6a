"""The map and the factions meet the campaign's rules, and start everyone on a like footing."""

import unittest
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import combinations
from math import inf
from os.path import commonprefix

from pack import FACTIONS, PLACES, SEAS, TERRITORIES, links, pairs

HOMES = {home for faction in FACTIONS.values() for home in faction["homes"]}
NEUTRALS = set(TERRITORIES) - HOMES
MOUNTAINS = {key for key, territory in TERRITORIES.items() if territory.get("mountain")}
SAILABLE = {key for key, sea in SEAS.items() if not sea.get("deep")}
CROSSING = 1.5  # one season like a march, but it needs ships and their roll


def coasts(sea: str) -> set[str]:
    return {territory for territory in TERRITORIES if sea in links(territory, "seas")}


def reach(start: str, neighbours: Callable[[str], Iterable[str]]) -> set[str]:
    found, frontier = {start}, [start]
    while frontier:
        new = set(neighbours(frontier.pop())) - found
        found |= new
        frontier += new
    return found


def distances(faction: str) -> dict[str, float]:
    """From the nearest home, on foot or by the starting fleet, which may first sail one sea."""
    station = FACTIONS[faction]["fleet"]
    ferries = [(coasts(sea), 1 + CROSSING) for sea in links(station, "seas") & SAILABLE]
    ferries.append((coasts(station), CROSSING))
    best = dict.fromkeys(TERRITORIES, inf) | dict.fromkeys(FACTIONS[faction]["homes"], 0.0)
    frontier = list(FACTIONS[faction]["homes"])
    while frontier:
        here = frontier.pop(0)
        steps = {there: cost for shore, cost in ferries if here in shore for there in shore}
        for there, step in (steps | dict.fromkeys(links(here, "land", "bridges"), 1.0)).items():
            if best[here] + step < best[there]:
                best[there] = best[here] + step
                frontier.append(there)
    return best


def within_a_keystroke(a: str, b: str) -> bool:
    """Equal, or apart by one letter added, dropped, changed or swapped with the next."""
    same = len(commonprefix([a, b]))
    a, b = a[same:], b[same:]
    return a[1:] in (b, b[1:]) or a == b[1:] or a[1::-1] + a[2:] == b


def spellings(place: str) -> set[str]:
    names = [place, PLACES[place]["name"], *PLACES[place].get("aliases", [])]
    return {name.lower().replace("-", " ") for name in names}


class MapTest(unittest.TestCase):
    def test_counts(self) -> None:
        self.assertEqual(len(TERRITORIES), 60)
        self.assertEqual(len(NEUTRALS), 36)
        self.assertIn(len(SAILABLE), range(12, 15))
        self.assertGreater(len(SEAS), len(SAILABLE))

    def test_links_are_listed_from_both_ends(self) -> None:
        for group, kind in ((TERRITORIES, "land"), (TERRITORIES, "bridges"), (SEAS, "seas")):
            listed = {(place, other) for place in group for other in links(place, kind)}
            self.assertEqual(listed, {(b, a) for a, b in listed})

    def test_the_three_bridges_are_not_land_borders(self) -> None:
        ends = [("thrace", "pontus"), ("baetica", "mauretania"), ("bruttium", "syracuse")]
        self.assertEqual(pairs("bridges"), set(map(frozenset, ends)))
        self.assertFalse(pairs("bridges") & pairs("land"))
        self.assertLessEqual({place for pair in ends for place in pair}, NEUTRALS)

    def test_the_rulebooks_example_orders_fit(self) -> None:
        self.assertEqual(FACTIONS["rome"]["homes"][0], "italia")
        self.assertEqual(links("italia", "land"), {"bruttium", "etruria", "umbria"})
        self.assertEqual(links("bruttium", "land"), {"italia"})
        self.assertIn("ionian-sea", links("bruttium", "seas"))
        self.assertFalse(TERRITORIES["bruttium"].get("stronghold"))
        self.assertIn("west-sicily", links("syracuse", "land"))
        self.assertLessEqual({"west-sicily", "carthage"}, set(FACTIONS["carthage"]["homes"]))
        self.assertLessEqual({"west-sicily", "carthage", "syracuse"}, coasts("sicilian-sea"))
        self.assertFalse({"west-sicily", "carthage"} & coasts("lower-adriatic-sea"))
        self.assertEqual(links("lower-adriatic-sea", "seas"), {"upper-adriatic-sea", "ionian-sea"})

    def test_neutrals_are_worth_about_two(self) -> None:
        worth = [TERRITORIES[neutral]["rp"] for neutral in NEUTRALS]
        self.assertEqual(set(worth), {1, 2, 3})
        self.assertAlmostEqual(sum(worth) / len(worth), 2, delta=0.2)

    def test_only_a_few_neutrals_list_a_stronghold(self) -> None:
        walled = {key for key, territory in TERRITORIES.items() if territory.get("stronghold")}
        self.assertLessEqual(walled, NEUTRALS)
        self.assertIn(len(walled), range(3, 9))

    def test_every_road_out_of_gaul_crosses_mountains(self) -> None:
        self.assertEqual(MOUNTAINS, {"pyrenees", "west-alps", "central-alps"})
        self.assertLessEqual(MOUNTAINS, NEUTRALS)
        gaul = reach("arvernia", lambda place: links(place, "land", "bridges") - MOUNTAINS)
        self.assertEqual(gaul & HOMES, set(FACTIONS["gaul"]["homes"]))
        for mountain in MOUNTAINS:
            with self.subTest(mountain):
                self.assertEqual(TERRITORIES[mountain]["rp"], 1)
                self.assertTrue(links(mountain, "land") & gaul)
                self.assertTrue(links(mountain, "land") - gaul - MOUNTAINS)

    def test_only_peninsular_italy_has_no_region(self) -> None:
        regions = {key: territory.get("region") for key, territory in TERRITORIES.items()}
        self.assertEqual(set(regions.values()), {"west", "east", "africa", None})
        without = {key for key, region in regions.items() if region is None}
        self.assertEqual(without, {"italia", "etruria", "umbria", "bruttium"})

    def test_every_territory_can_be_reached(self) -> None:
        def onward(place: str) -> set[str]:
            ferried = [coasts(sea) for sea in links(place, "seas") & SAILABLE]
            return links(place, "land", "bridges").union(*ferried)

        self.assertEqual(reach("italia", onward), set(TERRITORIES))

    def test_only_the_red_sea_is_cut_off(self) -> None:
        joined = reach("tyrrhenian-sea", lambda sea: links(sea, "seas") & SAILABLE)
        self.assertEqual(SAILABLE - joined, {"red-sea"})

    def test_no_two_places_are_a_keystroke_apart(self) -> None:
        names = [(place, name) for place in PLACES for name in spellings(place)]
        rivals = [(a, b) for (p, a), (q, b) in combinations(names, 2) if p != q]
        self.assertEqual([pair for pair in rivals if within_a_keystroke(*pair)], [])

    def test_aliases(self) -> None:
        aliases = {alias for place in PLACES.values() for alias in place.get("aliases", [])}
        factions = {name for f in FACTIONS.values() for name in (f["name"], *f["aliases"])}
        self.assertFalse(aliases & (factions | {"Sicily"}))
        self.assertIn("bacticia", spellings("baetica"))
        self.assertIn("Selucus", FACTIONS["seleucus"]["aliases"])
        self.assertIn("Romana-Hispania", FACTIONS["hispania"]["aliases"])


class FactionsTest(unittest.TestCase):
    def test_the_eight_and_their_types(self) -> None:
        expected = (
            [(key, "roman") for key in ("rome", "hispania")]
            + [(key, "greek") for key in ("carthage", "macedonia", "ptolemy", "seleucus")]
            + [(key, "barbarian") for key in ("gaul", "indo-egyptians")]
        )
        self.assertEqual([(key, faction["type"]) for key, faction in FACTIONS.items()], expected)

    def test_homes_adjoin_or_face_the_capital(self) -> None:
        for key, faction in FACTIONS.items():
            with self.subTest(key):
                capital, *others = homes = faction["homes"]
                self.assertEqual([TERRITORIES[home]["rp"] for home in homes], [5, 4, 3])
                self.assertEqual(faction["armies"][0], capital)
                self.assertIn(faction["armies"][1], homes)
                for home in others:
                    facing = links(home, "seas") & links(capital, "seas") & SAILABLE
                    self.assertTrue(facing or home in links(capital, "land"))

    def test_each_fleet_starts_off_home_in_a_sea_of_its_own(self) -> None:
        self.assertEqual(len({faction["fleet"] for faction in FACTIONS.values()} & SAILABLE), 8)
        for key, faction in FACTIONS.items():
            with self.subTest(key):
                self.assertTrue(coasts(faction["fleet"]) & set(faction["homes"]))

    def test_each_has_neutrals_within_its_own_reach(self) -> None:
        """What they are worth is settled by simulation, which tests/games/map_campaign/bot holds to its aim."""
        far = {faction: distances(faction) for faction in FACTIONS}
        count = Counter()
        for neutral in NEUTRALS:
            first, second = sorted(FACTIONS, key=lambda faction: far[faction][neutral])[:2]
            count[first] += far[first][neutral] < far[second][neutral]
        self.assertEqual({faction for faction in FACTIONS if count[faction] in (3, 4)}, set(FACTIONS))

    def test_each_has_two_rivals_within_a_year(self) -> None:
        for key in FACTIONS:
            with self.subTest(key):
                far = distances(key)
                near = {k for k, f in FACTIONS.items() if min(far[h] for h in f["homes"]) <= 4}
                self.assertGreaterEqual(len(near - {key}), 2)
