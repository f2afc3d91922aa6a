#!/usr/bin/python3
"""Redraws a rule pack's drawing.json from its places and its sketch, and docs/contributor/map.svg for 250bc."""

import argparse
import json
import sys
from pathlib import Path

from coast import read_land, shape_land
from hexes import draw_hexes
from labels import anchor
from picture import Json, picture
from places import read_places, site_of
from shapes import area_path, line_path, parts, rounded
from sketch import Sketch, SketchError, read_sketch, with_borders_between
from tiling import OFF_MAP, tile

ROOT = Path(__file__).resolve().parents[2]
CREDIT = "Coastlines from Natural Earth (public domain)."


def draw(places: Json, sketch: Sketch, topojson: Path) -> Json:
    sites = {
        key: [site_of(place, sketch), *sketch.islands.get(key, [])]
        for key, place in (places["territories"] | places["seas"]).items()
    }
    if not sketch.land_borders:
        sketch = with_borders_between([sites[key][0] for key in places["territories"]], sketch)
    land, islets = shape_land(
        read_land(topojson, sketch),
        sketch,
        land_sites=[site for key in places["territories"] for site in sites[key]],
        sea_sites=[sites[key][0] for key in places["seas"]],
    )
    for key, (position, *_) in sites.items():
        if land.contains(position) != (key in places["territories"]):
            raise SketchError(f"the position of {key} is on the wrong side of the coast")
    shapes = tile(land, sketch, sites)

    def entry(key: str) -> Json:
        label, radius = anchor(shapes[key] - islets, sites[key][0])
        return {"label": label, "radius": radius, "path": area_path(shapes[key])}

    return {
        "width": sketch.project.size[0],
        "height": sketch.project.size[1],
        "credit": CREDIT,
        "territories": {key: entry(key) for key in places["territories"]},
        "seas": {key: entry(key) for key in places["seas"]},
        "bridges": [
            {"between": ends.split(), "line": rounded(line.coords)}
            for ends, line in sketch.bridges.items()
        ],
        "off_map": area_path(shapes[OFF_MAP]),
        "islets": area_path(islets),
        "rivers": line_path(
            reach.simplify(0.5) for river in sketch.rivers for reach in parts(river & land)
        ),
    }


def _one_place_a_line(drawing: Json) -> str:
    """Keeps the diff of a moved border to the places beside it."""

    def member(key: str, value: object) -> str:
        if isinstance(value, dict):
            rows = ",\n".join(f'    "{name}": {json.dumps(row)}' for name, row in value.items())
            return f'  "{key}": {{\n{rows}\n  }}'
        return f'  "{key}": {json.dumps(value)}'

    return "{\n" + ",\n".join(member(*item) for item in drawing.items()) + "\n}\n"


def _read(file: Path) -> Json:
    return json.loads(file.read_text(encoding="utf-8"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "land",
        type=Path,
        nargs="?",
        help="land-50m.json or land-10m.json from npm's world-atlas 2.0.2; without it only the picture is redrawn",
    )
    parser.add_argument("--pack", default="250bc", help="a folder of rules/; 250bc by default")
    parser.add_argument("--hexes", action="store_true", help="draw a hex round each place, and no coasts")
    arguments = parser.parse_args()
    pack = ROOT / "rules" / arguments.pack
    try:
        places = read_places(pack)
        if arguments.hexes or arguments.land:
            drawing = (
                draw_hexes(places)
                if arguments.hexes
                else draw(places, read_sketch(arguments.pack), arguments.land)
            )
            (pack / "drawing.json").write_text(_one_place_a_line(drawing), encoding="utf-8")
        if arguments.pack == "250bc":
            svg = picture(places, _read(pack / "factions.json"), _read(pack / "drawing.json"))
            (ROOT / "docs/contributor/map.svg").write_text(svg, encoding="utf-8")
    except (OSError, ValueError, SketchError) as error:
        sys.exit(f"draw.py: {error}")


if __name__ == "__main__":
    main()
