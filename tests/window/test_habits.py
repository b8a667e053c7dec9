"""Preferences, the remembered size, the list of keys, and the usual next step."""
from driver import Window, wait, xdo
from support import DATA, MUSTER, PREFERENCES, WindowCase, cli


class Habits(WindowCase):
    def test_preferences_and_size_outlast_the_program(self):
        PREFERENCES.parent.mkdir()
        PREFERENCES.write_text("[Window]\nwidth=-5\nheight=9999999\n[Later]\nkey=kept\n")
        with Window() as window:
            window.find("New Campaign", "button")
            self.assertEqual(window.size(), (1280, 820))
            xdo("windowsize", "--sync", window.xid, 1100, 720)
            window.key("ctrl+comma")
            window.focus("^Preferences$")
            self.assert_named(window)
            for row, moves in ("Style", 2), ("Dice and draws", 1), ("Opponent", 1):
                before = PREFERENCES.read_text()
                window.click(row, "combo box")
                window.key(*["Down"] * moves, "Return")
                wait(lambda: PREFERENCES.read_text() != before, f"{row} to be kept")
            window.key("Escape")
            window.gone("Preferences", "frame")
            self.assertEqual(window.quit(), 0)
        for line in "style=dark", "key=kept":
            self.assertIn(line, PREFERENCES.read_text())

        with Window() as window:
            window.click("Skirmish")
            self.assertEqual(window.size(), (1100, 720))
            self.assert_named(window)
            window.click("Start the Skirmish")
            save = wait(lambda: next(DATA.glob("games/*.bivouac"), None), "the game").read_text()
        for choice in 'dice="table"', 'player="veteran"':
            self.assertIn(choice, save)

    def test_the_keys_open_at_the_screen_in_use(self):
        cli("new", "battle", self.game, "--seed", 7)
        with Window(self.game) as window:
            window.find("Hex Names", "button")
            window.key("ctrl+question")
            window.focus("^Keyboard Shortcuts$")
            window.find("Section: Battle", "button")
            self.assertLessEqual(window.size()[1], 700)
            self.assert_named(window)

    def test_two_people_with_real_dice_are_offered_their_table(self):
        with Window(self.new(*MUSTER)) as window:
            window.find("Choose how to fight")
            window.key("Return")
            self.until_step("battle-form")
            window.key("ctrl+r", "F10")
            window.find("About Bivouac").queryAction().doAction(0)
            window.find("Legal")
            self.assert_named(window)
