"""The picture of the miniatures table: each thing is drawn where the rules have it."""

from xml.etree import ElementTree

from support import GAME, CliCase, edited

FIELD = """<miniatures title="The Field">
  <side id="north" name="North"/><side id="south" name="South"/>
  <nation id="blue" name="Blue" colour="#2040c0"/><nation id="red" name="Red" colour="#c02020"/>
  <house>
    <formation id="line" width="4" depth="1"/>
    <formation id="column-of-divisions" width="1" depth="3"/>
    <formation id="square" width="2" depth="2"/>
    <grade id="regular" weakened="4" routed="7"/>
  </house>
  <table width="72" depth="36">
    <hill x="12" y="12" width="12" depth="8" front="east" high="yes"/>
    <hill x="12" y="26" width="12" depth="8" front="east"/>
    <patch kind="wood" x="60" y="8" width="8" depth="6"/>
    <river><point x="44" y="0"/><point x="50" y="18"/><point x="44" y="36"/></river>
  </table>
  <type id="blue" name="Foot" nation="blue"/><type id="red" name="Foot" nation="red"/>
  <army side="north" rating="3" x="26" y="2">
    <formation letter="A" name="Ash" rating="3" x="30" y="4">
      <unit type="blue" x="30" y="10" facing="north"/>
    </formation>
  </army>
  <army side="south" rating="3" x="66" y="30">
    <formation letter="B" name="Birch" rating="3" x="64" y="26">
      <unit type="red" x="60" y="26" facing="west"/>
    </formation>
  </army>
</miniatures>"""

# The plate's margins and the map's border, and pixels to each of their units.
WEST, NORTH, INCH, PIXELS = 36 + 18, 122 + 18, (1100 - 36) / 72, 1.5


def is_blue(red, green, blue):
    return blue > red + 60 and blue > green + 50


def is_water(red, green, blue):
    return blue > red + 15 and green > red + 15


def is_crest(red, green, blue):
    return red < 160 and red > 2 * green


class Picture(CliCase):
    def setUp(self):
        super().setUp()
        self.new(setup=FIELD, game="miniatures")

    def look(self):
        """Gives the colour at a place on the table, in inches."""
        self.picture()
        self.tool("convert", "out.png", "-depth", "8", "out.ppm")
        _, size, _, pixels = (self.folder / "out.ppm").read_bytes().split(b"\n", 3)
        width = int(size.split()[0])

        def colour(x, y):
            at = int((NORTH + (36 - y) * INCH) * PIXELS) * width + int((WEST + x * INCH) * PIXELS)
            return tuple(pixels[3 * at:3 * at + 3])
        return colour

    def test_the_ground(self):
        colour = self.look()
        for y in range(1, 36):
            x = 50 - abs(y - 18) / 3
            self.assertEqual([is_water(*colour(x + aside, y)) for aside in (-1.2, 0, 1.2)],
                             [False, True, False], y)
        # V6: the high hill's crest is at its front, and the low one's at its rear.
        self.assertEqual([is_crest(*colour(x, y)) for y in (12, 26) for x in (9, 15)],
                         [False, True, True, False])

        def darkness(x, y):
            return 765 - sum(sum(colour(x + i / 10, y + j / 10))
                             for i in range(-4, 5) for j in range(-4, 5)) / 81
        plain = darkness(24.5, 20.5)
        for x, y in (6.7, 12), (17.3, 12), (12, 8.7):
            self.assertGreater(darkness(x, y), plain + 60)
        for x, y in (5.3, 12.5), (18.7, 12.5), (12.5, 7.3):
            self.assertLess(darkness(x, y), plain + 40)
        self.assertGreater(darkness(11, 12), darkness(13, 26) + 40)
        self.assertGreater(darkness(60, 8), plain + 150)

    def test_a_unit_has_its_footprint(self):
        def covered():
            colour = self.look()
            return [is_blue(*colour(30 + x, 10 + y))
                    for x, y in ((1.7, -0.1), (2.3, 0), (0.25, 1.1), (-0.85, -0.1), (0.25, 0.2))]
        self.assertEqual(covered()[:4], [True, False, False, True])
        self.do("umpire formation 1 column-of-divisions")
        self.do("umpire place 1 30 10 north")
        self.assertEqual(covered(), [False, False, True, False, True])
        self.do("umpire formation 1 square")
        self.do("umpire place 1 30 10 north")
        self.assertEqual(covered()[4], False)
        self.do("umpire formation 1 line", "umpire place 1 30 20 east")
        self.assertEqual(covered(), [False] * 5)
        self.assertTrue(is_blue(*self.look()(29.9, 21.7)))

    def test_each_mark_shows_in_grey(self):
        def grey():
            self.picture()
            return self.tool("convert", "out.png", "-crop", "140x100+690+750", "-colorspace",
                             "gray", "-threshold", "50%", "-format", "%#", "info:")
        seen = {grey()}
        for count, action in enumerate(("fired 1 yes", "command 1 double", "command 1 out",
                                        "hits 1 2", "hits 1 4"), 2):
            self.do(f"umpire {action}")
            seen.add(grey())
            self.assertEqual(len(seen), count, action)

    def test_the_three_formats(self):
        self.assertEqual(self.picture(), self.picture(source="setup.xml"))
        self.assertEqual(ElementTree.fromstring(self.picture(name="out.svg")).tag,
                         "{http://www.w3.org/2000/svg}svg")
        self.assertRegex(self.words_of_picture(), r"The Field\s+Turn 1 of")

    def test_a_real_table_is_drawn_as_it_was_set_up(self):
        self.new("--option", "play=table", setup=FIELD, game="miniatures")
        before = self.picture()
        self.do("umpire formation 1 square", "umpire hits 1 5", "umpire holder 1 south")
        self.assertTrue(self.picture() == before)
        self.assertIn("The set-up", self.words_of_picture())

    def test_a_campaigns_battle(self):
        for way in "miniatures", "miniatures-table":
            self.muster()
            self.do(f"french fight {way}")
            self.assertRegex(self.words_of_picture(), r"The Peninsular War\s+The set-up")

    def test_vast_woods_and_tiny_hills(self):
        setup = edited(FIELD, 'width="72" depth="36"', 'width="144" depth="144"')
        setup = edited(setup, 'x="60" y="8" width="8" depth="6"',
                       'x="72" y="72" width="144" depth="144"')
        setup = edited(setup, 'width="12" depth="8"', 'width="0.25" depth="0.25"')
        setup = edited(setup, '<point x="50" y="18"/>', '<point x="44" y="0"/>')
        self.new(setup=setup, game="miniatures")
        self.assertIn("The Field", self.words_of_picture(source=GAME))
