"""The miniatures game from the command line: both ways of playing, its files and its trials."""

import json

from support import CLI, GAME, ROOT, CliCase

RIDGE = (ROOT / "data/miniatures/ridge.xml").read_text(encoding="utf-8")


class Miniatures(CliCase):
    def unit(self, number):
        sides = self.show()["field"]["sides"].values()
        return next(unit for side in sides for unit in side["units"] if unit["number"] == number)

    def test_valmy_is_the_default(self):
        self.assertIn("miniatures: valmy ridge", self.cli("games").splitlines())
        self.new("--dice", "table", game="miniatures")
        state = self.show()
        self.assertEqual({name: (len(side["units"]), side["break_point"], side["hills"])
                          for name, side in state["sides"].items()},
                         {"french": (25, 12.5, 4), "allies": (26, 13, 2)})
        self.assertEqual(state["sides"], state["field"]["sides"])
        self.assertIn("[H] Hohenlohe (4)", self.cli("show", GAME))

    def test_a_move_and_a_grand_tactical_move(self):
        self.new("--dice", "table", game="miniatures")
        self.do("roll 1 6", "allies go first", "roll 3")
        if self.show()["pending"]["step"] == "declare":
            self.do("allies done")
        start = self.unit(38)["place"]
        self.fails(1, "(Rule M1.2)", "do", GAME, f"allies move 38 {start['x'] - 3.5} 26 east")
        self.fails(1, "is no facing", "do", GAME, "allies move 38 8 26 sideways")
        self.fails(1, "There is no unit “99”", "do", GAME, "allies move 99 8 26 90")
        self.do("allies grand-move 38", "roll 1", 'allies advance 1,5"')
        self.assertEqual([self.unit(number)["place"]["x"] for number in (38, 39)],
                         [start["x"] + 1.5] * 2)
        self.cli("undo", GAME)
        self.assertEqual(self.unit(38)["place"]["x"], start["x"])

    def test_a_table_warns_and_goes_on(self):
        self.new("--setup", "ridge", "--option", "play=table", "--dice", "table", game="miniatures")
        self.do("roll 6 2", "french go first", "roll 3", "french skip", "roll 4",
                "french fire 4 8", "roll 6 6 1")
        self.assertEqual((self.unit(8)["hits_to_come"], self.unit(8)["place"]), (2, None))
        done = self.run_program(CLI, "do", GAME, "french fire 4 8")
        self.assertEqual(done.returncode, 0)
        self.assertIn("already fired", done.stdout + done.stderr)
        self.assertIn("overruled", self.cli("log", GAME))

    def test_the_computer_does_not_play_at_a_table(self):
        self.new("--setup", "ridge", "--option", "play=table", game="miniatures")
        self.assertIn("cannot see a real table", self.cli("auto", GAME))
        self.fails(1, "cannot see a real table", "forecast", GAME)
        self.fails(2, "real table", "balance", "miniatures", "--option", "play=table")
        self.fails(2, "real table", "simulate", "miniatures", "--option", "play=table",
                   "--games", "1", "--players", "random,random")
        self.assertTrue(self.play_to_the_end()["over"])

    def test_trials(self):
        self.new("--setup", "ridge", game="miniatures")
        forecast = json.loads(self.cli("forecast", GAME, "--games", "4", "--json"))
        self.assertEqual((forecast["scale"], forecast["games"]), ("units", 4))
        self.assertTrue(any(side["lost"]["infantry"] for side in forecast["sides"].values()))
        balance = json.loads(self.cli("balance", "miniatures", "--setup", "ridge", "--games", "4",
                                      "--json"))
        endings = balance["battles"]["endings"]
        self.assertEqual((set(endings), sum(end["count"] for end in endings.values())),
                         ({"rout", "hills", "draw"}, 4))

    def test_a_campaign_battle(self):
        self.muster()
        self.cli("set", GAME, "--dice", "program")
        numbers = {unit["number"] for side in self.show()["battle"]["sides"].values()
                   for unit in side["units"] if unit["arm"] != "leader"}
        self.do("french fight miniatures")
        state = self.show()
        self.assertIn("supply", state["sides"]["french"])
        self.assertEqual({unit["number"] for side in state["field"]["sides"].values()
                          for unit in side["units"]}, numbers)
        self.assertEqual(json.loads(self.cli("forecast", GAME, "--games", "1", "--json"))["scale"],
                         "figures")
        self.cli("auto", GAME)
        self.assertEqual(self.show()["turn"], 2)
        self.cli("print", GAME, "chronicle", "-o", "story.pdf")
        self.assertIn("figures lost", self.tool("pdftotext", "story.pdf", "-"))

    def test_the_committed_schema_is_current(self):
        schema = ROOT / "data/miniatures.rng"
        self.assertEqual(schema.read_text(encoding="utf-8"), self.cli("schema", "miniatures"))
        for path in sorted((ROOT / "data/miniatures").glob("*.xml")):
            self.tool("sh", "-c", 'xmllint --noout --relaxng "$0" "$1" 2>&1', schema, path)

    def test_bad_scenarios(self):
        for old, new, cause in [
                ('<table width="48"', '<table width="12"', "at least 24 inches"),
                ('<table width="48"', '<table width="4 ft"', "not a number of inches"),
                ('"Valdeluna" x="', '"Valdeluna" x="1', "off the table"),
                ('letter="B"', 'letter="A"', "a letter of its own"),
                ('letter="B"', 'letter="BB"', "a letter of its own"),
                ('letter="B"', 'letter="B" arrives="50"', "after the last turn"),
                ("<terms ", '<terms linear-drill="yes" ', "cannot be in attack column"),
                ("<terms ", '<terms hills-to-win="1" ', "more than half"),
                ('kind="foot-battery"', 'kind="foot-battery" traits="screen"', "Only infantry"),
                ('<unit type="chasseurs"', '<unit type="lancers"', "no troop type “lancers”"),
                ("<terms ", '<house><grade id="regular" routed="4"/></house><terms ', "fewer hits"),
                ("<terms ", '<house><weapon id="guns" long="9"/></house><terms ', "short range"),
                ("<river", "<road><point x='1' y='1'/></road><river", "at least two points"),
                ("<terms ", '<house><formation id="line" move="0"/></house><terms ', "from 0.25")]:
            with self.subTest(new):
                self.assertIn(old, RIDGE)
                name = self.write("bad.xml", RIDGE.replace(old, new, 1))
                self.assertRegex(self.fails(1, cause, "check", name), r"bad.xml: Line \d+")

    def test_a_damaged_save(self):
        self.new("--setup", "ridge", game="miniatures")
        sound = self.game.read_text(encoding="utf-8")
        for old, new in [('role="idle"', 'role="engaged"'), ('kind="sides"', 'kind="shot"'),
                         ('formation="attack-column" frontage', 'formation="deep" frontage')]:
            with self.subTest(new):
                self.assertIn(old, sound)
                self.write(GAME, sound.replace(old, new, 1))
                self.fails(1, "cannot be", "show", GAME)
