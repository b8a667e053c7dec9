"""The Rules window, and the ways into it from prompts and refusals."""
from driver import Window, extents, wait, xdo
from support import MUSTER, at
from test_battle import BattleCase


class Rules(BattleCase):
    def assert_shows(self, window, text):
        """The paragraph is on the page, and has been scrolled into sight."""
        window.focus("^Rules$")
        wait(lambda: 40 < extents(window.find(text, "label"))[1] < window.size()[1] - 60, text)

    def close_rules(self, window):
        window.key("Escape")
        xdo("mousemove", 1900, 1060)
        wait(lambda: window.count_windows() == 1, "the rules to close")
        window.focus("^Bivouac$")

    def test_from_a_prompt_and_from_a_refusal(self):
        with Window(self.field("french play probe-left")) as window:
            window.click("The Rule of This Step")
            self.assert_shows(window, r"\(house\) Each order is carried out whole.*")
            self.close_rules(window)

            window.click(at("j5"))  # the guns are not on the left
            window.click(r"Rule B2\.5")
            self.assert_shows(window, "The deck is 69 cards.*")
            window.key("alt+Left")
            window.find(r"Rule B2\.3")

            window.type("ELAN leadership")
            window.find("1 match")
            self.assert_shows(window, "The extra die of Élan.*")
            window.type("zz")
            window.find("No Matches")
            window.key("Escape")
            window.click("B10 Leaders", "list item")
            self.assert_shows(window, "He flees 1 to 3 hexes.*")
            self.assertEqual(window.quit(), 0)

    def test_from_a_greyed_button(self):
        with Window(self.new(*MUSTER, "french fight table")) as window:
            window.click("Page: Table")
            x, y, width, height = wait(
                lambda: next((box for box in map(extents, window.matches("Put One Back", "button"))
                              if box[2] > 0), None), "the greyed button")
            xdo("mousemove", "--window", window.xid, x + width // 2, y + height // 2,
                "sleep", 0.1, "click", 1)
            window.find("No card has been drawn.", "label")
            window.click("Rule C7")  # it cites none, so this is the step's
            self.assert_shows(window, "An objective is captured.*")
            window.click("Floor game rules", "list item")
            self.assert_shows(window, "Polar bears and walruses fight.*")
            self.close_rules(window)
            window.key("F1")
            self.assert_shows(window, "An objective is captured.*")
