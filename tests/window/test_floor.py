"""The floor game, on screen and on a real floor. Units 1 to 4 are the polar bears'."""
from driver import Window, extents, wait, xdo
from support import DATA, BoardCase, cli


def floor_point(window, x, y):
    """Where a place on the standard floor, in batons, is in the window."""
    middle = wait(lambda: window.locate("The floor", "image"), "the floor")
    width, height = extents(window.find("The floor", "image"))[2:]
    scale = min((width - 20) / 10, (height - 30) / 8)
    return round(middle[0] + (x - 5) * scale), round(middle[1] + 5 - (y - 4) * scale)


def point_floor(window, x, y):
    xdo("mousemove", "--window", window.xid, *floor_point(window, x, y), "sleep", 0.1)


def click_floor(window, x, y):
    point_floor(window, x, y)
    xdo("click", 1, "sleep", 0.1)


def drag_floor(window, start, end):
    point_floor(window, *start)
    xdo("mousedown", 1, "sleep", 0.1)
    point_floor(window, (start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
    point_floor(window, *end)
    xdo("mouseup", 1, "sleep", 0.1)


class Floor(BoardCase):
    def unit(self, number):
        return next(unit for side in self.state()["sides"].values() for unit in side["units"]
                    if unit["number"] == number)

    def test_on_screen_to_the_end(self):
        cli("new", "floor", self.game, "--seed", 7, "--dice", "table")
        with Window(self.game, size=(1024, 700)) as window:
            drag_floor(window, (1.8, 1.6), (3, 1.9))
            wait(lambda: abs(self.unit(3)["place"]["x"] - 3) < 0.1, "the cavalry to be placed")
            window.gone("Turn It")
            window.click("Armchair")
            self.until(lambda state: len(state["furniture"]) == 6)
            window.click("Ready")
            window.find("Walruses: drag.*")
            click_floor(window, 5, 7.7)
            window.find("Turn It")
            click_floor(window, 3, 5.5)
            self.until(lambda state: state["sides"]["british"]["general"]["place"]["y"] < 6)
            window.click("Ready")
            window.find("Real dice")
            window.type("61\r")

            window.click("Cavalry 3")
            window.find("Cavalry 3: click the floor.*")
            click_floor(window, 3, 4.6)
            window.find("Cavalry 3 has moved.*")
            self.assertAlmostEqual(self.unit(3)["place"]["y"], 4, delta=0.05)
            window.click("End the Turn")

            window.find("Walruses: choose a unit")
            window.key("8")
            window.click("Shoot")
            window.find("4 balls")
            click_floor(window, 8, 7)
            window.find("3 balls")
            window.key("Down", "Return")
            window.find("2 balls")
            window.click("End the Turn")

            window.find("Polar Bears: choose a unit")
            window.click("Umpire.*")
            window.focus("^Umpire$")
            self.assert_named(window)
            window.click("Cavalry 3 is marked.*", "check")
            window.click("Apply")
            window.focus("^Bivouac$")
            window.click("Cavalry 3")
            window.find("Charge The Duke of Walrussington")
            click_floor(window, 3, 5.5)
            window.find("The Polar Bears win!")
            self.assertEqual(self.state()["ending"], "general-captured")
            window.click("Watch the Game")
            window.find("Place in the game")

    def test_against_the_computer(self):
        with Window(size=(1024, 700)) as window:
            window.click("Floor Game")
            window.click("Walruses’ names", "text")
            window.type("a,b,c,d,e,f,g,h,i")
            window.find("A team has at most 8 players.*")
            window.key("ctrl+a", "BackSpace")
            window.click("Play")
            window.click("Ready")
            window.click("Infantry 1")
            window.click("Shoot")
            for balls in ("3 balls", "2 balls", "1 ball"):
                window.find(balls)
                window.click("Throw")
            window.find("Polar Bears: choose a unit")
            self.game, = DATA.glob("games/*.bivouac")
            self.assertIn("The Walruses chose", self.log())
            window.click("For Me")
            window.press("Finish the Game for Me…")
            window.answer("Finish It")
            window.find("The .* win!|A draw!")
            self.assertTrue(self.state()["over"])

    def test_on_a_real_floor_to_the_end(self):
        setup = self.folder / "small.xml"
        setup.write_text('<floor title="Toys"><numbers infantry-troops="5" cavalry-troops="2"/>'
                         '</floor>')
        cli("new", "floor", self.game, "--setup", setup, "--dice", "table",
            "--option", "play=floor", "--option", "bear-players=Ada, <b>Ben")
        with Window(self.game, size=(1024, 700)) as window:
            window.click("Infantry 1")
            window.find(r"Infantry 1 \(<b>Ben\)")
            self.assert_named(window)
            window.click("Ready")
            window.find("Real dice")
            window.type("61\r")
            window.click("Infantry 1")
            window.click("Move")
            window.find(".* has moved.*")
            window.click("Shoot")
            for count, figure in enumerate(("Infantry 5: officer", "Infantry 5: troop 3",
                                            "Infantry 2: flag bearer"), 1):
                window.click(figure)
                window.find(f"Done: {count} Fell")
            window.click("Infantry 5: troop 3")
            window.click("Done: 2 Fell")
            self.until_logged("Infantry 5 lost its officer.")
            self.assertFalse(self.unit(2)["flag"])

            window.click("Cavalry 7")
            window.click("Charge")
            window.find(".* tap the unit.*")
            window.click("Cannon 4")
            window.find("Cavalry 7: roll 1 die")
            window.type("6\r")
            window.find("Cannon 4.*: roll 1 die")
            window.type("2\r")
            window.find(".*7 against 2.*")
            window.click("Infantry 2")
            window.click("Crew a Cannon")
            window.click("Send 2 to Cannon 4")
            window.click("Shoot")
            window.click("The Duke of Walrussington")
            window.click("Done: 1 Fell")
            window.find("The Polar Bears win!")
            self.assertEqual([self.side(side)["points"] for side in ("french", "british")], [3, 1])
