"""The pages of a campaign at turn 200 beside the same at turn 20, and a player's map as PNG beside the first one painted."""

import contextlib
import http.client
import json
import re
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from servers import BUILD, Server, cursus

PLAYERS = ["rome", "carthage"]
BOTS = ["hispania", "macedonia", "ptolemy", "seleucus", "gaul", "indo-egyptians"]
RUNS = 15
Row = tuple[str, str, str, str]


class Campaign:
    """On the same dice every time. Two players send what the bot drafts for them, and look through one browser."""

    def __init__(self, server: Server, database: Path) -> None:
        command = [str(BUILD / "cursus"), "new", "--db", str(database), "--rules", "250bc", "--name", "Thursday Club"]
        command += ["--json", "--seed=1", "--option=years=none", "--option=victory=60", "--option=battles=dice"]
        command += [f"--bot={faction}" for faction in BOTS]
        founded = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        self.server = server
        self.id = founded["campaign"]
        self.tokens = {"coordinator": founded["coordinator"], **founded["seats"]}
        self.cookies: dict[str, str] = {}
        for seat in PLAYERS:
            form = self.send("GET", f"/join/{self.tokens[seat]}").decode()
            self.send("POST", f"/join/{self.tokens[seat]}", "csrf=" + re.findall(r'name="csrf" value="(\w+)"', form)[0])

    def send(self, method: str, path: str, body: str | None = None, token: str = "") -> bytes:
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.server.port)) as connection:
            connection.request(method, path, body, {"Authorization": f"Bearer {token}"} if token else {"Cookie": cookies})
            response = connection.getresponse()
            content = response.read()
        assert response.status < 400, (path, content)
        for cookie in response.headers.get_all("Set-Cookie", []):
            name, value = cookie.split(";")[0].split("=", 1)
            self.cookies[name] = value
        return content

    def call(self, seat: str, method: str, route: str, **body: object) -> dict[str, str]:
        path = f"/api/v1/campaigns/{self.id}{route}"
        answer: dict[str, str] = json.loads(self.send(method, path, json.dumps(body) if method != "GET" else None, self.tokens[seat]))
        return answer

    def turn(self) -> str:
        return self.call("coordinator", "GET", "/news")["turn"]

    def write_orders(self) -> None:
        for seat in PLAYERS:
            self.call(seat, "PUT", "/orders", turn=self.turn(), text=self.call(seat, "POST", "/bots/draft")["text"])

    def play(self, turns: int) -> "Campaign":
        for _ in range(turns):
            self.write_orders()
            self.call("coordinator", "POST", "/resolve", turn=self.turn(), force=True)
        return self

    def milliseconds_for(self, seat: str, page: str) -> float:
        start = time.perf_counter()
        self.send("GET", f"/c/{self.id}/{seat}/{page}")
        return (time.perf_counter() - start) * 1e3


def row(words: str, pairs: list[tuple[float, float]]) -> Row:
    ours, beside = (median(side) for side in zip(*pairs))
    ratios = sorted(one / other for one, other in pairs)
    return words, f"{ours:.1f} ms", f"{beside:.1f} ms", f"{median(ratios):.2f}× ({ratios[0]:.2f} to {ratios[-1]:.2f})"


def picture_rows(campaign: Campaign) -> list[Row]:
    """Each turn has a new board, which the first to ask for it has painted whole."""
    runs = []
    for _ in range(RUNS):
        first, later = (campaign.milliseconds_for(seat, "map.png") for seat in PLAYERS)
        campaign.write_orders()
        runs.append((first, later, campaign.milliseconds_for(PLAYERS[0], "map.png")))
        campaign.play(1)
    return [
        row("Another player's PNG; the turn's first", [(later, first) for first, later, _ in runs]),
        row("A PNG with the player's orders; the turn's first", [(own, first) for first, _, own in runs]),
    ]


def rows(folder: Path) -> list[Row]:
    with tempfile.TemporaryDirectory(dir=folder) as scratch, cursus(database := Path(scratch) / "pages.db") as server:
        young, old = Campaign(server, database).play(20), Campaign(server, database).play(200)
        table = []
        for page in "standings", "battles", "log", "chronicle":
            pairs = [(old.milliseconds_for("rome", page), young.milliseconds_for("rome", page)) for _ in range(RUNS)]
            table.append(row(f"The {page} page at turn 200; at turn 20", pairs))
        return table + picture_rows(young)
