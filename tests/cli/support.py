"""What the command-line tests share: a scratch folder, the program, and a table to play at."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CLI = Path(os.environ["BIVOUAC_CLI"]).resolve()
PENINSULAR = (ROOT / "data/campaigns/peninsular.xml").read_text(encoding="utf-8")
ENVIRONMENT = {
    **os.environ,
    "PATH": f"{CLI.parent}{os.pathsep}{os.environ['PATH']}",
    "LC_ALL": "C.UTF-8",
    "LANGUAGE": "",
    "G_DEBUG": "fatal-warnings",
    # Naming the frames of Fontconfig's false leak would take a third of each run that draws.
    "ASAN_OPTIONS": f"symbolize=0:{os.environ.get('ASAN_OPTIONS', '')}",
    "DISPLAY": "",
    "WAYLAND_DISPLAY": "",
}
GAME = "game.bivouac"
CARDS = ["observe", "attack", "defend", "flank", "probe", "rest"]

# With typed dice: a standard battle with no advantage, up to the choice of table.
# French: 1-6 line, 7 light cavalry, 8 Ney. British: 9-12 line, 13 light cavalry.
MUSTER = [
    "french play attack", "british play observe",
    "roll 1 1", *["draw french-line:1"] * 4, "draw french-line:2",
    "draw french-light-cavalry:1", "draw french-leader:ney",
    "roll 1 1", *["draw british-line:1"] * 4, "draw british-light-cavalry:1",
    "roll 1 2", "french artillery 0 0",
]


def edited(text, old, new):
    """Replaces the first `old`, which must be there."""
    if old not in text:
        raise ValueError(f"{old!r} is not in the text")
    return text.replace(old, new, 1)


def peninsular_with(elements):
    return edited(PENINSULAR, "</campaign>", f"{elements}</campaign>")


def small_campaign(north, south, more='<area name="Hills"/>'):
    """A campaign file from the chits of its two armies."""
    return f"""<campaign title="Border War">
      <side id="north" name="North"/><side id="south" name="South"/>
      <army side="north" nation="france" events="french">{north}</army>
      <army side="south" nation="britain" events="british">{south}</army>
      {more}</campaign>"""


class CliCase(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.game = self.folder / GAME

    def run_program(self, *command, **options):
        return subprocess.run(command, cwd=self.folder, env=ENVIRONMENT, capture_output=True,
                              encoding="utf-8", timeout=60, check=False, **options)

    def tool(self, *command):
        """The output of a command that must succeed without complaint."""
        done = self.run_program(*command)
        self.assertEqual((done.returncode, done.stderr), (0, ""), command)
        return done.stdout

    def cli(self, *arguments):
        return self.tool(CLI, *arguments)

    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir() if path.is_file()}

    def fails(self, status, cause, *arguments):
        """The command exits so, names the cause on standard error, and changes no file."""
        before = self.files()
        done = self.run_program(CLI, *arguments)
        self.assertEqual((done.returncode, done.stdout), (status, ""), (arguments, done.stderr))
        self.assertIn(cause, done.stderr)
        self.assertTrue(self.files() == before, f"{arguments} changed a file")
        return done.stderr

    def write(self, name, content):
        data = content if isinstance(content, bytes) else content.encode()
        (self.folder / name).write_bytes(data)
        return name

    def new(self, *options, setup=None, game="campaign"):
        if setup is not None:
            options += ("--setup", self.write("setup.xml", setup))
        return self.cli("new", game, GAME, "--force", "--seed", "7", *options)

    def muster(self, *options):
        self.new("--dice", "table", *options)
        self.do(*MUSTER)

    def do(self, *actions):
        return self.cli("do", GAME, *actions)

    def show(self, *options):
        return json.loads(self.cli("show", GAME, "--json", *options))

    def actions(self):
        return self.cli("actions", GAME).splitlines()

    def fights(self):
        return re.findall(r'do="\w+ fight (\w+)"', self.game.read_text(encoding="utf-8"))

    def picture(self, *options, name="out.png", source=GAME):
        self.assertEqual(self.cli("render", source, "-o", name, *options), "")
        return (self.folder / name).read_bytes()

    def words_of_picture(self, *options, source=GAME):
        self.picture(*options, name="out.pdf", source=source)
        return re.sub(" +", " ", self.tool("pdftotext", "-layout", "out.pdf", "-"))

    def pages(self):
        self.cli("print", GAME, "oob", "-o", "oob.pdf")
        text = self.tool("pdftotext", "-layout", "oob.pdf", "-")
        return re.sub("[ \xa0]+", " ", text).split("\f")[:-1]

    def passing_action(self):
        """At a real table: the quickest way on."""
        actions = self.actions()
        return next((action for action in actions if action.endswith(" skip")), actions[0])

    def play_to_the_end(self, level="recruit"):
        """The computer decides, and the first side is reported to win every fight it stops at."""
        self.cli("set", GAME, "--dice", "program")
        for _ in range(200):
            if self.show()["pending"]["kind"] != "fight":
                self.cli("auto", GAME, "--level", level)
            state = self.show()
            if state["over"]:
                return state
            if state["pending"]["kind"] == "report" and "form" not in state:
                self.do(self.passing_action())
                continue
            self.do(*result_for(state))
        self.fail("The campaign did not end.")


def result_for(state):
    first = next(iter(state["sides"]))
    actions = [f"{first} fight table"] if state["pending"]["kind"] == "fight" else []
    if state["battle"] is not None:
        actions += [f"{first} rules other", f"{first} won"]
    return [*actions, f"{first} confirm"]


# French: 1 line, 2 light cavalry, 3 Ney, 4 line in reserve. British: 5 line, 6 guns.
SCENARIO = """<battle title="The Mill">
  <side id="french" name="French"/><side id="british" name="British"/>
  <terms attacker="french" length="6"/>
  <map hill="c7" town="g7" marsh="a5" river="m5"><works facing="south-east" hexes="c7"/></map>
  <army side="french" nation="france" hand="1">
    <unit troop="french-line" hex="g4"/>
    <unit troop="french-light-cavalry" hex="k3"/>
    <unit troop="french-leader" hex="g4" name="Ney"/>
    <unit troop="french-line" hex="left"/>
    <card kind="probe-centre"/><card kind="bombard"/>
  </army>
  <army side="british" nation="britain" objectives="c7 g7 k7">
    <unit troop="british-line" hex="g6"/>
    <unit troop="british-foot-artillery" hex="c7" strength="2"/>
    <card kind="rally"/><card kind="forward"/>
  </army>
</battle>"""


# French: 1-2 elite infantry, 3 leader, 4-5 heavy cavalry, 6-7 infantry off the board.
SKIRMISH = """<skirmish title="The Orchard">
  <side id="french" name="French"/><side id="british" name="British"/>
  <terms scenario="supply-line" first="french" objectives="f5 k7"/>
  <skirmish id="supply-line" cards="2"/>
  <map forest="c7" town="k7" rugged="a9" road="a5 b5 c5"><fence facing="west" hexes="h5"/></map>
  <army side="french" nation="france">
    <block kind="infantry" hex="e5" count="2" elite="yes"/>
    <block kind="leader" hex="e5"/>
    <block kind="heavy-cavalry" hex="e3" count="2"/>
    <block kind="infantry" count="2"/>
  </army>
  <army side="british" nation="britain">
    <block kind="infantry" hex="h5" count="3"/>
    <block kind="light-cavalry" hex="g3"/>
    <block kind="gun" hex="h7" manned="no"/>
    <block kind="gun" hex="j5"/><block kind="infantry" hex="j5"/>
  </army>
</skirmish>"""
