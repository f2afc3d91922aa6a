"""Draws a pack whose places lie on a grid of hexes, points up, as an island."""

import math
from itertools import combinations

from picture import Json
from shapely.geometry import Polygon
from shapes import area_path


def draw_hexes(places: Json) -> Json:
    """The grid's steps must be whole numbers: an even one across, and a multiple of three down."""
    sites = {key: place["site"] for key, place in places["territories"].items()}
    pairs = list(combinations(sites.values(), 2))
    half = min(abs(a[0] - b[0]) for a, b in pairs if a[0] != b[0])
    third = min(abs(a[1] - b[1]) for a, b in pairs if a[1] != b[1]) // 3
    corners = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)]

    def entry(x: int, y: int) -> Json:
        hexagon = Polygon([(x + half * across, y + third * down) for across, down in corners])
        radius = math.floor(hexagon.centroid.distance(hexagon.exterior))
        return {"label": [x, y], "radius": radius, "path": area_path(hexagon)}

    xs, ys = zip(*sites.values())
    return {
        "width": min(xs) + max(xs),
        "height": min(ys) + max(ys),
        "territories": {key: entry(*site) for key, site in sites.items()},
    }
