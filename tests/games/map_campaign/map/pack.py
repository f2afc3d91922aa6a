"""The committed 250 BC files, as the map tests read them."""

import json
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[4]
sys.path.append(str(ROOT / "tools" / "map"))


def read(name: str, pack: str = "250bc") -> dict[str, Any]:
    return json.loads((ROOT / "rules" / pack / name).read_text(encoding="utf-8"))


MAP, FACTIONS = read("map.json"), read("factions.json")
TERRITORIES, SEAS = MAP["territories"], MAP["seas"]
PLACES = TERRITORIES | SEAS


def links(place: str, *kinds: str) -> set[str]:
    return {other for kind in kinds for other in PLACES[place].get(kind, [])}


def pairs(*kinds: str) -> set[frozenset[str]]:
    return {frozenset((place, other)) for place in PLACES for other in links(place, *kinds)}
