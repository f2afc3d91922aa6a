"""Drives the real program over real sockets. Every answer is held to docs/openapi.json.

    class Example(CursusTest):
        def test_a_turn(self):
            game = self.new(position={"turn": "250bc-spring"}, seed=1)
            game.send("rome", "Army-1 holds.")
            game.resolve()

The environment's CURSUS names the program, if it is not build/cursus.
"""

import contextlib
import http.client
import json
import os
import signal
import subprocess
import tempfile
import threading
import unittest
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import openapi
import stored

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = str(Path(os.environ.get("CURSUS", ROOT / "build/cursus")).resolve())
PATIENCE = 120  # seconds; it only turns a hang into a failure
FACTIONS = ["rome", "hispania", "carthage", "macedonia", "ptolemy", "seleucus", "gaul", "indo-egyptians"]
SPRING = "250bc-spring"


def cursus(*arguments):
    return subprocess.run(
        [PROGRAM, *map(str, arguments)], capture_output=True, text=True, errors="replace", timeout=PATIENCE
    )


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @cached_property
    def json(self):
        return json.loads(self.body)

    def ok(self):
        assert self.status == 200, f"{self.status}: {self.body}"
        return self.json


class Server:
    """`cursus serve` on a free port. Each thread keeps one connection alive."""

    def __init__(self, database, *flags):
        self.command = [PROGRAM, "serve", "--db", database, "--listen", "127.0.0.1:0", *flags]
        self.log = database.with_suffix(".log")
        self.start()

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(self.command, stdout=subprocess.PIPE, stderr=log, text=True)
        self.connections = {}
        line = self.process.stdout.readline()
        assert line.startswith("Listening on http://127.0.0.1:"), line + self.log.read_text()
        self.port = int(line.rsplit(":", 1)[1])

    def stop(self, how=signal.SIGTERM):
        """Returns the exit status."""
        self.process.send_signal(how)
        status = self.process.wait(PATIENCE)
        self.process.stdout.close()
        for connection in self.connections.values():
            connection.close()
        return status

    def restart(self, how=signal.SIGTERM):
        self.stop(how)
        self.start()

    def request(self, method, path, token=None, body=None):
        """A body that is not bytes is sent as JSON."""
        if body is not None and not isinstance(body, bytes):
            body = json.dumps(body).encode()
        fresh = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection = self.connections.setdefault(threading.get_ident(), fresh)
        connection.request(method, path, body, {"Authorization": f"Bearer {token}"} if token else {})
        response = connection.getresponse()
        answer = Answer(response.status, response.headers, response.read())
        openapi.check(method, path, body, answer)
        return answer


class Campaign:
    """One campaign's routes. `who` is a faction or "coordinator". All but `call` insist on a 200."""

    def __init__(self, server, founded):
        self.server = server
        self.founded = founded
        self.path = f"/api/v1/campaigns/{founded['campaign']}"
        self.tokens = {"coordinator": founded["coordinator"], **founded["seats"]}

    def call(self, who, method, route="", body=None):
        return self.server.request(method, self.path + route, self.tokens[who], body)

    def get(self, who, route=""):
        return self.call(who, "GET", route).ok()

    def turn(self):
        return self.get("coordinator", "/news")["turn"]

    def send(self, who, text):
        return self.call(who, "PUT", "/orders", {"turn": self.turn(), "text": text}).ok()

    def act(self, who, text):
        return self.call(who, "POST", "/actions", {"turn": self.turn(), "text": text}).ok()

    def resolve(self, **more):
        """Returns the name of the turn that was resolved."""
        return self.call("coordinator", "POST", "/resolve", {"turn": self.turn(), **more}).ok()["resolved"]


class CursusTest(unittest.TestCase):
    """Each test has a folder, a database in it, and a server that starts when it is first needed."""

    maxDiff = None
    settings = None  # TOML for the server
    flags = ()

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="cursus-")))
        self.database = self.folder / "club.db"

    def write(self, name, content):
        file = self.folder / name
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    @cached_property
    def server(self):
        config = ["--config", self.write("cursus.toml", self.settings)] if self.settings else []
        server = Server(self.database, *config, *self.flags)
        self.addCleanup(server.stop, signal.SIGKILL)
        return server

    def run_new(self, *flags, rules="250bc", name="Thursday Club"):
        return cursus("new", "--db", self.database, "--rules", rules, "--name", name, *flags)

    def new(self, *flags, position=None, seed=None, **more):
        """Starts a campaign beside the running server."""
        server = self.server
        if position is not None:
            flags += ("--position", self.write("position.json", json.dumps(position)))
        if seed is not None:
            flags += ("--seed", seed)
        done = self.run_new("--json", *flags, **more)
        self.assertEqual(done.returncode, 0, done.stderr)
        return Campaign(server, json.loads(done.stdout))

    def connect(self):
        return contextlib.closing(stored.connect(self.database))

    def sql(self, query, *values):
        with self.connect() as database:
            return database.execute(query, values).fetchall()

    def everything_stored(self):
        with self.connect() as database:
            return stored.dump(database)

    def outbox(self):
        done = cursus("mail", "outbox", "--db", self.database, "--json")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return json.loads(done.stdout)

    def assertVerifies(self, game):
        """`game` is a Campaign, or the id of one."""
        campaign = game if isinstance(game, str) else game.founded["campaign"]
        exported = cursus("export", "--db", self.database, "--campaign", campaign)
        done = cursus("verify", self.write("campaign.json", exported.stdout))
        self.assertEqual(done.returncode, 0, exported.stderr + done.stdout + done.stderr)

    def assertRefused(self, answer, status, words):
        self.assertEqual((answer.status, answer.json.get("status")), (status, status), answer.body)
        self.assertIn(words, answer.json["detail"])
