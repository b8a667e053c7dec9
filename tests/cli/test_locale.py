"""Files do not depend on the user's decimal mark, and saves not on the language either."""

import subprocess
import tempfile
from unittest import mock

from support import ENVIRONMENT, GAME, ROOT, CliCase

GAMES = {
    "campaign": [], "battle": [], "skirmish": [], "miniatures": ["--setup", "ridge"],
    "floor": [], "fort-or-fodder": ["--option", "players=3"],
}


class DecimalCommas(CliCase):
    @classmethod
    def setUpClass(cls):
        cls.locales = cls.enterClassContext(tempfile.TemporaryDirectory())
        subprocess.run(["localedef", "-i", "fr_FR", "-f", "UTF-8", f"{cls.locales}/fr_FR.UTF-8"],
                       check=True, timeout=120)

    def in_france(self, language):
        return mock.patch.dict(ENVIRONMENT, LOCPATH=self.locales, LC_ALL="fr_FR.UTF-8",
                               LANGUAGE=language)

    def assert_same(self, make, languages=("en", "fr")):
        expected = make()
        for language in languages:
            with self.subTest(language=language), self.in_france(language):
                self.assertEqual(make(), expected)

    def test_the_locale_is_in_force(self):
        with self.in_france("en"):
            told = self.cli("simulate", "floor", "--games", "1", "--players", "random,random")
            self.assertRegex(told, r"has \d+,\d turns")
        with self.in_france("fr"):
            self.assertIn("Ours polaires", self.new(game="floor"))

    def test_saves(self):
        def play(game):
            self.new(*GAMES[game], game=game)
            self.cli("auto", GAME, "--level", "random")
            return self.game.read_text(encoding="utf-8").splitlines()
        for game in GAMES:
            with self.subTest(game):
                self.assert_same(lambda: play(game))

    def test_a_campaign_fought_with_miniatures(self):
        def play():
            self.muster()
            self.do("french fight miniatures")
            return self.game.read_text(encoding="utf-8").splitlines()
        self.assert_same(play)

    def test_what_scripts_read(self):
        for name in "floor-throw", "miniatures-shot", "umpired-contact", "campaign-miniatures":
            with self.subTest(name):
                save = ROOT / f"tests/old-saves/format-4/{name}.bivouac"
                self.assert_same(lambda: self.cli("actions", save))
                self.assert_same(lambda: self.cli("show", save, "--json").splitlines(), ["en"])

    def test_figures_in_json(self):
        self.muster()
        self.assert_same(lambda: self.cli("forecast", GAME, "--games", "3", "--json"), ["en"])

    def test_pictures(self):
        for name in "format-4/floor-throw", "format-4/miniatures-shot", "format-2/battle-order":
            with self.subTest(name):
                save = ROOT / f"tests/old-saves/{name}.bivouac"
                self.assert_same(lambda: hash(self.picture(name="out.svg", source=save)), ["en"])

    def written(self, *command):
        self.assertEqual(self.run_program("bivouac-cli", *command, "-o", "out").returncode, 0)
        return (self.folder / "out").read_bytes()

    def test_campaign_files_and_rosters(self):
        roster = ROOT / "tests/rosters/peninsular-spreadsheet.csv"
        # In French, the new campaign's area and the roster's headings are named in French.
        self.assert_same(lambda: self.written("army", roster), ["en"])
        self.new()
        self.assert_same(lambda: self.written("export", GAME), ["en"])

    def test_a_roster_written_in_french_reads_the_same_in_english(self):
        self.new()
        english = self.write("english.csv", self.written("export", GAME))
        with self.in_france("fr"):
            french = self.write("french.csv", self.written("export", GAME))
        self.assertCountEqual(self.totals(french), self.totals(english))

    def totals(self, roster):
        return [line.split(": ")[1] for line in self.cli("army", roster).splitlines()]
