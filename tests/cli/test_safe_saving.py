"""A full disk, a read-only folder, a damaged file or a second program loses nothing."""

import os
import resource
import signal
import subprocess
from pathlib import Path

from support import CLI, ENVIRONMENT, GAME, ROOT, CliCase

NOBODY = 65534


def fill_the_disk():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))


class Failures(CliCase):
    def assert_not_saved(self, cause, program=CLI, **options):
        before = self.files()
        done = self.run_program(program, "do", GAME, "french play attack", **options)
        self.assertEqual((done.returncode, done.stdout, done.stderr),
                         (1, "", f"bivouac-cli: Could not write {GAME}: {cause}.\n"))
        self.assertTrue(self.files() == before)

    def test_a_full_disk(self):
        self.new()
        self.assert_not_saved("File too large", preexec_fn=fill_the_disk)

    def test_a_read_only_folder_or_file(self):
        self.new()
        # Root may write anywhere, and nobody else may be able to reach the build.
        user = {"user": NOBODY, "group": NOBODY} if os.geteuid() == 0 else {}
        self.addCleanup(self.folder.chmod, 0o700)
        with CLI.open("rb") as program:
            for folder, file in (0o555, 0o666), (0o777, 0o444):
                self.folder.chmod(folder)
                self.game.chmod(file)
                self.assert_not_saved("Permission denied", f"/proc/self/fd/{program.fileno()}",
                                      pass_fds=[program.fileno()], **user)

    def test_commands_at_once_are_saved_or_refused(self):
        self.new()
        runs = {supply: subprocess.Popen(
            [CLI, "do", GAME, f"umpire supply french {supply}"], cwd=self.folder, env=ENVIRONMENT,
            stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
            for supply in range(5, 13)}
        complaints = {supply: run.communicate()[1] for supply, run in runs.items()}
        saved = self.game.read_text(encoding="utf-8")
        self.assertIn("", complaints.values())
        for supply, run in runs.items():
            self.assertEqual(f'do="umpire supply french {supply}"' in saved, run.returncode == 0)
            if run.returncode != 0:
                self.assertIn("Another window or program has changed", complaints[supply])


class Backups(CliCase):
    def backups(self):
        root = Path(ENVIRONMENT["XDG_DATA_HOME"])
        folder = next(origin.parent for origin in root.glob("bivouac/backups/*/origin")
                      if origin.read_text() == str(self.game.resolve()))
        return sorted(folder.glob("*.bivouac"))

    def test_the_newest_good_one_is_offered(self):
        self.new()
        self.do("french play attack")
        earlier = self.game.read_bytes()
        self.do("british play rest")
        latest = self.game.read_bytes()
        self.game.write_bytes(latest[:9000])
        for command in "show", "check", "undo":
            self.fails(1, "There is a good backup of", command, GAME)

        self.assertIn("again.bivouac now holds the backup",
                      self.cli("restore", GAME, "again.bivouac"))
        self.assertTrue(self.files() == {GAME: latest[:9000], "again.bivouac": latest})
        self.fails(1, "exists already", "restore", GAME, "again.bivouac")

        self.backups()[-1].write_bytes(b"\0" * 100)
        self.game.unlink()
        self.cli("restore", GAME, GAME)
        self.assertTrue(self.game.read_bytes() == earlier)

    def test_none(self):
        self.write(GAME, "<bivouac-save")
        self.assertNotIn("backup", self.fails(1, "damaged or cut short", "show", GAME))
        self.fails(1, "has no good backup", "restore", GAME, "again.bivouac")

    def test_a_newer_format_is_not_damage(self):
        self.new()
        self.write(GAME, self.game.read_text().replace('format="', 'format="9', 1))
        self.assertNotIn("backup", self.fails(1, "from a newer Bivouac", "show", GAME))

    def test_a_save_is_kept_as_it_was_before_its_upgrade(self):
        old = (ROOT / "tests/old-saves/format-1/fight.bivouac").read_bytes()
        self.write(GAME, old)
        os.utime(self.game, (1e9, 1e9))
        for supply in range(4):
            self.do(f"umpire supply french {supply + 5}")
        self.assertTrue(self.backups()[0].read_bytes() == old)
