"""Beside a real table: the map and the panel."""
import shutil
from pathlib import Path

from driver import Window, wait
from support import MUSTER, WindowCase

OLD_SAVE = Path(__file__).parent.parent / "old-saves/format-1/battle-form.bivouac"


class Table(WindowCase):
    def at_table(self, *actions):
        return Window(self.new(*MUSTER, "french fight table", *actions), size=(1024, 700))

    def assert_lists(self, window, terrain):
        window.find(f"{len(terrain['hill'])} × Hill")
        window.find(", ".join(sorted(terrain["hill"])))

    def test_the_map_is_listed_drawn_again_and_enlarged(self):
        with self.at_table() as window:
            first = self.state()["map"]
            self.assert_lists(window, first)
            window.click("Draw a New Map")
            self.assert_lists(window, self.until(lambda state: state["map"] != first)["map"])
            window.key("ctrl+z")
            self.assert_lists(window, first)
            window.click("Enlarge the Map")
            window.find("The map, enlarged")
            window.focus("^The Battlefield$")
            self.assert_named(window)
            window.key("Escape")
            window.gone("The map, enlarged")

    def test_a_saved_map_is_chosen_put_away_and_read_from_a_file(self):
        ridge = self.folder / "ridge.xml"
        ridge.write_text('<battle title="Ridge"><map hill="c7 d7"/></battle>')
        with Window(self.new(*MUSTER), size=(1024, 700)) as window:
            window.click("Use a Saved Map…")
            window.press("The Heights of Roliça")
            self.until(lambda state: "saved_map" in state["battle"])
            window.focus("^Bivouac$")
            window.click("Put Away")
            self.until_logged("The saved map was put away.")
            window.click("Fight on My Table")
            window.click("Use a Saved Map…")
            window.press("From a File…")
            window.choose_file("Choose a Scenario File", ridge)
            self.assert_lists(window, {"hill": ["c7", "d7"]})
        self.assertEqual(self.state()["map"]["hill"], ["c7", "d7"])

    def test_an_old_game_can_draw_a_map(self):
        shutil.copyfile(OLD_SAVE, self.game)
        with Window(self.game) as window:
            window.click("Page: Map")
            window.find("No map has been drawn")
            self.assert_named(window)
            window.click("Draw a New Map")
            self.assert_lists(window, self.until(lambda state: state["map"])["map"])

    def test_a_skirmish_has_a_map(self):
        self.new("french play observe", "british play defend", "roll 6", "roll 6", "roll 1",
                 "french fight table")
        with Window(self.game, size=(1024, 700)) as window:
            first = self.state()["map"]
            window.click("Page: Map")
            window.find(r"British has the west \(left\) edge, and French the east\.")
            window.click("Draw a New Map")
            self.assert_lists(window, self.until(lambda state: state["map"] != first)["map"])
            window.find("3 × Camp")
            window.click("Page: Forces and Result")
            window.find("Charges laid by British")
            self.assertEqual(window.size(), (1024, 700))

    def test_cards_and_hand_limits(self):
        with self.at_table() as window:
            window.click("Go to the Table")
            window.click("A Card Was Drawn")
            window.find("Cards left: 19")
            window.key("d", "d", "d", "b")
            window.find("Cards left: 17")
            window.find("Hand limit of French: 3")
            window.click("Leader 8, Ney, was killed")
            window.find("Hand limit of French: 2")
            self.assertEqual(window.size(), (1024, 700))
        self.assertEqual(self.state()["form"]["casualties"]["8"], 1)
        with Window(self.game) as window:
            window.find("Cards left: 17")

    def test_set_up_with_real_dice(self):
        with self.at_table() as window:
            window.click("Page: Table")
            window.click("Roll for the Baseline")
            window.find("Real dice")
            window.key("2", "5", "Return")
            window.find("Baseline: French rolled 2, and British rolled 5.")
            window.find("British won the choice. French to move first.")
            window.key("Return")
            window.find("Real dice")
            window.key("6", "3", "Return")
            window.click("British to place")
            window.find("Placed: French 0 of 8, British 3 of 5.")
            self.assertEqual(window.size(), (1024, 700))

    def test_a_rout_fills_in_the_form(self):
        with self.at_table("british casualties 9 2", "french draw-card") as window:
            window.click("French Took an Objective")
            window.find("British to roll 2 dice: the army routs on 10 or more")
            window.key("5", "5", "Return")
            window.find(r"British rolled 5 \+ 5 = 10, where 10 or more routs: they broke.")
            wait(lambda: not window.is_enabled("French Took an Objective"), "the battle to end")
            window.click("Fill In the Result")
            window.click("Record the Result")
            self.until_logged("French captured 1 objective.")
        self.assertEqual(self.side("french")["victories"], 1)
