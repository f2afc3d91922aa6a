"""What the server spends on a year of a club's campaign, on 25 regions and on 250. See docs/contributor/fuzzing.md."""

import json
import os
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "e2e"))

from harness import Campaign, Server, cursus  # noqa: E402
from visitor import Visitor, page_of  # noqa: E402

STARTS = ["Ash", "Brack", "Cold", "Dun", "Elm", "Fen", "Glen", "Hart", "Ink", "Kirk"]
NAMES = [start + middle + end for middle in ["", "ing", "ers", "en", "le"] for end in ["ford", "wick", "bury", "mouth", "stead"] for start in STARTS]


def write_pack(folder: Path, regions: int) -> list[str]:
    """A square grid, with two factions for every 25 regions. Returns their ids."""
    across = round(regions**0.5)
    places = [
        f"{NAMES[at]},{NAMES[at - 1] if at % across else ''};{NAMES[at - across] if at >= across else ''},{at % across},{at // across}"
        for at in range(regions)
    ]
    houses = {f"house-{chr(ord('b') + at)}": 25 * at // 2 for at in range(2 * regions // 25)}
    folder.mkdir()
    (folder / "places.csv").write_text("\n".join(["Place,Borders,X,Y", *places]))
    (folder / "factions.csv").write_text("\n".join(["Faction,Homes", *(f"{house},{NAMES[at]};{NAMES[at + 1]}" for house, at in houses.items())]))
    return list(houses)


def cost_of(regions: int) -> tuple[float, int]:
    """The server's processor seconds and its peak of memory in kB. One player looks at each turn's pages, and bots play the rest."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        player, *bots = write_pack(folder / "pack", regions)
        flags = [f"--bot={bot}" for bot in bots]
        founded = cursus("new", "--db", folder / "club.db", "--rules", folder / "pack", "--name", "Club", "--seed", 1, "--option", "battles=dice", "--json", *flags)
        server = Server(folder / "club.db", "--no-rate-limit")
        try:
            game = Campaign(server, json.loads(founded.stdout))
            browser = Visitor(server).join(game.tokens[player])
            for _ in range(5):
                for leaf in ["orders", "map", "standings"]:
                    browser.get(page_of(game, player, leaf))
                    assert browser.status == 200
                game.resolve(force=True)
            process = Path(f"/proc/{server.process.pid}")
            ticks = sum(map(int, (process / "stat").read_text().split()[13:15]))
            return ticks / os.sysconf("SC_CLK_TCK"), int((process / "status").read_text().split("VmHWM:")[1].split()[0])
        finally:
            server.stop()


if __name__ == "__main__":
    (seconds, memory), (more_seconds, more_memory) = cost_of(25), cost_of(250)
    print(f"Time: {seconds:.2f} s and {more_seconds:.2f} s, {more_seconds / seconds:.1f} times.")
    print(f"Memory: {memory // 1024} MB and {more_memory // 1024} MB, {more_memory / memory:.1f} times.")
