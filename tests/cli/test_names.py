"""Names stay text in every game's reports, sheets and pictures."""

import csv
import json
import re
import xml.etree.ElementTree as ElementTree

from hostile import LONG, MARKUP, SCRIPTS, renamed
from support import GAME, SCENARIO, CliCase, edited

SAVES = {
    "format-1/battle-form": ["oob", "status", "chronicle"],
    "format-2/battle-strike": ["pack"],
    "format-3/skirmish-strike": ["pack"],
    "format-4/miniatures-shot": ["pack"],
    "format-4/floor-throw": ["oob", "score"],
    "format-4/fort-or-fodder-new-hand": ["faces"],
}
# Each kind of name in one, so that every game is printed only twice.
MIXED = f"{MARKUP} {SCRIPTS}"


def texts_in(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return [text for item in value for text in texts_in(item)]
    return [value] if isinstance(value, str) else []


class Names(CliCase):
    def assert_told(self, name):
        for command in "show", "log":
            self.assertIn(name, self.cli(command, GAME))
        texts = texts_in(json.loads(self.cli("show", GAME, "--json")))
        self.assertTrue(any(name in text for text in texts))

    def words_on(self, sheet):
        """They must all be on the paper."""
        self.cli("print", GAME, sheet, "-o", "sheet.pdf")
        found = self.tool("pdftotext", "-bbox", "sheet.pdf", "-")
        for width, height, page in re.findall(r'<page width="(.*?)" height="(.*?)">(.*?)</page>',
                                              found, re.S):
            for right, bottom, word in re.findall(r'xMax="(.*?)" yMax="(.*?)">(.*?)<', page):
                self.assertTrue(float(right) <= float(width) and float(bottom) <= float(height),
                                f"{word} is off the {sheet} sheet")
        return self.tool("pdftotext", "sheet.pdf", "-")

    def check_every_game(self, name, printed):
        for save, sheets in SAVES.items():
            with self.subTest(save):
                renamed(save, name, self.game)
                self.assert_told(name)
                for sheet in sheets:
                    self.assertIn(printed, self.words_on(sheet), sheet)
                if not save.startswith("format-1"):
                    ElementTree.fromstring(self.picture(name="out.svg"))
                self.cli("undo", GAME)
                self.assertIn(name, self.cli("show", GAME))

    def test_markup_formats_and_other_scripts(self):
        self.check_every_game(MIXED, MARKUP)

    def test_500_characters(self):
        self.assertEqual(len(LONG), 500)
        self.check_every_game(LONG, LONG[:20])

    def test_a_roster_keeps_them_and_makes_no_formula(self):
        for name in MIXED, LONG:
            renamed("format-1/secret-card", name, self.game)
            self.cli("export", GAME, "-o", "army.csv")
            with (self.folder / "army.csv").open(encoding="utf-8-sig", newline="") as roster:
                cells = [cell for row in csv.reader(roster) for cell in row]
            self.assertTrue(any(name in cell for cell in cells))
            self.assertFalse([cell for cell in cells if cell.startswith("=")])

    def test_file_names(self):
        name = f"{MIXED}.bivouac"
        self.cli("new", "floor", name)
        self.assertIn(f"{name} is valid", self.cli("check", name))
        self.fails(1, f"{name}: The file is empty.", "show", self.write(name, ""))

    def test_a_name_from_right_to_left_keeps_its_place_in_the_line(self):
        battle = edited(SCENARIO, 'title="The Mill"', 'title="אאא 1 against בבב, 2 גגג"')
        self.new(game="battle", setup=battle)
        self.picture(name="out.pdf")
        words = re.findall(r'xMin="(.*?)" yMin="(.*?)" .*?>(.*?)<',
                           self.tool("pdftotext", "-bbox", "out.pdf", "-"))
        top = min(float(y) for _, y, _ in words)
        line = "".join(word for _, word in sorted(
            (float(x), word) for x, y, word in words if float(y) < top + 12))
        self.assertEqual(re.sub(r"\W", "", line), "אאא1againstבבב2גגג")
        self.assertNotIn("\u200e", self.cli("show", GAME) + self.game.read_text(encoding="utf-8"))
