"""Kills at random moments, the sync that no kill can show, and a database that another program has locked."""

import http.client
import json
import os
import random
import re
import signal
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from harness import FACTIONS, PATIENCE, SPRING, CursusTest, cursus

ROUNDS = int(os.environ.get("CURSUS_KILLS", 200))
HALF_TURNS = """
SELECT (SELECT count(*) FROM journal j WHERE NOT EXISTS (SELECT 1 FROM snapshots WHERE entry = j.id)),
       (SELECT count(*) FROM turns t WHERE (closed_by IS NULL) != EXISTS (SELECT 1 FROM campaigns WHERE turn = t.id)),
       (SELECT count(*) FROM campaigns c JOIN turns t ON t.id = c.turn JOIN snapshots s ON s.entry = c.head
        WHERE json_extract(snapshot(s.entry), '$.position.turn') IS NOT t.name)
"""


class Crashes(CursusTest):
    flags = ["--no-rate-limit"]

    def ask(self, game, who, method, route, body=None):
        """Nothing once the server is gone."""
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE)
        try:
            headers = {"Authorization": f"Bearer {game.tokens[who]}"}
            connection.request(method, game.path + route, body and json.dumps(body), headers)
            response = connection.getresponse()
            answer = json.loads(response.read())
        except (OSError, http.client.HTTPException):
            return None
        finally:
            connection.close()
        self.assertIn(response.status, (200, 409), answer)
        return answer

    def write_until_killed(self, game, who, answered):
        taken = []
        while now := self.ask(game, who, "GET", "/orders"):
            text = f"Army-1 holds. Greetings from {time.monotonic_ns()}"
            receipt = self.ask(game, who, "PUT", "/orders", {"turn": now["turn"], "text": text})
            if receipt and "revision" in receipt:
                taken.append((now["turn"], who, receipt["revision"], text))
                answered.set()
        return taken

    def resolve_until_killed(self, game, answered):
        resolved = []
        while now := self.ask(game, "coordinator", "GET", "/news"):
            if done := self.ask(game, "coordinator", "POST", "/resolve", {"turn": now["turn"]}):
                resolved.append(done["resolved"])
                answered.set()
        return resolved

    def test_no_acknowledged_order_is_lost_and_no_turn_left_half_done(self):
        chance = random.Random(1)
        orders = turns = 0
        for number in range(ROUNDS):
            if number % 20 == 0:
                game = self.new("--option", "battles=dice", "--option", "victory=60", position={"turn": SPRING})
            answered, resolved = threading.Event(), threading.Event()
            with ThreadPoolExecutor(4) as pool:
                writers = [pool.submit(self.write_until_killed, game, who, answered) for who in chance.sample(FACTIONS, 3)]
                resolver = pool.submit(self.resolve_until_killed, game, resolved)
                self.assertTrue(answered.wait(PATIENCE))
                if number % 5 == 0:
                    self.assertTrue(resolved.wait(PATIENCE))
                time.sleep(chance.random() * 0.05)
                self.server.stop(signal.SIGKILL)
            self.server.start()
            campaign = game.founded["campaign"]
            taken = {row for writer in writers for row in writer.result()}
            stored = "SELECT name, seat, revision, text FROM sheets JOIN turns ON id = turn WHERE campaign = ?"
            self.assertLessEqual(taken, set(self.sql(stored, campaign)))
            closed = self.sql("SELECT name FROM turns WHERE campaign = ? AND closed_by IS NOT NULL", campaign)
            self.assertLessEqual(set(resolver.result()), {name for (name,) in closed})
            orders, turns = orders + len(taken), turns + len(resolver.result())
            if number % 20 == 19 or number == ROUNDS - 1:
                export = self.write("export.json", cursus("export", "--db", self.database, "--campaign", campaign).stdout)
                verified = cursus("verify", export)
                self.assertEqual(verified.returncode, 0, verified.stdout + verified.stderr)
        # Nothing mends these, so a fault of any round would still be there.
        self.assertEqual(self.sql(HALF_TURNS), [(0, 0, 0)])
        self.assertEqual(self.sql("PRAGMA integrity_check"), [("ok",)])
        self.assertGreaterEqual(orders, ROUNDS)
        self.assertGreaterEqual(turns, ROUNDS // 5)

    def test_a_sync_comes_between_an_order_being_written_and_its_receipt(self):
        game = self.new(position={"turn": SPRING})
        for who in FACTIONS:
            game.turn(), game.get(who)
        trace = self.folder / "trace"
        calls = "trace=pwrite64,fsync,fdatasync,sendmsg,sendto"
        command = ["strace", "-f", "-y", "-s", "5000", "-e", calls, "-o", trace, "-p", str(self.server.process.pid)]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as tracer:
            self.assertIn("attached", tracer.stderr.readline())

            def send(who):
                for number in range(5):
                    game.call(who, "PUT", "/orders", {"turn": SPRING, "text": f"Army-9 holds at mark{who}{number}x."}).ok()

            with ThreadPoolExecutor(len(FACTIONS)) as pool:
                list(pool.map(send, FACTIONS))
            tracer.terminate()
        written, synced, syncing, receipts = set(), set(), {}, 0
        for line in trace.read_text().splitlines():
            thread, marks = line.split()[0], set(re.findall(r"mark[a-z-]+\dx", line))
            if "pwrite64(" in line and "-wal>" in line:
                written |= marks
            elif re.search(r"sync\(\d+<[^>]*-wal>", line):
                syncing[thread] = set(written)
            elif "HTTP/1.1 200" in line:
                self.assertLessEqual(marks, synced)
                receipts += len(marks)
            if "sync" in line[:40] and line.endswith("= 0"):
                synced |= syncing.pop(thread, set())
        self.assertGreaterEqual(receipts, 5 * len(FACTIONS) - 1, "the last may be cut off")

    def test_a_locked_database_gives_503_while_views_go_on_and_it_recovers(self):
        game = self.new(position={"turn": SPRING})
        game.get("rome")
        with self.connect() as database:
            database.execute("BEGIN IMMEDIATE")
            self.assertRefused(game.call("rome", "PUT", "/orders", {"turn": SPRING, "text": "No orders."}), 503, "locked")
            self.assertIn("rome", game.get("rome")["waiting_for"])
        self.assertEqual(game.send("rome", "No orders.")["revision"], 1)
