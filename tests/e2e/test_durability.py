"""Stops, crashes, races and a database in trouble."""

import resource
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

from harness import FACTIONS, SPRING, CursusTest


def all_at_once(jobs):
    start = threading.Barrier(len(jobs))

    def run(job):
        start.wait()
        return job()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


class Durability(CursusTest):
    def setUp(self):
        super().setUp()
        self.game = self.new(position={"turn": SPRING})

    def put(self, who, text, turn=SPRING):
        return self.game.call(who, "PUT", "/orders", {"turn": turn, "text": text})

    def resolve(self, turn=SPRING):
        return self.game.call("coordinator", "POST", "/resolve", {"turn": turn})

    def test_a_signal_stops_it_cleanly_with_a_connection_open(self):
        for how in (signal.SIGTERM, signal.SIGINT):
            receipt = self.game.send("rome", "Army-1 holds.")
            self.assertEqual(self.server.stop(how), 0)
            self.assertFalse(self.database.with_name("club.db-wal").exists(), "all is in the one file")
            self.server.start()
            self.assertEqual(self.game.get("rome", "/orders"), receipt)

    def test_what_was_acknowledged_survives_a_kill(self):
        receipt = self.game.send("rome", "Army-1 attacks Bruttium.")
        self.server.restart(signal.SIGKILL)
        self.assertEqual(self.game.get("rome", "/orders"), receipt)
        resolved = self.resolve().ok()
        self.server.restart(signal.SIGKILL)
        self.assertEqual(self.game.turn(), resolved["turn"])
        self.assertEqual(self.resolve().ok(), resolved)

    def test_twenty_resolves_at_once_resolve_once(self):
        answers = all_at_once([self.resolve] * 20)
        self.assertEqual([answer.ok() for answer in answers], [{"resolved": SPRING, "turn": "250bc-summer"}] * 20)
        self.assertEqual(self.sql("SELECT count(*) FROM journal"), [(2,)])

    def test_sheets_sent_at_once_each_get_their_own_revision(self):
        answers = all_at_once([lambda: self.put("rome", "Army-1 holds.")] * 20)
        self.assertCountEqual([answer.ok()["revision"] for answer in answers], range(1, 21))

    def test_an_order_that_races_a_resolution_is_in_the_turn_or_gets_409(self):
        for _ in range(10):
            turn = self.game.turn()
            jobs = [lambda who=who: self.put(who, "No orders.", turn) for who in FACTIONS]
            *answers, resolved = all_at_once(jobs + [lambda: self.resolve(turn)])
            resolved.ok()
            self.assertLessEqual({answer.status for answer in answers}, {200, 409})
            taken = [(who,) for who, answer in zip(FACTIONS, answers) if answer.status == 200]
            used = self.sql("SELECT key FROM json_each((SELECT decompressed(body) FROM journal ORDER BY id DESC), '$.input.sheets')")
            self.assertCountEqual(used, taken)
            self.assertCountEqual(self.game.get("rome")["waiting_for"], FACTIONS)

    def test_campaigns_can_be_started_at_once_beside_a_busy_server(self):
        jobs = [lambda: self.run_new().returncode] * 4 + [lambda: self.put("rome", "No orders.").status] * 8
        self.assertEqual(all_at_once(jobs), [0] * 4 + [200] * 8)
        self.assertEqual(self.sql("SELECT count(*), count(DISTINCT pack) FROM campaigns"), [(5, 1)])

    def test_a_disk_that_takes_no_more_gives_503_and_recovers(self):
        receipt = self.game.send("rome", "Army-1 holds.")
        before = resource.prlimit(self.server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self.server.process.pid, resource.RLIMIT_FSIZE, (4096, before[1]))
        self.assertRefused(self.put("rome", "Army-2 holds."), 503, "full")
        self.assertRefused(self.resolve(), 503, "full")
        self.assertEqual(self.game.get("rome", "/orders"), receipt)
        resource.prlimit(self.server.process.pid, resource.RLIMIT_FSIZE, before)
        self.assertEqual(self.put("rome", "Army-2 holds.").ok()["revision"], 2)
        self.resolve().ok()
        self.assertEqual(self.sql("PRAGMA integrity_check"), [("ok",)])
