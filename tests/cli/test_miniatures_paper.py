"""The miniatures game's sheets, read back from their PDFs."""

import re
from xml.etree import ElementTree
from xml.sax.saxutils import quoteattr

from paper import PAPERS, PaperCase
from support import GAME, ROOT, edited, small_campaign

VALMY = ROOT / "data/miniatures/valmy.xml"
SHEETS = "map", "oob", "reference", "labels"
WAYS = "miniatures", "miniatures-table"

# Its own house numbers, so that tuning the shipped ones changes nothing here.
FORD = """<miniatures title="The Ford">
  <side id="north" name="North"/><side id="south" name="South"/>
  <nation id="pale" name="Pale" colour="#f4f0e6"/><nation id="dark" name="Dark" colour="#20242a"/>
  <house command="7.5" rally="6" break-point="40" rout-reach="2">
    <formation id="line" move="5.5" fire="5" combat="3" charge="6" width="4" depth="1"/>
    <grade id="regular" weakened="2" routed="5"/>
    <grade id="superior" weakened="6" routed="9"/>
    <weapon id="guns" short="11" long="33"/>
  </house>
  <terms turns="14" first-hour="9" turn-minutes="20"/>
  <table width="48" depth="24">
    <hill name="Knoll" x="10" y="12" width="8" depth="6" front="east" high="yes" holder="north"/>
    <village name="Mill" x="30" y="12"/>
    <patch kind="marsh" x="40" y="5" width="6" depth="4"/>
    <river name="Brook"><point x="30" y="0"/><point x="30" y="24"/></river>
  </table>
  <type id="foot" name="Fencibles" nation="pale" figures="20 figures" traits="light"/>
  <type id="guns" name="Cannon" nation="dark" kind="foot-battery" size="large" figures="4 guns"/>
  <army side="north" general="Ash" rating="4" x="3" y="3" facing="east">
    <formation letter="A" name="Birch" rating="2" place="on the knoll" x="16" y="12" facing="east">
      <unit type="foot" name="Old Guard" grade="superior" x="20" y="15" facing="east"/>
      <unit type="foot" x="20" y="9" facing="east"/>
    </formation>
  </army>
  <army side="south" general="Cedar" rating="3" x="45" y="20" facing="west">
    <formation letter="B" name="Park" rating="0" x="38" y="16" facing="west">
      <unit type="guns" x="35" y="16" facing="west"/>
    </formation>
    <formation letter="C" name="Damson" rating="3" arrives="13" x="46" y="10" facing="west">
      <unit type="guns" x="44" y="10" facing="west"/>
    </formation>
  </army>
</miniatures>"""


class Valmy(PaperCase):
    def test_each_formation_is_headed_as_v1_says(self):
        armies = ElementTree.parse(VALMY).findall("army")
        for paper in PAPERS:
            pages = self.sheet("oob", source=VALMY, paper=paper)
            self.assertEqual(len(pages), 2)
            for army, page in zip(armies, pages):
                self.assertEqual(
                    re.findall(r"\[[A-Z]\] [^(]*\(\d\)", page),
                    ["[{letter}] {name} ({rating})".format(**formation.attrib)
                     for formation in army.iter("formation")])
                self.assertEqual(page.count(" W R"), len(list(army.iter("unit"))))
        self.assert_says(pages[0], "[A] Deprez-Crassier (3)", "between hills 1 and 2",
                         "Kellermann (4)", "Units 25", "medium, 18–20 figures", "large, 4 guns")
        self.assert_says(pages[1], "Units 26", "arrives on turn 9, at 16:00", "small, 16 figures")
        self.assert_embeds_its_fonts()

    def test_the_map_has_every_letter_name_and_bridge(self):
        for paper in PAPERS:
            text = self.text("map", source=VALMY, paper=paper)
            picture, lists = text.split("Victory.")
            self.assertCountEqual(re.findall(r"\[([A-Z])\]", picture), "ABCDEFGHIJKLM")
            for tag in "hill", "village":
                self.assert_says(picture, *(place.get("name")
                                            for place in ElementTree.parse(VALMY).iter(tag)))
        self.assert_says(picture, "[M] turn 9", "6 inches", "72 × 72 inches")
        self.assert_says(lists, "1 Mont Yvron high 38, 51 8 × 18 36, 43 to 36, 59 French",
                         "River Yèvre (45, 0) (46, 6) (48, 12)", "Village Braux 60, 38")
        self.assertEqual(re.findall(r"Bridge (\D+) \d", lists),
                         ["Somme-Bionne", "Hans", "Dommartin-sous-Hans", "La Chapelle",
                          "Gizaucourt", "Voilemont", "Dommartin"])

    def test_the_reference_keeps_to_two_pages_and_to_the_scenario(self):
        for paper in PAPERS:
            turn, numbers = self.sheet("reference", source=VALMY, paper=paper)
        self.assertEqual(re.findall(r"\b\d\. (\w+)\b(?=.{0,30} M2\.\d)", turn),
                         ["Initiative", "Movement", "Firing", "Close", "Generalship"])
        self.assert_says(turn, "9 16:00 [M] 10", "sun sets at 18:00", "Open to: Allies")
        self.assert_says(numbers, "No attack columns", "A grande bande")
        self.assertNotIn("Attack column", numbers)
        self.assertEqual(re.findall(r"([A-Z][a-z ]+) \S+″\* (\d) ", numbers),
                         [("Grande bande", "3"), ("Skirmish battalion", "2")])

    def test_the_example_in_the_manual(self):
        manual = (ROOT / "docs/printing.md").read_text(encoding="utf-8")
        self.tool("sh", "-e", "-c", re.search(r"(?ms)^```sh\n(.*?)^```", manual)[1])
        self.assertIn("[M] Clerfayt", self.tool("pdftotext", "valmy.pdf", "-"))
        self.assertEqual(self.tool("identify", "-format", "%m", "valmy.png"), "PNG")

    def test_mono_has_no_colour(self):
        self.cli("print", VALMY, "pack", "-o", "out.pdf")
        self.assertTrue(self.has_colour())
        self.cli("print", VALMY, "pack", "-o", "out.pdf", "--mono")
        self.assertFalse(self.has_colour())

    def test_the_map_takes_little_ink(self):
        self.cli("print", VALMY, "map", "-o", "out.pdf", "--mono")
        self.tool("pdftoppm", "-r", "150", "-gray", "-singlefile", "out.pdf", "page")
        pixels = (self.folder / "page.pgm").read_bytes().split(b"\n", 3)[3]
        self.assertLess(1 - sum(pixels) / len(pixels) / 255, 0.1)


class Scenario(PaperCase):
    def setUp(self):
        super().setUp()
        self.new(setup=FORD, game="miniatures")

    def box_marks(self):
        """For each unit of the last sheet, the boxes from its W to its R."""
        words = self.tool("pdftotext", "-bbox", "out.pdf", "-")
        middles = [(float(left) + float(right)) / 2 for left, right in re.findall(
            r'xMin="(\S+)" yMin="\S+" xMax="(\S+)" yMax="\S+">[WR]<', words) if float(left) > 400]
        return [round((routed - weakened) / 12)
                for weakened, routed in zip(middles[::2], middles[1::2])]

    def test_the_order_of_battle(self):
        north, south = self.sheet("oob")
        self.assert_says(north, "Ash (4), inspiring", "[A] Birch (2) inept · on the knoll",
                         "1 Old Guard, Fencibles, may skirmish superior medium, 20 figures W R",
                         "Break point 1 ", "Hills held 1 of 1")
        self.assert_says(south, "[B] Park no general", "3 Cannon regular large, 4 guns",
                         "[C] Damson (3) capable · arrives on turn 13, at 13:00")
        self.new(setup=edited(FORD, 'routed="9"', 'routed="7"'), game="miniatures")
        self.sheet("oob")
        self.assertEqual(self.box_marks(), [1, 3, 3, 3])

    def test_it_shows_the_present_hits(self):
        self.cli("print", GAME, "oob", "-o", "out.pdf")
        self.tool("pdftocairo", "-svg", "-l", "1", "out.pdf", "before.svg")
        self.do("umpire hits 2 3", "umpire rating a 3")
        self.assert_says(self.text("oob"), "may skirmish; 3 hits", "Lost so far ½", "[A] Birch (3)")
        self.tool("pdftocairo", "-svg", "-l", "1", "out.pdf", "after.svg")
        # A crossed box is the only stroke with two diagonals.
        self.assertEqual([len(re.findall(r'fill:none[^>]* Z M [\d. ]+L [\d. ]+M [\d. ]+L', svg))
                          for svg in ((self.folder / name).read_text(encoding="utf-8")
                                      for name in ("before.svg", "after.svg"))], [0, 3])
        self.do("umpire hits 2 5")
        self.assertIn("may skirmish; routed", self.text("oob"))

    def test_the_map_stays_at_the_set_up(self):
        before = self.sheet("map")
        self.assert_says(before[0], "Knoll high 10, 12 8 × 6 12, 14½ to 12, 9½ North",
                         "Bridge Mill 30, 12", "Marsh 40, 5 6 × 4",
                         "[A] Birch (2) North 1, 2 16, 12 east")
        self.do("umpire place 2 5 20 0", "umpire hits 1 9", "umpire holder 1 south")
        self.assertEqual(self.sheet("map"), before)

    def test_a_label_for_each_unit_and_general(self):
        north, south = self.sheet("labels")
        self.assert_says(north, "1 Old Guard [A] superior, W6 R9", "2 Fencibles [A] regular, W2 R5",
                         "HQ Ash inspiring (4)", "A Birch inept (2)")
        self.assert_says(south, "3 Cannon [B] regular, W3 R6", "C Damson capable (3)")
        self.assertNotIn("Park", south)

    def test_the_reference_follows_the_house_numbers_and_marks_them(self):
        turn, numbers = self.sheet("reference")
        self.assert_says(turn, "within 7.5″* of its general", "sheds a hit on 6+", "when 40% of",
                         "each friend within 2″", "13 13:00 [C] 14 13:20", "sun sets at 13:40")
        self.assertNotIn("Grand tactical", turn)
        self.assert_says(numbers, "Line 5.5″* 5* 3* 6* 4″* 1″*", "regular 2* 5* 4+",
                         "Gun 11″* 33″*", "A general commands within 7.5″*", "Attack column",
                         "we made them up")
        for page in turn, numbers:
            self.assertIn("* marks a house number or rule: ours", page)

    def test_the_pack_is_the_four_sheets(self):
        def bodies(name, *options):
            return [page.split(" Bivouac · page")[0] for page in self.sheet(name, *options)]

        whole = bodies("pack")
        self.assertEqual(whole, [page for name in SHEETS for page in bodies(name)])
        self.assertEqual(bodies("pack", "--as", "south"),
                         [page for page in whole if "North: " not in page])

    def test_a_scenario_file_prints_as_its_new_game_does(self):
        self.assertEqual(self.sheet("pack", source="setup.xml"), self.sheet("pack"))
        self.fails(2, "oob, pack, map, labels, reference", "print", GAME, "cards", "-o", "x.pdf")

    def test_names_are_text(self):
        for name, part in (("<b>R&D</b> %s Łódź", "<b>R&D</b> %s Łódź"),
                           ("Maréchal Ney, duc d’Elchingen, prince de la Moskowa " * 9, "Maréchal"),
                           ("Elchingen" * 55, "Elchingen")):
            self.write("named.xml", re.sub(r'\b(title|name|general|place|figures)="[^"]*"',
                                           rf"\1={quoteattr(name)}", FORD))
            with self.subTest(part):
                for page in self.sheet("pack", source="named.xml", paper="letter"):
                    self.assertIn(part, page)
                self.assertIn(part, self.words_of_picture(source="named.xml"))

    def test_the_largest_numbers(self):
        setup = edited(FORD, 'weakened="6" routed="9"', 'weakened="19" routed="20"')
        setup = edited(setup, 'turns="14"', 'turns="60"')
        setup = edited(setup, 'width="48" depth="24"', 'width="48" depth="144"')
        text = self.text("pack", source=self.write("large.xml", setup), paper="letter")
        self.assert_says(text, "W19 R20", "60 4:40", "48 × 144 inches")


class Campaign(PaperCase):
    def test_the_battle_gives_the_sheets_in_either_way(self):
        for way in WAYS:
            with self.subTest(way):
                self.muster()
                self.do(f"french fight {way}")
                text = self.text("pack")
                self.assert_says(text, "The Peninsular War The Table", "72 × 48 inches",
                                 "[A] Ney (4) inspiring, leader no. 8", "behind its broken line",
                                 "13 British light cavalry", "The Turn", "British: Labels")
                self.assertIn("State of the Campaign", self.text("status"))

    def test_the_map_has_the_set_up_chosen_on_screen(self):
        self.muster()
        self.do("french fight miniatures", "british done", "french ride a 7 3")
        self.assert_says(self.text("map"), "with one way to set up", " 7, 3 north")
        self.do("french done", "roll 6 1", "french go first", "umpire place 1 40 20 0")
        text = self.text("map")
        self.assert_says(text, "with the armies as they set up", " 7, 3 north")
        self.assertNotIn("broken line", text)

    def test_64_units_a_side(self):
        self.new(setup=small_campaign('<chit troop="french-line" sp="4" count="20"/>',
                                      '<chit troop="british-line" sp="4" count="20"/>',
                                      '<numbers picks="20"/><area name="Plain"/>'))
        self.do("north play attack", "south play attack")
        self.cli("auto", GAME)
        self.do("north fight miniatures-table")
        oob = self.text("oob", paper="letter")
        numbers = re.findall(r"(\d+) [^\d\[]+ W R", oob)
        self.assertEqual(len(set(numbers)), 128)
        self.assertCountEqual(re.findall(r"(\d+) [^\d\[]+ \[[A-Z]\] \w+, W\d", self.text("labels")),
                              numbers)
        self.assertCountEqual(re.findall(r"\[([A-Z])\]", self.text("map").split("Victory.")[0]),
                              set(re.findall(r"\[([A-Z])\]", oob)))
