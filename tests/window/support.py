"""What the window tests share: a clean home folder, and the command line to check the window by."""
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from driver import name_of, role_of, wait, walk

DATA = Path(os.environ.get("XDG_DATA_HOME", Path.home() / ".local/share")) / "bivouac"
PREFERENCES = Path.home() / ".config/bivouac/preferences.ini"

# With typed dice: a standard battle with no advantage, up to the choice of table.
# French: 1-6 line, 7 light cavalry, 8 Ney. British: 9-11 line, 12 Portuguese, 13 light cavalry.
MUSTER = [
    "french play attack", "british play observe",
    "roll 1 1", *["draw french-line:1"] * 4, "draw french-line:2",
    "draw french-light-cavalry:1", "draw french-leader:ney",
    "roll 1 1", *["draw british-line:1"] * 3, "draw portuguese-line:1",
    "draw british-light-cavalry:1", "roll 1 2", "french artillery 0 0",
]


def run(*command):
    return subprocess.run([str(word) for word in command], capture_output=True, encoding="utf-8",
                          check=True, timeout=60).stdout


def cli(*arguments):
    return run(os.environ["BIVOUAC_CLI"], *arguments)


CONTROL = re.compile(r"button|check box|combo box|entry|link|list item|menu item|page tab$|slider"
                     r"|^text$")


def is_unnamed(node):
    """GTK 4.8 calls a control with no name after its class."""
    if not re.fullmatch(r"((Gtk|Adw|Bv)[A-Z]\w+ ?)*", name_of(node)):
        return False
    role = role_of(node)
    if role == "list item":  # a drop-down's rows are GTK's own, and are read by their text
        return not any(role_of(part) == "label" and part.name for part in walk(node))
    return CONTROL.search(role) is not None


def whereabouts(node):
    above = whereabouts(node.parent) if role_of(node.parent) != "application" else ""
    if not node.name and not is_unnamed(node):
        return above
    return f"{above} > {role_of(node)} {node.name!r}"


class WindowCase(unittest.TestCase):
    def _callTestMethod(self, method):
        """On a busy machine a click can be lost, so a wait in vain gets a second try. A crash, a
        warning or a false assertion is not a TimeoutError, and gets none."""
        try:
            method()
        except TimeoutError as error:
            print(f"# Trying {self.id()} again: {error}", flush=True)
            self.setUp()
            method()

    def setUp(self):
        # Outside with-display this would be somebody's own games.
        self.assertIn("WITH_DISPLAY_INNER", os.environ)
        for folder in DATA, PREFERENCES.parent:
            shutil.rmtree(folder, ignore_errors=True)
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.game = self.folder / "game.bivouac"

    def new(self, *actions, options=("--dice", "table")):
        cli("new", "campaign", self.game, "--seed", 7, *options)
        if actions:
            cli("do", self.game, *actions)
        return self.game

    def state(self):
        return json.loads(cli("show", self.game, "--json"))

    def side(self, side):
        return self.state()["sides"][side]

    def log(self):
        return cli("log", self.game)

    def until(self, test):
        """Waits for the saved game to pass the test, and gives its state."""
        def probe():
            state = self.state()
            return state if test(state) else None
        return wait(probe, "the game to change")

    def assert_named(self, window):
        """Every control now in the accessibility tree has a name for a screen reader."""
        self.assertEqual(wait(lambda: [whereabouts(node) for node in walk(window.root)
                                       if is_unnamed(node)], "the controls"), [])

    def until_step(self, step):
        return self.until(lambda state: state["pending"]["step"] == step)

    def until_logged(self, words):
        wait(lambda: words in self.log(), f"the log to say {words!r}")


def set_speed(speed):
    PREFERENCES.parent.mkdir(exist_ok=True)
    PREFERENCES.write_text(f"[Board]\nspeed={speed}\n")


def at(name):
    """The pattern for a hex of the board."""
    return f"{name}: .*"


class BoardCase(WindowCase):
    def setUp(self):
        super().setUp()
        set_speed("instant")

    def lit(self, window, effect):
        return {node.name[:2] for node in window.matches(r"[a-m]\d: .*", "button")
                if node.description == effect}

    def assert_lit(self, window, effect, hexes):
        wait(lambda: self.lit(window, effect) == set(hexes.split()), f"{effect}: {hexes}")

    def take_hint(self, window):
        before = self.game.stat().st_mtime_ns
        window.key("h", "Return")
        wait(lambda: self.game.stat().st_mtime_ns != before, "the hint to be taken")
