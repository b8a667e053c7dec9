"""The miniatures game beside a real table. In Valmy, units 1 to 25 are French."""
import pyatspi
from driver import Window, has_state, wait
from support import DATA, MUSTER, WindowCase, cli

DECLARING = ["roll 6 1", "french go first", "roll 3 3"]
FIRING = [*DECLARING, "french skip", "roll 3"]


class Umpire(WindowCase):
    def valmy(self, *actions, dice="table"):
        cli("new", "miniatures", self.game, "--seed", 7, "--dice", dice, "--option", "play=table")
        if actions:
            cli("do", self.game, *actions)
        return self.open()

    def open(self):
        window = Window(self.game, size=(1024, 700))
        self.addCleanup(window.process.kill)
        self.entry = window.find("Entry line")
        return window

    def keys(self, window, text):
        """Types without a pause, with ⏎ for Return."""
        wait(lambda: has_state(self.entry, pyatspi.STATE_FOCUSED), "the entry line's focus")
        window.type(text.replace("⏎", "\r"))

    def test_a_whole_turn_by_keyboard_with_real_dice(self):
        with self.valmy() as window:
            self.keys(window, "6 1⏎⏎51⏎6 27")
            window.find("6 Heavy cavalry charges 27 Musketeers")
            window.find("Now: Declare")
            # The charge is met by a failed square and a wild volley.
            self.keys(window, "⏎⏎⏎27⏎2⏎1111⏎")
            self.until_step("move")
            self.assertIn("6 Heavy cavalry closed with 27 Musketeers.", self.log())
            self.keys(window, "3q⏎.3⏎")
            self.until_step("firing")

            volley = "4 32lc⏎"
            self.assertLessEqual(len(volley), 7)
            self.keys(window, volley[:-1])
            window.find("4 Line infantry fires at 32 Musketeers: long range, cover")
            window.find("4 dice; long range; one worse for cover")
            window.find("a hit 52%, weakens 2%")
            self.keys(window, volley[-1])
            window.find("Throw 4 dice, and type them.")
            window.find("4 dice, hitting on 6\\+")
            self.keys(window, "6 6 5 1⏎7 32⏎456⏎7 32⏎")
            window.find("Unit 7 has already fired .*Rule M2.3.* Enter again overrules this.")
            self.assertNotIn("overruled", self.log())
            self.keys(window, "⏎411⏎6 33⏎")
            self.until_logged("French overruled the umpire’s warning.")

            # A refusal keeps the line, so that it can be mended.
            window.find(".*Unit 6 .*", "label")
            window.key("Home", "Delete", "5", "End")
            window.find("5 National Guard fires at 33 Musketeers")
            window.key("Escape")
            self.keys(window, "⏎33 34⏎")
            self.until_logged("The rout gave a hit to 33 Musketeers, 34 Musketeers.")
            window.find("32 Musketeers: routed.*")

            self.keys(window, "3345⏎12⏎45⏎1⏎")
            self.until_step("attach")
            self.assertIn("27 Musketeers rolled 4 and 5, and fell back 9″.", self.log())
            window.find("Allies: Lost 1½, breaks at 13")
            self.keys(window, "h5⏎.")
            self.until_step("initiative")
            window.find("Turn 2 of 12, 12:30")
            window.find(r"Gizaucourt heights \(hill 5\): French")

    def test_volleys_need_no_pause_and_can_be_undone(self):
        with self.valmy(*FIRING) as window:
            self.keys(window, "")
            window.key("ctrl+r")
            self.keys(window, "3 27⏎4 32l⏎27 3f⏎33 4⏎")
            self.until_logged("33 Musketeers fired")
            self.assertEqual(self.log().count(" fired at "), 4)
            window.key("alt+1")
            self.until_logged("Mont Yvron (hill 1) is now held by Allies.")
            window.key("ctrl+z")
            window.find(r"Mont Yvron \(hill 1\): French")

    def test_by_pointer(self):
        with self.valmy(*DECLARING) as window:
            window.click("Pass the Phase")
            window.click("Die: 3")
            window.click("Enter")
            self.until_step("firing")
            window.click("7 Battery: .*")
            window.click("27 Musketeers: .*")
            window.click("l: long range")
            window.click("Fire")
            for face in 6, 4, 5:
                window.click(f"Die: {face}")
            window.click("Enter")
            self.until_logged("Needing 5+, it rolled 6 4 5: 2 hits.")
            window.find("2 hits")
            window.click(r"La Lune \(hill 3\): Allies")
            self.until_logged("La Lune (hill 3) is now held by neither side.")
            window.click("Next Step")
            self.until_step("attach")
            # No click has taken the keyboard away.
            self.keys(window, "3⏎")
            self.until_logged("[B] Chartres joined 3 Line infantry.")

    def test_a_turn_goes_on_after_a_reload(self):
        with self.valmy(*FIRING) as window:
            self.keys(window, "3 27⏎6611⏎4 27l⏎")
            self.until(lambda state: state["pending"]["prompt"].startswith("4 Line infantry"))
        with self.open() as window:
            window.find("3 Line infantry: .*fired.*")
            window.find("4 dice, hitting on 5\\+")
            self.keys(window, "5411⏎⏎")
            self.until_logged("27 Musketeers is weakened, with 3 hits.")

    def test_corrections(self):
        with self.valmy(*FIRING) as window:
            self.keys(window, "")
            window.key("ctrl+u")
            window.focus("Corrections")
            self.assert_named(window)
            window.click("Hits", "spin button", shift=-40)
            window.key("ctrl+a", "5")
            window.click("Has fired", "check")
            window.click("Turn", "spin button", shift=-40)
            window.key("ctrl+a", "4")
            window.click("Apply")
            self.until_logged("The umpire set the hits of 1 Light infantry to 5.")
            self.assertEqual(self.log().count("The umpire"), 3)
            window.focus("^Bivouac$")
            window.find("1 Light infantry: .*5 of 7 hits.*fired.*")
            window.find("Turn 4 of 12, 13:30")
            self.keys(window, ".")
            self.until_step("attach")

    def test_house_numbers_are_saved_and_played(self):
        scenario = self.folder / "mine.xml"
        with self.valmy(*FIRING) as window:
            window.click("House Numbers")
            window.focus("^House Numbers$")
            self.assert_named(window)
            self.assertEqual(window.names("source: .*"), ["source: 3", "source: 2"])
            window.click("Line: Fire dice", "text")
            window.key("ctrl+a", "7", "7")
            window.click("Save as a Scenario…")
            window.find(".*77.*", "label")
            window.key("ctrl+a", "7")
            window.click("Save as a Scenario…")
            window.choose_file("Save As", scenario)
            window.focus("^House Numbers$")
            window.click("New Game from It")
            window.gone("House Numbers", "frame")
            window.focus("^Bivouac$")
            window.click("Start the Battle")
            self.entry = window.find("Entry line")
            self.keys(window, "⏎.3 27")
            window.find("7 dice, hitting on 4\\+")
        self.assertEqual(len(list(DATA.glob("games/*.bivouac"))), 1)
        cli("do", self.game, "french fire 3 27")
        self.assertIn("4 dice", self.state()["pending"]["prompt"])

    def test_a_campaign_battle_ends_with_its_cost(self):
        self.new(*MUSTER, "french fight miniatures-table")
        with self.open() as window:
            window.find("The table’s map")
            self.keys(window, "⏎⏎61⏎⏎1⏎.")
            self.keys(window, "1 9⏎66666⏎2 9⏎66666⏎3 10⏎66666⏎4 10⏎66666⏎5 11⏎66666⏎⏎⏎⏎.")
            window.find("Victory: French")
            window.find("15 figures of infantry: 1 SP")
            window.key("Return")
            window.click("House Numbers")
            window.focus("^House Numbers$")
            window.find("Line: Move: 6", "label")
            window.key("Escape")
            window.gone("House Numbers", "frame")
            window.focus("^Bivouac$")
            window.click("Back to the Campaign")
            window.find("British routed, and French won the battle.")
            window.find("Real dice")
            self.assertEqual(window.names(".* fired at .*"), [])
