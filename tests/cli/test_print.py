"""Printed sheets, read back from the PDF."""

import re
from xml.sax.saxutils import quoteattr

from support import GAME, MUSTER, PENINSULAR, CliCase, edited, small_campaign

WORD = re.compile(r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>')
PAGE = re.compile(r'<page width="(.*?)" height="(.*?)">')
UNPRINTABLE_POINTS = 18


class Print(CliCase):
    def pages(self, *options):
        """The text of each page, having checked that all of it lies within the margins."""
        self.cli("print", GAME, "oob", "-o", "out.pdf", *options)
        boxes = self.tool("pdftotext", "-bbox", "out.pdf", "-")
        width, height = (float(size) - UNPRINTABLE_POINTS for size in PAGE.search(boxes).groups())
        outside = [word for left, top, right, bottom, word in WORD.findall(boxes)
                   if min(float(left), float(top)) < UNPRINTABLE_POINTS
                   or float(right) > width or float(bottom) > height]
        self.assertEqual(outside, [])
        text = self.tool("pdftotext", "-layout", "out.pdf", "-")
        return [re.sub(" +", " ", page) for page in text.split("\f")[:-1]]

    def assert_lists_the_units(self, text, side):
        units = self.show()["battle"]["sides"][side]["units"]
        numbers = re.findall(rf"(?m)^ ?(\d+) (?:{side.title()} l|Ney)", text)
        self.assertEqual(list(map(int, numbers)), [unit["number"] for unit in units])

    def test_paper_sizes(self):
        self.muster()
        for options, size in ([], "A4"), (["--paper", "a4"], "A4"), (["--paper=letter"], "letter"):
            with self.subTest(options):
                self.assertEqual(len(self.pages(*options)), 2)
                self.assertIn(f"pts ({size})", self.tool("pdfinfo", "out.pdf"))

    def test_a_page_for_each_army(self):
        self.muster()
        for page, side in zip(self.pages(), ("french", "british"), strict=True):
            self.assertIn(f"{side.title()} Order of Battle", page)
            self.assert_lists_the_units(page, side)
            for words in "Hand size", "20 cards", "Set-up", "Victory", "three objectives":
                self.assertIn(words, page)

    def test_what_to_bring_in_each_edition(self):
        for edition, line, cavalry in ("blocks", 24, 4), ("figures", 36, 3):
            with self.subTest(edition):
                self.muster("--option", f"rules={edition}")
                page = self.pages()[0]
                self.assertIn(f"To bring Units {edition.title()}", page)
                self.assertRegex(page, rf"French line infantry 6 {line}\b")
                self.assertRegex(page, rf"French light cavalry 1 {cavalry}\b")

    def test_advantage_and_events(self):
        self.new("--dice", "table")
        self.do("french play attack", "british play rest", *MUSTER[2:-2], "roll 6 1",
                "french purchase river", "french done", "roll 2 2", "roll 6",
                "french artillery 0 0")
        page = self.pages()[0]
        for words in "river", "The Old Guard arrives", "French Old Guard":
            self.assertIn(words, page)

    def test_the_armies_and_the_map_are_printed_while_the_form_is_open(self):
        self.muster()
        before = self.pages()
        self.do("french fight table", "french casualties 1 2")
        *armies, field = self.pages()
        self.assertEqual(armies, [re.sub(r"(page \d of) 2", r"\1 3", page) for page in before])
        hills = sorted(self.show()["map"]["hill"])
        self.assertRegex(field, rf"Hill +{len(hills)} +" + r",\s+".join(hills))

    def test_the_pools_between_battles(self):
        self.new()
        text = "".join(self.pages())
        for words in "Masséna", "Wellington", "Portuguese line infantry", "110", "112":
            self.assertIn(words, text)
        self.assertNotIn("Battle length", text)

    def test_the_pools_keep_a_chosen_card_secret(self):
        sheets = []
        for card in "flank", "rest":
            self.new()
            self.do(f"french play {card}")
            sheets.append(self.pages())
        self.assertEqual(*sheets)

    def test_a_skirmish(self):
        self.new("--dice", "table")
        self.do("french play observe", "british play observe", "roll 1", "roll 1",
                "french fight table", "roll 6 6 6", "roll 1 1 1")
        text = "".join(self.pages("--paper", "letter"))
        for words in "Forage", "22 infantry", "7 infantry", "What is at stake":
            self.assertIn(words, text)

    def test_a_skirmish_map(self):
        self.new("--dice", "table")
        self.do("french play observe", "british play defend", "roll 6", "roll 6", "roll 1",
                "french fight table")
        self.cli("render", GAME, "-o", "map.pdf")
        self.assertIn("British has the west", self.tool("pdftotext", "map.pdf", "-"))
        shown = self.show()
        self.assertEqual(shown["form"]["west"], "british")
        for text in self.pages()[-1], self.cli("show", GAME):
            for words in "Stream", "Redoubt facing west", "British has the west":
                self.assertIn(words, text)
            self.assertIn(", ".join(sorted(shown["map"]["camp"])), text)

    def print_with_name(self, name):
        """The pools and the armies, with this name for the campaign, a side and a leader."""
        setup = PENINSULAR
        for old in 'title="The Peninsular War"', 'name="French"', 'name="Ney"':
            setup = edited(setup, old, f"{old.split('=')[0]}={quoteattr(name)}")
        setup = edited(setup, '"french-leader" name=' + quoteattr(name),
                       '"french-leader" id="ney" name=' + quoteattr(name))
        self.new("--dice", "table", setup=setup)
        pools = "".join(self.pages())
        self.do(*MUSTER)
        return pools, "".join(self.pages())

    def test_markup_in_names_is_text(self):
        name = "<b>R&D</b> %s {0} &amp;"
        for text in self.print_with_name(name):
            self.assertIn(name, text)
        self.assertIn(name, self.cli("log", GAME))
        self.assertEqual(self.show()["battle"]["sides"]["french"]["units"][-1]["name"], name)

    def test_long_names_stay_on_the_page(self):
        for name in "Duke of Elchingen and Prince of the Moskva " * 5, "Elchingen" * 25:
            for text in self.print_with_name(name.strip()):
                self.assertIn("Elchingen", text)

    def test_sixty_units_a_side(self):
        self.new(setup=small_campaign(
            '<chit troop="french-line" sp="4" count="15"/>',
            '<chit troop="british-line" sp="4" count="15"/>',
            '<numbers picks="15"/><area name="Plain"/>'))
        self.cli("set", GAME, "--dice", "table")
        self.do("north play attack", "south play attack", "roll 1 1", "roll 1 1", "roll 1 2")
        for paper in "a4", "letter":
            text = "".join(self.pages("--paper", paper))
            numbers = re.findall(r"(?m)^ ?(\d+) (?:French|British) line", text)
            self.assertEqual(list(map(int, numbers)), list(range(1, 121)))

    def test_bad_usage(self):
        self.new()
        self.fails(2, "-o", "print", GAME, "oob")
        self.fails(2, "no sheet “menu”", "print", GAME, "menu", "-o", "out.pdf")
        self.fails(2, "a4, letter", "print", GAME, "oob", "-o", "out.pdf", "--paper", "a0")
        self.fails(2, "overwrite the game", "print", GAME, "oob", "-o", f"./{GAME}")
        self.fails(1, "Could not write no/out.pdf", "print", GAME, "oob", "-o", "no/out.pdf")
