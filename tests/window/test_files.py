"""Saving, opening and exporting, bad files, and names that look like something else."""
import shutil
from pathlib import Path

from driver import Window, wait
from support import DATA, MUSTER, WindowCase, cli

PENINSULAR = Path(__file__).resolve().parents[2] / "data/campaigns/peninsular.xml"


class Files(WindowCase):
    def test_save_as_moves_play_to_the_new_file(self):
        old = self.new(*MUSTER)
        before = old.read_bytes()
        self.game = self.folder / "club night.bivouac"
        with Window(old) as window:
            window.find("Fight on My Table")
            window.key("ctrl+shift+s")
            window.choose_file("Save the Game As", self.game.with_suffix(""))
            window.click("Fight on My Table")
            self.until_step("battle-form")
            window.click("Back to the Start")
            window.find("club night")
        self.assertEqual(old.read_bytes(), before)

    def test_a_damaged_file_leaves_the_open_game_alone(self):
        damaged = self.folder / "damaged.bivouac"
        half = self.new(*MUSTER).read_bytes()[:9000]
        damaged.write_bytes(half)
        with Window(self.game) as window:
            window.find("Fight on My Table")
            window.key("ctrl+o")
            window.choose_file("Open a Game", damaged)
            window.find(r".*damaged\.bivouac: Line \d+: The XML is damaged or cut short.*")
            window.answer("Close")
            window.click("Fight on My Table")
            self.until_step("battle-form")
        self.assertEqual(damaged.read_bytes(), half)

    def test_a_failed_save_is_announced_and_can_be_rescued(self):
        (self.folder / "stick").mkdir()
        self.game = self.folder / "stick/game.bivouac"
        with Window(self.new(*MUSTER)) as window:
            window.find("Fight on My Table")
            shutil.rmtree(self.game.parent)
            window.click("Fight on My Table")
            window.find("Your latest moves are not saved. Could not write .*")
            window.click("Back to the Start")
            window.find("Leave Without Saving.")
            window.answer("Cancel")
            self.game.parent.mkdir()
            window.click("Try Again")
            window.find("The game is saved.")
            self.until_step("battle-form")
            shutil.rmtree(self.game.parent)
            window.click("Draw a New Map")
            self.game = self.folder / "rescued.bivouac"
            window.click("Save As…")
            window.choose_file("Save the Game As", self.game)
            wait(self.game.exists, "the new file")
            self.until_step("battle-form")

    def test_another_programs_change_is_not_overwritten(self):
        with Window(self.new(*MUSTER)) as window:
            window.find("Fight on My Table")
            cli("do", self.game, "umpire supply french 5")
            window.click("Fight on My Table")
            window.find(".*Another window or program has changed .*game.bivouac.*")
            window.click("Open the Changed File")
            window.answer("Leave")
            window.click("Fight on My Table")
            self.until_step("battle-form")
        self.assertEqual(self.side("french")["supply"], 5)

    def test_a_long_game_comes_back_from_its_backup(self):
        self.new(options=())
        cli("auto", self.game)
        whole = self.game.read_bytes()
        damaged = whole[:-9] + b" " * 1000000  # large enough to be read on a thread
        self.game.write_bytes(damaged)
        with Window(self.game) as window:
            window.find("There is a good backup of .*The XML is damaged or cut short.*")
            window.answer("Use the Backup")
            window.find("From now on the game is saved as .*")
        self.assertTrue([path.read_bytes() for path in (DATA / "games").iterdir()] == [whole])
        self.assertTrue(self.game.read_bytes() == damaged)

    def test_names_stay_text(self):
        name = "<b>R&D_%s</b>"
        setup = self.folder / "own.xml"
        escaped = name.replace("&", "&amp;").replace("<", "&lt;")
        setup.write_text(PENINSULAR.read_text().replace('name="French"', f'name="{escaped}"')
                         .replace("The Peninsular War", "X").replace("Soult", "Ü" * 500))
        with Window(setup, size=(1024, 700)) as window:
            window.click("Start the Campaign")
            window.click(f"Show the {name} Hand")
            window.click("Card: Attack")
            window.click("Play Attack")
            window.click("Show the British Hand")
            window.click("Card: Rest")
            window.click("Play Rest")
            window.find(f"{name} played Attack, and British played Rest.")
            window.click("Chronicle", "")
            window.find(f"Standard battle: {name} attacking.*")
            self.assertEqual(window.size(), (1024, 700))


class Accessibility(WindowCase):
    def assert_named_beside(self, window, sign):
        window.find(sign)
        self.assert_named(window)

    def test_every_control_has_a_name(self):
        with Window(self.new(*MUSTER)) as window:
            self.assert_named_beside(window, "Fight on My Table")
            window.click("Fight on My Table")
            self.assert_named_beside(window, "Draw a New Map")
            window.click("Go to the Table")
            self.assert_named_beside(window, "A Card Was Drawn")
            window.click("Fill In the Result")
            self.assert_named_beside(window, "Record the Result")
            window.key("ctrl+n")
            self.assert_named_beside(window, "Start the Campaign")
            window.click("Start the Campaign")
            window.click("Show the French Hand")
            self.assert_named_beside(window, "Card: Attack")
            window.click("Back to the Start")
            self.assert_named_beside(window, "Continue the Last Game")
