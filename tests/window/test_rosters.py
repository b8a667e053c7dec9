"""Importing a roster that needs help, and exporting the pools of the game made from it."""
from pathlib import Path

from driver import Window, wait, walk
from support import WindowCase, cli

ROSTER = Path(__file__).resolve().parents[1] / "rosters/club-night.csv"


def choose(window, name, steps):
    button = next(node for node in walk(window.find(name, "combo box"))
                  if "button" in node.getRoleName())
    button.queryAction().doAction(0)
    wait(lambda: window.count_windows() > 2, "the list to open")
    window.key(*["Down"] * steps, "Return")
    wait(lambda: window.count_windows() == 2, "the list to close")


class Rosters(WindowCase):
    def test_from_a_spreadsheet_and_back(self):
        with Window(ROSTER, size=(1024, 700)) as window:
            window.focus("Import a Roster")
            self.assert_named(window)
            window.find("The column “Bases” holds numbers.*")
            self.assertFalse(window.is_enabled("Import"))
            choose(window, "Column “Bases”", 5)
            window.find("3 rows cannot be read.*")
            window.find("10 SP, 1 leader, 43 points")
            choose(window, "Read “Chasseurs” .*", 7)
            window.find("12 SP, 1 leader, 49 points")
            choose(window, "Read “Italy” as", 1)
            window.find("14 SP, 1 leader, 57 points")
            window.find("Artillery is never in a pool.*")
            window.find("95th <Rifles> & friends")
            window.click("Import Without 1 Row")

            window.gone("Import a Roster")
            window.focus("^Bivouac$")
            window.press("Play…")
            window.press("Start the Campaign")
            window.find("For .* eyes only")
            window.press("Main Menu")
            window.find("Export the Roster…").queryAction().doAction(0)
            window.choose_file("Export the Roster", self.folder / "pools")
            wait((self.folder / "pools.csv").exists, "the roster to be written")
        self.assertEqual(cli("army", self.folder / "pools.csv"),
                         "French: 14 SP, 1 leader, 57 points\nAllies: 12 SP, 1 leader, 54 points\n")
