"""Reads a sketch, and turns its points into projected curves."""

import math
import tomllib
from dataclasses import dataclass, replace
from pathlib import Path

from projection import Projection
from shapely.geometry import LineString, MultiPoint, Point
from shapely.ops import unary_union, voronoi_diagram
from shapes import XY, parts

STEP = 4  # drawing units between the points of a curve
WAVES = ((71, 0.3, 2.4), (47, 1.9, 1.8), (29, 4.1, 1.2), (19, 5.3, 0.8))  # length, heading, height


class SketchError(Exception):
    """The inputs do not make a drawing of the places in map.json."""


@dataclass(frozen=True)
class Enlargement:
    at: Point
    about: Point
    by: XY
    swell: float


@dataclass(frozen=True)
class Sketch:
    project: Projection
    land_borders: list[LineString]
    sea_borders: list[LineString]
    channels: list[LineString]
    creeks: list[LineString]
    rivers: list[LineString]
    bridges: dict[str, LineString]
    islands: dict[str, list[Point]]
    enlarged: list[Enlargement]
    idle_waters: list[Point]
    abroad: list[Point]


def _points(text: str, project: Projection) -> list[XY]:
    points = []
    for pair in text.split():
        try:
            longitude, latitude = map(float, pair.split(","))
        except ValueError:
            raise SketchError(f'"{pair}" in the sketch is not longitude,latitude') from None
        points.append(project(longitude, latitude))
    return points


def _catmull_rom(a: float, b: float, c: float, d: float, t: float) -> float:
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))


def _curve(points: list[XY]) -> list[XY]:
    """Passes exactly through every point, so lines that share one stay joined."""
    padded = [points[0], *points, points[-1]]
    curve = []
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:]):
        count = math.ceil(math.dist(b, c) / STEP)
        for t in (i / count for i in range(count)):
            x, y = (_catmull_rom(*axis, t) for axis in zip(a, b, c, d))
            curve.append((x, y))
    return [*curve, points[-1]]


def _ripple(x: float, y: float) -> float:
    return sum(
        height * math.sin(math.tau * (x * math.cos(heading) + y * math.sin(heading)) / length)
        for length, heading, height in WAVES
    )


def _meander(points: list[XY]) -> LineString:
    """The shift depends on the place alone, so junctions hold and every run draws the same."""
    return LineString([(x + _ripple(x, y), y + _ripple(y + 500, x)) for x, y in _curve(points)])


def with_borders_between(sites: list[Point], sketch: Sketch) -> Sketch:
    """Land goes to the nearest site, and is off the map if that is one of the sketch's `abroad`."""
    reach = sketch.project.frame.buffer(STEP * 10)
    cells = parts(voronoi_diagram(MultiPoint(sites + sketch.abroad), envelope=reach))
    edges = parts(unary_union([cell.exterior for cell in cells]) & reach)
    return replace(sketch, land_borders=[_meander(list(edge.coords)) for edge in edges])


def read_sketch(pack: str) -> Sketch:
    """The sketch that lies beside this file under the pack's name."""
    data = tomllib.loads(Path(__file__).with_name(f"{pack}.toml").read_text(encoding="utf-8"))
    project = Projection(**data["projection"])

    def lines(table: str) -> dict[str, list[XY]]:
        return {name: _points(text, project) for name, text in data.get(table, {}).items()}

    def curves(table: str) -> list[LineString]:
        return [LineString(_curve(points)) for points in lines(table).values()]

    return Sketch(
        project=project,
        land_borders=[_meander(points) for points in lines("land_borders").values()],
        sea_borders=curves("sea_borders"),
        channels=curves("channels"),
        creeks=curves("creeks"),
        rivers=curves("rivers"),
        bridges={ends: LineString(points) for ends, points in lines("bridges").items()},
        islands={name: list(map(Point, points)) for name, points in lines("islands").items()},
        enlarged=[
            Enlargement(
                at=Point(*_points(island["at"], project)),
                about=Point(*_points(island["about"], project)),
                by=tuple(island["by"]),
                swell=island.get("swell", 0),
            )
            for island in data.get("enlarged", {}).values()
        ],
        idle_waters=[Point(*points) for points in lines("idle_waters").values()],
        abroad=[Point(point) for points in lines("abroad").values() for point in points],
    )
