"""A campaign's battle on a saved map, and a map with no troops."""

from support import GAME, SCENARIO, SKIRMISH, CliCase, edited

RIDGE = """<battle title="The Ridge">
  <map hill="c7 d7" town="g7"><works facing="west" hexes="d7"/></map>
</battle>"""
WALL = edited(RIDGE, "<map", '<map rugged="a5 b5 c5 d5 e5 f5 g5 h5 i5 j5 k5 l5 m5"')


class SavedMaps(CliCase):
    def use(self, content=RIDGE):
        told = self.cli("map", GAME, self.write("map.xml", content))
        (self.folder / "map.xml").unlink()
        return told

    def test_every_way_of_fighting_has_the_map(self):
        for way in ("screen", "table"):
            self.muster()
            self.assertIn("A saved map was chosen for the battle: 3 hexes of terrain.", self.use())
            self.do(f"french fight {way}")
            state = self.show()
            found = state["map"] if way == "table" else state["field"]["map"]
            self.assertEqual((found["hill"], found["works"]["west"]), (["c7", "d7"], ["d7"]))
            self.assertIn("valid", self.cli("check", GAME))

    def test_it_shows_prints_and_is_undone(self):
        self.muster()
        before = self.game.read_bytes()
        self.use()
        self.assertEqual(self.show()["battle"]["saved_map"]["town"], ["g7"])
        self.assertIn("Saved map: 3 hexes of terrain", self.cli("show", GAME))
        self.assertIn("Lay out the saved map", self.pages()[0])
        self.assertRegex(self.pages()[-1], "Hill 2 c7, d7")
        self.do("french fight table")
        self.assertEqual(sum("Hill 2 c7, d7" in page for page in self.pages()), 1)
        self.cli("undo", GAME)
        self.cli("undo", GAME)
        self.assertEqual(self.game.read_bytes(), before)

    def test_it_adds_no_action_to_choose_from(self):
        self.muster()
        before = self.actions()
        self.use()
        self.assertEqual(self.actions(), before)

    def test_a_scenario_lends_its_map(self):
        self.muster()
        for name in ("rolica", "talavera", "barrosa", self.write("mill.xml", SCENARIO)):
            self.assertIn("A saved map was chosen", self.cli("map", GAME, name))

    def test_an_open_form_takes_one(self):
        self.muster()
        self.do("french fight table")
        self.use()
        self.assertEqual(self.show()["map"]["town"], ["g7"])

    def test_refusals(self):
        self.new()
        self.fails(1, "when the armies are ready", "map", GAME, "rolica")
        self.muster()
        self.fails(1, "no way across", "map", GAME, self.write("wall.xml", WALL))
        self.fails(1, "no map to use", "map", GAME, "standard")
        self.fails(1, "no such file", "map", GAME, "missing.xml")
        self.fails(1, "should begin with <battle>", "map", GAME, self.write("s.xml", SKIRMISH))
        self.fails(1, "Line 2", "map", GAME, self.write("bad.xml", edited(RIDGE, "g7", "c7")))
        self.fails(2, "map FILE", "map", GAME)

    def test_a_save_with_an_unfit_map_is_refused(self):
        self.muster()
        self.use()
        text = self.game.read_text(encoding="utf-8")
        self.write(GAME, edited(text, 'rugged=""', 'rugged="a9 b9 c9 d9 e9"'))
        self.fails(1, "does not fit", "show", GAME)


class MapAlone(CliCase):
    def test_it_is_checked_drawn_and_printed(self):
        name = self.write("ridge.xml", RIDGE)
        self.assertEqual(self.cli("check", name), "ridge.xml is valid: the map “The Ridge”.\n")
        self.assertIn("3 hexes of terrain", self.words_of_picture(source=name))
        self.cli("print", name, "map", "-o", "map.pdf")
        self.assertIn("c7, d7", self.tool("pdftotext", "map.pdf", "-"))

    def test_an_unfit_one_is_noted(self):
        self.assertIn("Note: There is no way across", self.cli("check", self.write("w.xml", WALL)))

    def test_it_cannot_be_played(self):
        self.fails(1, "two sides", "new", "battle", GAME, "--setup", self.write("r.xml", RIDGE))
