"""The miniatures game on screen."""
from driver import Window, wait, xdo
from support import DATA, MUSTER, BoardCase, cli, set_speed

# French: 1 a column, 2 cuirassiers, 3 a line. British: 4 and 5 lines, 6 hussars.
SCENARIO = """<miniatures format="1" title="Test Field">
  <side id="french" name="French"/><side id="british" name="British"/>
  <nation id="france" name="France" colour="#27498f"/>
  <nation id="britain" name="Britain" colour="#b3312c"/>
  <terms turns="1"/>
  <table width="48" depth="30"><hill x="42" y="4" width="6" depth="4" holder="french"/></table>
  <type id="foot" name="Foot" nation="france"/>
  <type id="heavy" name="Cuirassiers" nation="france" kind="heavy-cavalry"/>
  <type id="line" name="Line" nation="britain"/>
  <type id="light" name="Hussars" nation="britain" kind="light-cavalry"/>
  <army side="french" rating="3" x="20" y="2" facing="north">
    <formation letter="A" name="Ney" rating="3" x="18" y="6" facing="north">
      <unit type="foot" formation="attack-column" x="12" y="10" facing="north"/>
      <unit type="heavy" x="26" y="8" facing="north"/>
      <unit type="foot" x="17" y="8" facing="north"/>
    </formation>
  </army>
  <army side="british" rating="3" x="20" y="28" facing="south">
    <formation letter="B" name="Hill" rating="3" x="24" y="22" facing="south">
      <unit type="line" x="13" y="17" facing="south"/>
      <unit type="line" x="24" y="17" facing="south"/>
      <unit type="light" x="31" y="18" facing="south"/>
    </formation>
  </army>
</miniatures>"""


def unit(number):
    """The pattern for a unit on the table."""
    return rf"{number} [^,]*, \w+: .*"


def general(letter):
    return rf"\[{letter}\] .*: general"


class TableCase(BoardCase):
    def units(self):
        return {each["number"]: each for side in self.state()["sides"].values()
                for each in side["units"]}

    def pose(self, number):
        place = self.units()[number]["place"]
        return place["x"], place["y"], place["facing"]

    def until_moved(self, number, before):
        return wait(lambda: self.pose(number) if self.pose(number) != before else None,
                    f"unit {number} to move")

    def at(self, window, piece):
        return wait(lambda: window.locate(piece, "button"), piece)

    def inch(self, window, first, second):
        """In pixels, from two units that stand far apart."""
        (left, _), (right, _) = self.at(window, unit(first)), self.at(window, unit(second))
        return (right - left) / (self.pose(second)[0] - self.pose(first)[0])

    def pull(self, window, start, right, up):
        """Begins a drag, and leaves the button down."""
        x, y = start
        xdo("mousemove", "--window", window.xid, round(x), round(y), "sleep", 0.2, "mousedown", 1)
        for share in (0.5, 1):
            xdo("sleep", 0.1, "mousemove", "--window", window.xid, round(x + share * right),
                round(y - share * up))

    def drop(self):
        xdo("sleep", 0.1, "mouseup", 1)

    def lit(self, window, effect):
        return {int(node.name.split()[0]) for node in window.matches(unit(r"\d+"), "button")
                if node.description == effect}

    def assert_lit(self, window, effect, numbers):
        wait(lambda: self.lit(window, effect) == set(numbers), f"{effect}: {numbers}")

    def roll(self, window, keys, prompt):
        window.find(prompt, "label")
        window.find("Roll for Me")
        before = self.log()
        window.type(keys)
        window.key("Return")
        wait(lambda: self.log() != before or None, f"the roll {keys}")

    def field(self, *actions):
        """With typed dice, and two people at the screen. The French are to declare charges."""
        scenario = self.folder / "field.xml"
        scenario.write_text(SCENARIO)
        cli("new", "miniatures", self.game, "--setup", scenario, "--dice", "table")
        cli("do", self.game, "roll 6", "roll 1", "french go first", *actions)
        return self.game
