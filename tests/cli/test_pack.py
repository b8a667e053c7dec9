"""The table pack and the labels, read back from the PDF."""

import re
from xml.sax.saxutils import quoteattr

from paper import PAPERS, PaperCase
from support import (GAME, MUSTER, PENINSULAR, ROOT, SCENARIO, SKIRMISH, edited, small_campaign)

HIDDEN = edited(SCENARIO, "<terms", '<options reveal="when-seen"/><terms')
# The armies cannot see each other behind the woods.
AMBUSH = edited(HIDDEN, 'marsh="a5" river="m5"',
                f'forest="{" ".join(column + "5" for column in "abcdefghijklm")}"')
BRIDGE = ["french play observe", "british play defend", "roll 6", "roll 6", "roll 1"]


def numbers(text, troop):
    return [int(number) for number in re.findall(rf"(\d+) {troop}", text)]


class Battle(PaperCase):
    def test_four_pages_on_either_paper_in_colour_or_mono(self):
        self.muster()
        for paper in PAPERS:
            for options in [], ["--table", "6x4ft", "--mono"]:
                with self.subTest(paper=paper, options=options):
                    field, french, british, form = self.sheet("pack", *options, paper=paper)
                    self.assert_says(field, "The Peninsular War · Turn 1", "Set-up", "Victory",
                                     "live pile of 20 cards", "three objectives")
                    self.assert_says(french, "French Order of Battle", "Capture objectives")
                    self.assert_says(british, "British Order of Battle", "Hold all three")
                    self.assertIn("Result Form", form)
                    self.assert_embeds_its_fonts()
                    self.assertEqual(self.has_colour(), not options)

    def test_the_muster_has_the_map_that_the_table_gets(self):
        self.muster()
        saved = self.game.read_bytes()
        before = self.sheet("pack")
        self.assertEqual(self.game.read_bytes(), saved)
        self.do("french fight table")
        self.assertEqual(self.sheet("pack"), before)
        for terrain in "hill", "forest":
            hexes = sorted(self.show()["map"][terrain])
            self.assertIn(f"{terrain.title()} {len(hexes)} {', '.join(hexes)}", before[0])
        self.assertEqual(len(set(re.findall(r"[a-m][1-9]", before[0]))), 113)
        self.assertNotIn("Lay out", before[0])
        self.do("french new-map")
        self.assertNotEqual(self.sheet("pack")[0], before[0])

    def test_a_saved_map(self):
        self.muster()
        self.cli("map", GAME, "talavera")
        self.assert_says(self.sheet("pack")[0], "Town 3 k6, k7, l7", "Bridge 1 k5")

    def test_the_form_runs_as_on_screen_with_its_numbers(self):
        self.muster()
        form = self.sheet("pack")[-1]
        rosters = [" ".join(
            f"{unit['number']} " + (f"{unit['name']}, leader" if unit["name"] else
                                    unit["troop"].capitalize().replace("-", " "))
            for unit in side["units"]) for side in self.show()["battle"]["sides"].values()]
        self.assertRegex(form.replace("line infantry", "line"), ".*".join([
            rosters[0], "Rules used", "Objectives taken by French 0 1 2 3", "Who routed",
            "Who won", "Was there a pursuit", "The pursuit", rosters[1]]))
        self.assertNotIn("taken by British", form)

    def test_a_scenario_gives_places_in_place_of_rules(self):
        field, french, british, form = self.sheet("pack", source=self.write("mill.xml", SCENARIO))
        self.assert_says(field, "British objective 3 c7, g7, k7", "French on the south baseline",
                         "Field works facing south-east 1 c7")
        self.assertNotIn("scouting", field)
        self.assert_says(french, "2 French light cavalry, k3", "3 Ney, leader, g4",
                         "4 French line infantry, behind the left")
        self.assertIn("6 British foot artillery, c7", british)
        self.assertNotIn("pursu", form)

    def test_a_plain_table(self):
        """g7 is on the middle line, and two rows north of the middle: 2 × 0.866 hexes."""
        source = self.write("mill.xml", SCENARIO)
        for size, words in (
                ("6x4", ["6 × 4 ft", "One hex is 5½ in", "squares are 12 in", "Town (36, 33½)",
                         "0 12 12 24 24 36 36 48 48 60 72", "at 25 in and 47 in",
                         "hexes 5½ 11 16½ 22", "Ney, leader, (39, 19)"]),
                ("120 by 180 cm", ["180 × 120 cm", "One hex is 13 cm", "Town (90, 83) 13 × 13"]),
                ("48x96in", ["8 × 4 ft", "One hex is 5½ in", "Town (48, 33½)"])):
            with self.subTest(size):
                text = self.text("pack", "--table", size, source=source)
                self.assert_says(text, *words)
                self.assertNotIn("g7", text)

    def test_sixty_units_a_side(self):
        self.new(setup=small_campaign(
            '<chit troop="french-line" sp="4" count="15"/>',
            '<chit troop="british-line" sp="4" count="15"/>',
            '<numbers picks="15"/><area name="Plain"/>'))
        self.cli("set", GAME, "--dice", "table")
        self.do("north play attack", "south play attack", "roll 1 1", "roll 1 1", "roll 1 2")
        troop = "(?:French|British) line infantry"
        for paper in PAPERS:
            pages = self.sheet("pack", paper=paper)
            for title, headings in ("Order of Battle", "Unit Move"), ("Result Form", "Unit Off"):
                own = [page for page in pages if title in page]
                self.assertGreater(len(own), 2)
                rows = " ".join(page.split("To bring")[0] for page in own)
                self.assertEqual(numbers(rows, troop), list(range(1, 121)))
                self.assertEqual([page for page in own
                                  if numbers(page, troop) and headings not in page], [])
            labels = numbers(self.text("labels", paper=paper), troop)
            self.assertEqual(sorted(labels), sorted(2 * list(range(1, 121))))

    def test_names_are_text(self):
        for name, part in (("<b>R&D</b> %s Łódź", "<b>R&D</b> %s Łódź"),
                           ("Maréchal Ney, duc d’Elchingen, prince de la Moskowa " * 3, "Maréchal"),
                           ("Elchingen" * 25, "Elchingen")):
            setup = edited(PENINSULAR, 'name="Ney"', f'id="ney" name={quoteattr(name)}')
            for old in 'title="The Peninsular War"', 'name="French"':
                setup = edited(setup, old, f"{old.split('=')[0]}={quoteattr(name)}")
            self.new("--dice", "table", "--option", "reveal=when-seen", setup=setup)
            pools = self.sheet("labels")
            self.do(*MUSTER)
            for page in pools + self.sheet("labels") + self.sheet("pack"):
                self.assertIn(part, page)
            self.assert_embeds_its_fonts()

    def test_refusals(self):
        self.new()
        pack = "print", GAME, "pack", "-o", "out.pdf"
        self.fails(1, "until the armies are ready", *pack)
        self.new("--dice", "table", game="battle")
        self.fails(1, "until the armies are drawn", *pack)
        self.muster()
        for size in "big", "6", "6x4x2", "6ftx120cm", "-6x4", "":
            self.fails(2, "as in 6x4ft", *pack, "--table", size)
        for size in "180x120", "6x1", "99999999999999999999x4m":
            self.fails(2, "from 2 to 20 feet", *pack, "--table", size)
        self.fails(2, "french, british", *pack, "--as", "spanish")
        self.fails(2, "Only the pack", "print", GAME, "oob", "-o", "out.pdf", "--table", "6x4")


class Secrets(PaperCase):
    def test_hidden_armies_are_named_only_on_their_own_pages(self):
        self.muster("--option", "reveal=when-seen")
        field, french, british, form = self.sheet("pack")
        for page in field, british, form:
            self.assertNotRegex(page, "French l|Ney")
        for page in field, french, form:
            self.assertNotRegex(page, "British l")
        self.assertEqual([re.findall(r"For (\w+) eyes only", page)
                          for page in (field, french, british, form)],
                         [[], ["French"], ["British"], []])
        self.assertIn("1 2 3 4 5 6 7 8 How did it end?", form)

    def test_one_sides_copy(self):
        self.muster("--option", "reveal=when-seen")
        for sheet in "pack", "oob", "labels":
            text = self.text(sheet, "--as", "british")
            self.assert_says(text, "British light cavalry", "For British eyes only")
            self.assertNotRegex(text, "French l|Ney")

    def test_open_armies_are_no_secret(self):
        self.muster()
        self.assertNotIn("eyes only", self.text("pack") + self.text("labels") + self.text("oob"))

    def pictures(self, setup, side):
        self.sheet("pack", "--as", side, source=self.write("mill.xml", setup))
        self.tool("pdftoppm", "-r", "50", "-gray", "out.pdf", "page")
        return [path.read_bytes() for path in sorted(self.folder.glob("page-*.pgm"))]

    def test_a_copy_is_the_same_whatever_the_enemy_hides(self):
        other = edited(AMBUSH, '"british-line" hex="g6"', '"british-line" hex="c7"')
        other = edited(other, '"british-foot-artillery" hex="c7"',
                       '"british-guard-grenadiers" hex="g6"')
        other = edited(other, ' strength="2"', "")
        other = edited(other, 'kind="rally"', 'kind="bombard"')
        self.assertTrue(self.pictures(AMBUSH, "french") == self.pictures(other, "french"))
        self.assertFalse(self.pictures(AMBUSH, "british") == self.pictures(other, "british"))

    def test_a_hand_is_on_its_own_page_and_the_computers_on_none(self):
        self.new(game="battle", setup=AMBUSH)
        pages = self.sheet("pack")
        self.assertEqual(["Rally" in page for page in pages], [False, False, True, False])
        self.assertEqual(["Bombard" in page for page in pages], [False, True, False, False])
        self.assertIn("artillery, c7", pages[2])
        self.cli("set", GAME, "--player", "british=recruit")
        text = self.text("pack")
        self.assertIn("Bombard", text)
        self.assertNotRegex(text, "Rally|artillery, c7")


class Skirmish(PaperCase):
    def test_the_muster_gives_the_map_but_no_roll_away(self):
        self.new("--dice", "table")
        self.do("french play observe", "british play observe", "roll 1", "roll 1")
        self.cli("set", GAME, "--dice", "program")
        before = self.sheet("pack")
        self.assert_says(before[0], "Forage", "hexes of terrain", "What is at stake")
        self.assertRegex(before[-1], r"d6 infantry Rolled: _+")
        self.do("french fight table")
        field, french, british, form = self.sheet("pack")
        self.assertEqual(field, before[0])
        first, second = re.findall(r"\b(\d+ infantry)", self.cli("show", GAME))
        self.assertRegex(form, f"{first}.*held by French 0 1 2.*held by British.*{second}")
        self.assertNotIn("Rolled", french + british + form)

    def test_sides_with_roles(self):
        self.new("--dice", "table")
        self.do(*BRIDGE)
        self.assertRegex(self.sheet("pack")[-1], "French · Garrison.*18 infantry.*"
                         "Charges laid by British 0 1 2 3 4 British · Attacker.*12 infantry")

    def test_a_scenario(self):
        source = self.write("orchard.xml", SKIRMISH)
        field, french, british, _ = self.sheet("pack", source=source)
        self.assert_says(field, "Objective 2 f5, k7", "Unmanned gun 1 h7", "Fence to the west 1 h5")
        self.assert_says(french, "2 heavy cavalry e3", "2 infantry off the board")
        self.assertIn("1 light cavalry g3", british)
        french, british = self.sheet("labels", source=source)
        self.assertEqual([french.count(word) for word in ("Infantry", "elite", "Heavy", "Leader")],
                         [4, 2, 2, 1])
        self.assertEqual(british.count("Gun"), 2)


class Everything(PaperCase):
    def test_each_built_in_fight(self):
        for game in "battle", "skirmish":
            for path in sorted((ROOT / "data").glob(f"{game}*s/*.xml")):
                with self.subTest(path.stem):
                    self.new("--setup", path, game=game)
                    self.assertIn("Result Form", self.text("pack", "--table", "5x3"))
                    self.cli("auto", GAME, "--steps", "90")
                    self.assertIn("Result Form", self.text("pack", paper="letter"))


class Labels(PaperCase):
    def test_a_label_and_a_counter_for_each_unit(self):
        self.muster()
        french, british = self.sheet("labels")
        self.assertEqual(numbers(french, "(?:French l|Ney)"), 2 * list(range(1, 9)))
        self.assertEqual(numbers(british, "British l"), 2 * list(range(9, 14)))
        self.assertEqual((french.count("Objective"), british.count("Objective")), (0, 3))
        self.assertTrue(self.has_colour())
        self.sheet("labels", "--mono")
        self.assertFalse(self.has_colour())

    def test_the_chits_add_up_to_the_pools(self):
        self.new()
        for page, side in zip(self.sheet("labels"), self.show()["sides"].values(), strict=True):
            chits, labels = page.split("Labels for bases")
            self.assertEqual(sum(numbers(chits, "SP")), side["pool_sp"])
            self.assertEqual(len(re.findall("infantry|cavalry", labels)), side["pool_sp"])
            self.assertEqual(labels.count("leader"), side["leaders"])
