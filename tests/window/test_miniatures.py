"""The miniatures game on screen."""
import re
from pathlib import Path

from driver import Window, wait, xdo
from support import DATA, MUSTER, BoardCase, cli, set_speed

# French: 1 a column, 2 cuirassiers, 3 a line. British: 4 and 5 lines, 6 hussars.
SCENARIO = """<miniatures format="1" title="Test Field">
  <side id="french" name="French"/><side id="british" name="British"/>
  <nation id="france" name="France" colour="#27498f"/>
  <nation id="britain" name="Britain" colour="#b3312c"/>
  <terms turns="1"/>
  <table width="48" depth="30"><hill x="42" y="4" width="6" depth="4" holder="french"/></table>
  <type id="foot" name="Foot" nation="france" traits="light"/>
  <type id="heavy" name="Cuirassiers" nation="france" kind="heavy-cavalry"/>
  <type id="line" name="Line" nation="britain"/>
  <type id="light" name="Hussars" nation="britain" kind="light-cavalry"/>
  <army side="french" rating="3" grand-tactical="yes" x="20" y="2" facing="north">
    <formation letter="A" name="Ney" rating="3" x="18" y="6" facing="north">
      <unit type="foot" formation="attack-column" x="12" y="10" facing="north"/>
      <unit type="heavy" x="26" y="8" facing="north"/>
      <unit type="foot" x="17" y="8" facing="north"/>
    </formation>
  </army>
  <army side="british" rating="3" x="20" y="28" facing="south">
    <formation letter="B" name="Hill" rating="3" x="24" y="22" facing="south">
      <unit type="line" x="13" y="17" facing="south"/>
      <unit type="line" x="24" y="17" facing="south"/>
      <unit type="light" x="31" y="18" facing="south"/>
    </formation>
  </army>
</miniatures>"""


def unit(number):
    """The pattern for a unit on the table."""
    return rf"{number} [^,]*, \w+: .*"


def general(letter):
    return rf"\[{letter}\] .*: general"


class TableCase(BoardCase):
    def units(self):
        return {each["number"]: each for side in self.state()["sides"].values()
                for each in side["units"]}

    def pose(self, number):
        place = self.units()[number]["place"]
        return place["x"], place["y"], place["facing"]

    def until_moved(self, number, before):
        return wait(lambda: self.pose(number) if self.pose(number) != before else None,
                    f"unit {number} to move")

    def at(self, window, piece):
        return wait(lambda: window.locate(piece, "button"), piece)

    def inch(self, window, first, second):
        """In pixels, from two units that stand far apart."""
        (left, _), (right, _) = self.at(window, unit(first)), self.at(window, unit(second))
        return (right - left) / (self.pose(second)[0] - self.pose(first)[0])

    def pull(self, window, start, right, up):
        """Begins a drag, and leaves the button down."""
        x, y = start
        xdo("mousemove", "--window", window.xid, round(x), round(y), "sleep", 0.2, "mousedown", 1)
        for share in (0.5, 1):
            xdo("sleep", 0.1, "mousemove", "--window", window.xid, round(x + share * right),
                round(y - share * up))

    def drop(self):
        xdo("sleep", 0.1, "mouseup", 1)

    def lit(self, window, effect):
        return {int(node.name.split()[0]) for node in window.matches(unit(r"\d+"), "button")
                if node.description == effect}

    def assert_lit(self, window, effect, numbers):
        wait(lambda: self.lit(window, effect) == set(numbers), f"{effect}: {numbers}")

    def ask(self, window, step):
        """Waits until the window asks that step's question."""
        pending = self.until_step(step)["pending"]
        window.find(re.escape(pending["prompt"]), "label")
        return pending

    def answer(self, window, step, *keys):
        self.ask(window, step)
        before = self.game.stat().st_mtime_ns
        window.key(*keys)
        wait(lambda: self.game.stat().st_mtime_ns != before, f"an answer to {step}")

    def roll(self, window, step, faces):
        self.answer(window, step, *faces, "Return")

    def pass_until(self, window, step):
        """Ends each step on the way there, and rolls threes."""
        while (pending := self.state()["pending"])["step"] != step:
            keys = [*"3" * pending["dice"], "Return"] if pending["dice"] else ["e"]
            self.answer(window, pending["step"], *keys)
        self.ask(window, step)

    def field(self, *actions):
        """With typed dice, and two people at the screen. The French are to declare charges."""
        scenario = self.folder / "field.xml"
        scenario.write_text(SCENARIO)
        cli("new", "miniatures", self.game, "--setup", scenario, "--dice", "table")
        cli("do", self.game, "roll 6 1", "french go first", *actions)
        return self.game


class FromTheStart(TableCase):
    def choose(self, window, row, *keys):
        window.click(row, "combo box")
        window.key(*keys, "Return")

    def first_save(self):
        return wait(lambda: next(DATA.glob("games/*.bivouac"), None), "the first save")

    def test_a_turn_of_valmy(self):
        with Window(size=(1280, 900)) as window:
            window.click("Miniatures")
            self.choose(window, "Allies", "Up", "Up")
            window.gone("Computer: recruit")
            self.choose(window, "Dice and draws", "Down")
            window.find("Real ones, typed in")
            window.click("Start the Battle")
            self.game = self.first_save()
            self.roll(window, "initiative", "16")
            window.click("Move First")
            self.until_logged("Side A: Allies")
            self.pass_until(window, "move")
            inch = self.inch(window, 38, 25)

            # The hussars are in the way, 2.75 inches ahead.
            self.pull(window, self.at(window, unit(40)), 4 * inch, 0)
            window.find(r".*29.*\(Rule M1\.6\)", "label")
            self.drop()
            x, y, facing = self.until_moved(40, (12, 11.5, 90))
            self.assertAlmostEqual(x, 14.75, delta=0.1)
            self.assertEqual((y, facing), (11.5, 90))

            # The handle is 26 pixels ahead of the front.
            window.click(unit(42))
            window.find("It has 12″ to move")
            x, y = self.at(window, unit(42))
            stalk = 0.75 * inch + 26
            self.pull(window, (x + stalk, y), 80 - stalk, -80)
            self.drop()
            self.assertEqual(self.until_moved(42, (7, 13.5, 90))[2], 135)

            window.click(general("J"))
            window.click("Grand Tactical Move")
            self.roll(window, "grand-move-roll", "1")
            window.click(r"Advance 3\.5″")
            self.until_logged("advanced 3.5″ as a body")
            self.assertEqual([self.pose(38), self.pose(39)], [(10.5, 26, 90), (10.5, 30, 90)])

            self.pass_until(window, "firing")
            window.click(unit(36))
            window.point(unit(7))
            window.find("Fire at 11″: 3 dice, hitting on 5\\+")
            window.click(unit(7))
            self.roll(window, "shot", "652")
            self.pass_until(window, "initiative")
            window.find("Turn 2 of 12, 12:30")
            self.assertEqual(window.quit(), 0)

        with Window(self.game) as window:
            window.find("7 Battery, French: 2 of 9 hits", "button")
            self.ask(window, "initiative")

    def test_beside_a_real_table_both_sides_are_people(self):
        with Window() as window:
            window.click("Miniatures")
            window.find("Computer: recruit")
            window.click(".*: On my table.*")
            window.gone("Computer: recruit")
            window.click("Set-up: The Ridge.*")
            window.find("Spain, 1810.*")
            window.click("Start the Battle")
            self.game = self.first_save()
            self.assertEqual(self.state()["field"]["play"], "table")
            self.assertEqual(self.state()["field"]["turns"], 8)
            self.assertNotIn("recruit", self.game.read_text())


class Orders(TableCase):
    def test_two_charges_and_their_close_combats(self):
        with Window(self.field()) as window:
            self.assert_lit(window, "Can be picked", [1, 2])
            window.click(unit(2))
            self.assert_lit(window, "Can be chosen", [5, 6])
            window.point(unit(4))
            window.find(r".*\(Rule M[\d.]+\)", "label")
            self.assert_named(window)
            window.point(unit(5))
            window.find(r"It fires 4 dice, hitting on 4\+: 6% to stop the charge")
            window.find("4 dice; half dice against charging cavalry")
            window.find("Unit 2 wins the first round 84%, and loses it 3%")
            window.click(unit(5))
            self.until_logged("2 Cuirassiers declared a charge")
            self.assert_lit(window, "Can be picked", [1])
            self.answer(window, "declare", "n", "Return")

            # A support is named, and then moved into range.
            self.answer(window, "support", "n", "Return")
            window.click(unit(3))
            window.click("Advance")
            self.assertEqual(self.until_moved(3, (17, 8, 0)), (17, 14, 0))
            window.click(r"Form square on 4\+: 5 Line")
            self.roll(window, "square-roll", "1")
            self.pass_until(window, "shot")
            for faces in "11", "1111", "1111", "1111":
                self.roll(window, "shot", faces)
            self.assertIn("3 Foot fired at 4 Line", self.log())

            self.pass_until(window, "close-combats")
            window.click("2 Cuirassiers against 5 Line")
            self.roll(window, "round", "3456")
            self.roll(window, "round", "14")
            self.until_logged("French won the combat, with 4 hits to 1")
            window.find("5 Line, British: line, 4 of 7 hits, weakened.*", "button")

    def test_a_formation_moves_and_comes_back_as_one(self):
        with Window(self.field("french done")) as window:
            before = [self.pose(number) for number in (1, 2, 3)]
            self.answer(window, "move", "n", "b", "Up", "Up", "Return")
            self.assertEqual([self.pose(number) for number in (1, 2, 3)],
                             [(x, y + 2, facing) for x, y, facing in before])
            window.find("3 units are picked")
            window.key("ctrl+z")
            self.until(lambda state: "moved" not in self.log())
            self.assertEqual([self.pose(number) for number in (1, 2, 3)], before)

            window.key("Escape")
            x, y = self.at(window, unit(2))
            self.pull(window, (x + 90, y + 40), -120, 60)
            self.drop()
            self.assert_lit(window, "Picked", [2])
            window.click(unit(3))
            window.click("Square")
            self.until_logged("3 Foot went into square")
            window.click(unit(1))
            window.click("Skirmish order")
            self.assertFalse(window.is_enabled("Narrower"))
            window.click("Wider")
            self.until_logged("1 Foot took a frontage of 9″")
            self.pass_until(window, "attach")
            window.click(general("A"))
            window.click(unit(3))
            self.until_logged("joined 3 Foot")

    def test_each_kind_of_grand_tactical_move(self):
        game = self.field("umpire rating a 6", "french done", "umpire place 1 12 3 0",
                          "umpire place 2 23 5 0", "umpire place 3 17 5 0",
                          "french grand-move 3", "roll 6")
        with Window(game) as window:
            window.click(unit(3))
            window.find("Column of divisions")
            self.answer(window, "grand-move", "Right", "Return")
            self.assertEqual(self.pose(3), (17, 5, 15))
            self.pull(window, self.at(window, unit(2)), 0, -self.inch(window, 1, 6))
            self.drop()
            self.assertEqual(self.until_moved(2, (23, 5, 0))[2], 0)
            window.click("Turn to Match")
            self.until(lambda state: self.pose(2)[2] == 15)
            window.key("Escape")
            window.click("Turn All Columns")
            self.until(lambda state: self.pose(1)[2] == 15)
            window.click("All in line")
            self.until_logged("1 Foot went into line")
            window.click(unit(2))
            window.click("Dress on This Unit")
            window.find(".* has 1 grand tactical move left")
            window.key("Escape")
            window.click("Ordinary Moves")
            self.assert_lit(window, "Can be picked", [1, 2, 3])
            self.ask(window, "move")


class TheComputer(TableCase):
    def test_it_can_be_watched_with_animations_on(self):
        settings = Path.home() / ".config/gtk-4.0/settings.ini"
        self.addCleanup(settings.write_text, settings.read_text())
        settings.write_text(settings.read_text().replace("animations=false", "animations=true"))
        set_speed("normal")
        cli("new", "miniatures", self.game, "--setup", "ridge", "--seed", 3,
            "--player", "french=recruit", "--player", "british=recruit")
        with Window(self.game) as window:
            window.find("Skip")
            window.key("k", "Escape")
            window.find("Go On")
            self.assertLess(self.state()["field"]["turn"], 3)
            before = self.log()
            window.click("Go On")
            wait(lambda: self.log() != before, "the battle to go on")

    def test_it_leaves_a_real_table_to_the_people_there(self):
        self.new(*MUSTER)
        cli("set", self.game, "--player", "british=recruit")
        with Window(self.game) as window:
            window.find("Fight on Screen")
            window.press("Miniatures Rules")
            window.press("Miniatures on My Table, with an Umpire")
            window.find("British to set up .*", "label")
            self.assertEqual(self.state()["pending"]["sides"], ["british"])

    def test_a_campaign_battle_from_deployment_and_back(self):
        self.new(*MUSTER)
        cli("set", self.game, "--dice", "program", "--player", "british=recruit")
        with Window(self.game) as window:
            window.find("Fight on Screen")
            window.press("Miniatures Rules")
            window.press("Miniatures on Screen")
            window.find("French to set up within 12″ of the south edge")
            self.pull(window, self.at(window, unit(7)), 0, 400)
            window.find("Set up within 12″ of your own edge.*")
            self.drop()
            window.click("Ready")
            self.until_logged("French finished setting up")
            window.find("End Movement|Move First|End Charges")
            window.press("For Me")
            window.press("Finish the Battle for Me…")
            window.answer("Finish It")
            window.find(r"French, Routed: \d")
            window.click("Watch the Battle")
            window.click("Close the Replay")
            window.click("Back to the Campaign")
            window.find("Force pool")
        self.assertNotIn("field", self.state())
        self.assertRegex(self.log(), "The sun set|broke, with")
