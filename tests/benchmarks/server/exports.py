"""The peak memory of export, verify and import, and the size of the database, for a young campaign and an old one."""

import contextlib
import http.client
import itertools
import json
import sqlite3
import subprocess
import sys
import tempfile
from pathlib import Path

from servers import BUILD, Server, cursus

FACTIONS = ["rome", "hispania", "carthage", "macedonia", "ptolemy", "seleucus", "gaul", "indo-egyptians"]
AGES = 10, 100
# A child's peak starts at its parent's size, so a small program starts the one that is measured.
PEAK = """
import os, sys
_, status, used = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(used.ru_maxrss, file=sys.stderr)
sys.exit(status != 0)
"""


def peak_megabytes(output: Path, *arguments: object) -> float:
    with output.open("w") as written:
        command = [sys.executable, "-S", "-c", PEAK, str(BUILD / "cursus"), *map(str, arguments)]
        done = subprocess.run(command, stdout=written, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 0, done.stderr + output.read_text()[:1000]
    return int(done.stderr.split()[-1]) * 1024 / 1e6


def peaks(database: Path, campaign: str) -> dict[str, float]:
    with tempfile.TemporaryDirectory(dir=database.parent) as name:
        file, said, other = (Path(name) / leaf for leaf in ("export.json", "said.txt", "other.db"))
        return {
            "export": peak_megabytes(file, "export", "--db", database, "--campaign", campaign),
            "verify": peak_megabytes(said, "verify", "--strict", file),
            "import": peak_megabytes(said, "import", "--db", other, file),
        }


def kilobytes(database: Path) -> float:
    with contextlib.closing(sqlite3.connect(database)) as connection:
        return float(connection.execute("SELECT page_count * page_size / 1e3 FROM pragma_page_count, pragma_page_size").fetchone()[0])


def play_a_turn(server: Server, path: str, token: str) -> bool:
    """False if the campaign has been won."""
    view = json.loads(server.get(path, token))
    if view["winners"]:
        return False
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection:
        body = json.dumps({"turn": view["turn"], "force": True})
        connection.request("POST", f"{path}/resolve", body, {"Authorization": f"Bearer {token}"})
        response = connection.getresponse()
        assert response.status == 200, response.read()
    return True


def peaks_by_age(database: Path, seed: int) -> list[dict[str, float]]:
    """Of a campaign between eight bots. The list is short if it is won too soon."""
    command = [str(BUILD / "cursus"), "new", "--db", str(database), "--rules", "250bc", "--name", "Thursday Club", "--json"]
    command += ["--preset", "club", "--option", "years=none", "--option", "victory=60", "--seed", str(seed)]
    command += [f"--bot={faction}" for faction in FACTIONS]
    founded = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    measured = []
    with cursus(database) as server:
        for turn in range(2, max(AGES) + 1):
            if not play_a_turn(server, f"/api/v1/campaigns/{founded['campaign']}", founded["coordinator"]):
                break
            if turn in AGES:
                measured.append(peaks(database, founded["campaign"]) | {"size": kilobytes(database)})
    return measured


def rows(folder: Path) -> list[tuple[str, str, str, str]]:
    with tempfile.TemporaryDirectory(dir=folder) as name:
        campaigns = (peaks_by_age(Path(name) / f"{seed}.db", seed) for seed in itertools.count(1))
        young, old = next(measured for measured in campaigns if len(measured) == len(AGES))
    growth = (old.pop("size") - young.pop("size")) / (AGES[1] - AGES[0])
    return [("The database, for each turn of eight bots", f"{growth:.1f} KB", "", "")] + [
        (f"Memory of `{work}` at turn {AGES[1]}; at turn {AGES[0]}", f"{old[work]:.0f} MB", f"{peak:.0f} MB", f"{old[work] / peak:.2f}×")
        for work, peak in young.items()
    ]
