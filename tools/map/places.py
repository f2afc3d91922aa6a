"""A pack's places in the shape of map.json, whichever file it keeps them in."""

import csv
import json
import unicodedata
from pathlib import Path

from picture import Json
from shapely.geometry import Point
from sketch import Sketch


def _id_of(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name.strip()).encode("ascii", "ignore").decode()
    return plain.lower().replace(" ", "-")


def read_places(pack: Path) -> Json:
    """Those of a places.csv are all territories, and have a `site` on the sheet for a `position`."""
    if not (pack / "places.csv").exists():
        return json.loads((pack / "map.json").read_text(encoding="utf-8"))
    with (pack / "places.csv").open(encoding="utf-8", newline="") as file:
        territories = {
            _id_of(row["Place"]): {
                "site": (int(row["X"]), int(row["Y"])),
                "land": [_id_of(name) for name in row["Borders"].split(",")],
            }
            for row in csv.DictReader(file)
        }
    return {"territories": territories, "seas": {}}


def site_of(place: Json, sketch: Sketch) -> Point:
    return Point(place["site"] if "site" in place else sketch.project(*place["position"]))
