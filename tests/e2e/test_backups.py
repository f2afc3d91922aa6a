"""backup, restore and doctor."""

import signal
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

from harness import SPRING, CursusTest, cursus


def spoil(file):
    """Overwrites every page but the first few, so that the file still says that it is ours."""
    with open(file, "r+b") as pages:
        pages.seek(40 * 4096)
        pages.write(b"\xa5" * (file.stat().st_size - 40 * 4096))


class Backups(CursusTest):
    flags = ("--no-rate-limit",)

    def run_on(self, command, *more):
        return cursus(command, "--db", self.database, *more)

    def back_up(self, *more):
        done = self.run_on("backup", *more)
        self.assertEqual(done.returncode, 0, done.stderr)
        return Path(done.stdout.strip())

    def assertExits(self, done, status, words):
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        self.assertIn(words, done.stdout + done.stderr)

    def files(self):
        return {file.name: file.read_bytes() for file in self.folder.iterdir() if file.is_file()}

    def test_a_backup_under_writers_has_every_order_acknowledged_before_it(self):
        game = self.new(position={"turn": SPRING})
        acknowledged, stop = [game.send("rome", "Army-1 holds.")["revision"]], threading.Event()

        def write():
            while not stop.is_set():
                acknowledged.append(game.send("rome", "Army-1 holds.")["revision"])

        writer = threading.Thread(target=write)
        writer.start()
        try:
            copies = [(acknowledged[-1], self.back_up()) for _ in range(3)]
        finally:
            stop.set()
            writer.join()
        self.assertEqual(sorted((self.folder / "club.db.backups").iterdir()), [copy for _, copy in copies])
        for revision, copy in copies:
            self.assertEqual(copy.stat().st_mode & 0o777, 0o600)
            with closing(sqlite3.connect(copy)) as database:
                self.assertGreaterEqual(database.execute("SELECT max(revision) FROM sheets").fetchone()[0], revision)

    def test_a_restore_waits_for_the_server_to_stop_and_keeps_what_it_replaces(self):
        game = self.new(position={"turn": SPRING})
        game.send("rome", "Army-1 holds.")
        then = game.get("rome")["state"], game.get("rome", "/orders")
        copy = self.back_up(self.folder / "copy.db")
        game.resolve()
        self.assertExits(self.run_on("restore", copy), 2, f"in use by process {self.server.process.pid}")

        self.server.stop(signal.SIGKILL)  # which leaves the resolution in the log
        self.assertExits(self.run_on("restore", copy), 0, "is now")
        self.server.start()
        self.assertEqual((game.get("rome")["state"], game.get("rome", "/orders")), then)
        with closing(sqlite3.connect(next(self.folder.glob("club.db.replaced-*Z")))) as replaced:
            self.assertEqual(replaced.execute("SELECT count(*) FROM journal").fetchone(), (2,))

    def test_a_lost_or_damaged_database_is_restored(self):
        game = self.new()
        copy = self.back_up()
        self.database.unlink()
        self.assertExits(self.run_on("restore", copy), 2, "in use")
        for harm in (lambda: None, lambda: spoil(self.database), lambda: self.database.write_text("Army-1 holds.")):
            self.server.stop()
            harm()
            self.assertExits(self.run_on("doctor"), 1, "WRONG")
            self.assertExits(self.run_on("restore", copy), 0, "Restored")
            self.server.start()
            self.assertEqual(game.turn(), "250bc-council")

    def test_nothing_is_written_over_or_restored_from_a_bad_file(self):
        self.assertExits(self.run_on("backup"), 2, "No such file")
        self.assertEqual(list(self.folder.iterdir()), [])
        self.run_new()
        good, damaged, newer = (self.back_up(self.folder / name) for name in ("good.db", "damaged.db", "newer.db"))
        spoil(damaged)
        foreign = self.folder / "recipes.db"
        for file, script in (newer, "PRAGMA user_version = 999"), (foreign, "PRAGMA journal_mode = WAL; CREATE TABLE r (a)"):
            with closing(sqlite3.connect(file)) as database:
                database.executescript(script)
        empty = self.write("empty.db", "")
        before = self.files()
        self.assertExits(self.run_on("backup", good), 2, "already")
        self.assertExits(self.run_on("backup", self.folder / "no/such/copy.db"), 1, "Cannot write")
        for file, words in (damaged, "damaged"), (newer, "newer"), (foreign, "another program's"), (empty, "empty"), (self.database, "itself"):
            self.assertExits(self.run_on("restore", file), 2, words)
        self.assertExits(cursus("restore", "--db", foreign, good), 2, "another program's")
        self.assertExits(cursus("doctor", "--db", newer), 1, "newer")
        self.assertEqual(self.files(), before)

    def test_the_doctor_finds_each_kind_of_fault(self):
        game = self.new()
        game.resolve()
        self.assertExits(self.run_on("doctor"), 0, "no backup")
        copy = self.back_up()
        self.assertExits(self.run_on("doctor"), 0, "snapshots of 1 campaign check")
        self.assertExits(self.run_on("doctor", "--config", self.write("bad.toml", "[backup]\nkeep = 0")), 1, "backup.keep")
        spoil(copy)
        self.assertExits(self.run_on("doctor"), 1, "The last backup")
        copy.unlink()
        richer = "compressed(json_set(snapshot(2), '$.position.factions.rome.rp', 99))"
        self.sql(f"UPDATE snapshots SET base = NULL, state = {richer} WHERE entry = 2")
        self.assertExits(self.run_on("doctor"), 1, f"Campaign {game.founded['campaign']}: 250bc-council, entry 1")
        self.sql("UPDATE snapshots SET state = substr(state, 1, 100) WHERE entry = 2")
        self.assertExits(self.run_on("doctor"), 1, f"Campaign {game.founded['campaign']}: the database is damaged")
