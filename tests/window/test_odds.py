"""The forecast at the muster, and Test Balance."""
import json
import re
import time
from pathlib import Path

import pyatspi
from driver import Window, extents, has_state, wait
from support import MUSTER, WindowCase, cli

FINISHED = r"Forecast: 1000 trials, margin of error ± \d points"
SCENARIO = Path(__file__).resolve().parents[2] / "data/battles/rolica.xml"


def chances(text):
    """The first win, draw and loss that the command line printed, as the window words them."""
    found = re.search(r"  (.*) win (.*?), draw (.*?), (.*) win (.*)\.\n", text)
    return [f"{found[1]} {found[2]}", f"Draw {found[3]}", f"{found[4]} {found[5]}"]


def shown_chances(window):
    return window.names(r".*% ± [\d.]+", "label")


def workers(window):
    """The threads that play trials."""
    names = []
    for task in Path(f"/proc/{window.process.pid}/task").iterdir():
        try:
            names.append((task / "comm").read_text().strip())
        except OSError:  # it has just ended
            pass
    return sum(name in ("live", "trials") for name in names)


class Forecast(WindowCase):
    def assert_as_the_command_line(self, window):
        text = cli("forecast", self.game)
        wait(lambda: window.names(FINISHED) and shown_chances(window) == chances(text) or None,
             "the command line’s figures", 120)
        for side, losses, stakes in re.findall(r"(?m)^  (\w+): (.*?)\. (.*)\.$", text):
            window.find(re.escape(stakes))
            for arm, loss in map(str.split, losses.split(", ")):
                window.find(f"{side} losses, {arm}: {loss}")
        return text

    def test_it_follows_the_armies_and_leaves_the_focus_alone(self):
        with Window(self.new(*MUSTER), size=(1024, 700)) as window:
            before = self.assert_as_the_command_line(window)
            self.assertIn("SP to the dead pool", before)
            self.assertTrue(has_state(window.find("Fight on My Table", "button"),
                                      pyatspi.STATE_FOCUSED))
            self.assertEqual(window.size(), (1024, 700))
            _, y, _, height = extents(window.find(FINISHED))
            self.assertLessEqual(y + height, 700)

            window.key("ctrl+z")
            self.until_step("artillery")
            window.click("Take All Guns")
            self.until_step("fight")
            self.assertNotEqual(self.assert_as_the_command_line(window), before)

    def test_it_comes_with_a_skirmish_and_goes_with_it(self):
        self.new("french play probe", "british play rest", "roll 2")
        with Window(self.game) as window:
            window.find("Roll the second die.*")
            self.assertEqual(window.names("Forecast.*"), [])
            window.key("1", "Return")
            window.find(r"Supply -\d\.\d, card kept \d+%")
            window.click("Fight on My Table")
            window.gone("Forecast.*")
            wait(lambda: workers(window) == 0, "the forecast to stop")


class Balance(WindowCase):
    def run_trials(self, window, count):
        window.click("Number of trials", "spin", shift=-40)
        window.key("ctrl+a")
        window.type(str(count))
        window.key("Return")

    def test_a_scenario_from_the_new_game_page(self):
        with Window(SCENARIO) as window:
            window.click("Test Balance…")
            window.focus("^Test Balance$")
            self.assert_named(window)
            self.run_trials(window, 40)
            window.find("40 trials: 40 finished")
            text = cli("balance", "battle", "--setup", SCENARIO, "--games", 40)
            self.assertEqual(shown_chances(window), chances(text))
            window.find(re.escape(re.search("The mean is .*", text)[0]))
            window.find("Run the Test", "button")

    def test_the_open_game_with_its_house_rules(self):
        with Window(self.new(options=("--option", "rules=figures"))) as window:
            window.press("Main Menu")
            window.find("Test Balance…").queryAction().doAction(0)
            window.focus("^Test Balance$")
            self.run_trials(window, 8)
            window.find("8 trials: 8 finished")
            results = json.loads(cli("balance", "campaign", "--option", "rules=figures",
                                     "--games", 8, "--json"))
            self.assertEqual([int(name.split()[0]) for name in window.names(r"\d+ in all, .*")],
                             [results["battles"]["count"], results["skirmishes"]["count"]])

    def test_cancelling_and_closing(self):
        with Window(SCENARIO) as window:
            window.click("Test Balance…")
            window.focus("^Test Balance$")
            self.run_trials(window, 100000)
            window.find(r"100000 trials: [1-9]\d* finished, \d+ to go")
            window.click("Cancel")
            account = window.find(r"100000 trials: \d+ finished, \d+ cancelled").name
            self.assertEqual(sum(map(int, re.findall(r"\d+", account)[1:])), 100000)

            window.click("Run the Test")
            wait(lambda: workers(window) > 0, "the trials to begin")
            window.key("Escape")
            wait(lambda: workers(window) == 0, "the trials to stop", 10)
            time.sleep(0.3)  # for any late figures to do their harm
            self.assertEqual(window.quit(), 0)
