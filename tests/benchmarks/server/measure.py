"""Measures the server beside its yardsticks, and prints the table of docs/contributor/performance.md. scripts/benchmark runs it."""

import argparse
import contextlib
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import exports
import pages
from servers import BUILD, cursus, nginx, rig

SECONDS = 3  # of each spell of load


def note(words):
    print(words, file=sys.stderr, flush=True)


def ratio(pairs, unit, digits=0):
    """The median of each side, and the median of the runs' ratios."""
    ours, beside = (median(side) for side in zip(*pairs))
    ratios = sorted(one / other for one, other in pairs)
    spread = f"{median(ratios):.2f}× ({ratios[0]:.2f} to {ratios[-1]:.2f})"
    return f"{ours:,.{digits}f} {unit}", f"{beside:,.{digits}f} {unit}", spread


class Club:
    """A database of campaigns that is never changed, and the requests of some of its seats."""

    def __init__(self, folder, count):
        self.count = count
        self.file = folder / f"{count}.db"
        listing = self.file.with_suffix(".json")
        if not listing.exists():
            note(f"Founding {count:,} campaigns")
            listing.write_text(json.dumps(rig("seed", self.file, count)))
        self.seats = json.loads(listing.read_text())
        self.views = self.requests("views", lambda seat: ("GET", "", ""))
        self.orders = self.requests(
            "orders", lambda seat: ("PUT", "/orders", json.dumps({"turn": seat["turn"], "text": seat["text"]}))
        )

    def requests(self, name, request_of):
        file = self.file.with_suffix(f".{name}")
        with file.open("w") as lines:
            for seat in self.seats:
                method, route, body = request_of(seat)
                print(method, f"/api/v1/campaigns/{seat['campaign']}{route}", seat["token"], body, sep="\t", file=lines)
        return file

    def copy(self):
        for old in self.file.parent.glob("copy.db*"):
            old.unlink()
        copy = shutil.copy(self.file, self.file.parent / "copy.db")
        os.sync()
        return copy

    def views_from(self, server):
        return [server.get(f"/api/v1/campaigns/{seat['campaign']}", seat["token"]) for seat in self.seats]


def sql(database, query, *values):
    with contextlib.closing(sqlite3.connect(database, isolation_level=None, timeout=60)) as connection:
        return connection.execute(query, values).fetchone()


def fall_due(database, in_seconds=0):
    """Moves every deadline to that moment."""
    due = int(time.time()) + in_seconds
    sql(database, "UPDATE turns SET deadline = ? WHERE closed_by IS NULL", due)
    sql(database, "UPDATE calendars SET wake_at = ?", due)
    return database


def still_due(database):
    return sql(database, "SELECT EXISTS (SELECT 1 FROM calendars WHERE wake_at <= ?)", int(time.time()))[0]


def wait_for_the_rush(club, database):
    start = time.perf_counter()
    while still_due(database):
        time.sleep(0.05)
    seconds = time.perf_counter() - start
    assert sql(database, "SELECT count(closed_by) FROM turns") == (club.count,), "a turn was not resolved"
    return seconds


def rush(club):
    """The ticker looks as soon as the server starts."""
    database = fall_due(club.copy())
    with cursus(database):
        return wait_for_the_rush(club, database)


class Bench:
    def __init__(self, folder, runs, campaigns):
        self.folder = folder
        self.runs = range(runs)
        self.campaigns = campaigns

    def club(self, count):
        return Club(self.folder, count)

    def views(self):
        club = self.club(self.campaigns // 10)
        (self.folder / "views").mkdir(exist_ok=True)
        files = self.folder / "files.views"
        with cursus(club.copy()) as ours, nginx(self.folder) as theirs:
            views = club.views_from(ours)
            for number, view in enumerate(views):
                (self.folder / f"views/{number}").write_bytes(view)
            files.write_text("".join(f"GET\t/{n}\t{seat['token']}\t\n" for n, seat in enumerate(club.seats)))
            club.views_from(ours)  # the first use of each token was a write
            pairs = [(ours.load(club.views, SECONDS)["rate"], theirs.load(files, SECONDS)["rate"]) for _ in self.runs]
        yield f"A view of {median(map(len, views)) / 1000:.0f} KB; nginx", *ratio(pairs, "a second")

    def orders(self):
        club = self.club(self.campaigns // 10)
        pairs = []
        with cursus(club.copy()) as ours:
            club.views_from(ours)
            for _ in self.runs:
                with tempfile.TemporaryDirectory(dir=self.folder) as bare:
                    pairs.append((ours.load(club.orders, SECONDS)["rate"], rig("commits", f"{bare}/bare.db")["rate"]))
        yield "Orders; one-row commits", *ratio(pairs, "a second")

    def rush(self):
        few, many = self.club(self.campaigns // 10), self.club(self.campaigns)
        runs = [(rush(many), rush(few), rig("snapshots", fall_due(many.copy()))["seconds"]) for _ in self.runs]
        yield f"{many.count:,} due at once; {few.count:,}", *ratio([run[:2] for run in runs], "s", 1)
        yield "The same; their snapshots alone", *ratio([run[::2] for run in runs], "s", 1)

    def p99(self):
        club = self.club(self.campaigns)
        runs = []
        for _ in self.runs:
            with cursus(database := club.copy()) as ours:
                club.views_from(ours)
                # A view shows its deadline, so they are moved first, and then pass by themselves.
                fall_due(database, in_seconds=SECONDS + 7)
                club.views_from(ours)
                calm = ours.load(club.views, SECONDS)["p99_ms"]
                assert not still_due(database), "the rush began before the calm was measured"

                while sql(database, "SELECT count(closed_by) FROM turns") == (0,):
                    time.sleep(0.05)
                # The campaigns that are watched are resolved first, so every view changes in the first spell.
                first, later = (ours.load(club.views, seconds)["p99_ms"] for seconds in (SECONDS, 5 * SECONDS))
                runs.append((first, later, calm))
                assert still_due(database), "the rush ended before the load did: it takes more campaigns"
        yield "A view's p99 as the rush begins; with no rush", *ratio([run[::2] for run in runs], "ms", 1)
        yield "The same, later in the rush", *ratio([run[1:] for run in runs], "ms", 1)

    def ages(self):
        with tempfile.TemporaryDirectory(dir=self.folder) as folder:
            runs = rig("ages", f"{folder}/ages.db", 2 * len(self.runs) + 1)
        for words, key, scale, unit in ("Turn 200; turn 10", "seconds", 1e3, "ms"), ("Their snapshots", "bytes", 1e-3, "KB"):
            yield words, *ratio([(run["old"][key] * scale, run["young"][key] * scale) for run in runs], unit, 1)

    def pages(self):
        return pages.rows(self.folder)

    def seasons(self):
        command = [BUILD / "tests/benchmarks/season/season_benchmarks", "--benchmark_format=json"]
        for run in json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["benchmarks"]:
            if run["aggregate_name"] == "median":
                words = "A simulated season" if "simulated" in run["name"] else "A season's resolution alone"
                figures = f"{run['real_time']:.0f} µs", f"{run['hmacs_us']:.0f} µs", f"{run['ratio']:.2f}×"
                yield f"{words}; 50 HMACs", *figures

    def memory(self):
        """The peak, over views, orders, and a turn of every campaign."""
        for club in self.club(self.campaigns), self.club(1):
            with cursus(database := club.copy()) as ours:
                ours.load(club.views, SECONDS)
                ours.load(club.orders, 1)
                wait_for_the_rush(club, fall_due(database))
                ours.load(club.views, 1)
                peak, files = ours.megabytes("VmHWM"), ours.megabytes("RssFile")
            yield f"Memory with {club.count:,}; its program and libraries", f"{peak:.0f} MB", f"{files:.0f} MB", ""

    def exports(self):
        return exports.rows(self.folder)


def main():
    rows = ["views", "orders", "rush", "p99", "ages", "pages", "seasons", "memory", "exports"]
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(rows)}; all by default")
    parser.add_argument("--runs", type=int, default=3, help="of each row (3)")
    parser.add_argument("--campaigns", type=int, default=10000, help="in the large database (10000)")
    parser.add_argument("--folder", type=Path, help="keep the databases here, and use them again; it needs 4 GB")
    flags = parser.parse_args()
    if unknown := set(flags.rows) - set(rows):
        parser.error(f"there is no row {unknown.pop()}")
    with tempfile.TemporaryDirectory(prefix="cursus-") as scratch:
        folder = (flags.folder or Path(scratch)).resolve()
        folder.mkdir(exist_ok=True)
        bench = Bench(folder, flags.runs, flags.campaigns)
        print("| Work; beside | Measured | Beside | Ratio (least to most) |\n|---|--:|--:|--:|")
        for row in flags.rows or rows:
            for cells in getattr(bench, row)():
                print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
