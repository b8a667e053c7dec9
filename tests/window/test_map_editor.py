"""The map and scenario editor, by pointer and by keyboard."""
import json
import xml.etree.ElementTree as ET

from driver import Window, wait, xdo
from support import DATA, MUSTER, BoardCase, at, cli


class Board:
    """The board under the pointer. A place is a hex, or a hex and a shift in hex widths."""

    def __init__(self, window):
        self.window = window
        self.west, self.south = wait(lambda: window.locate(at("a1"), "button"), "the board")
        self.width = (window.locate(at("m1"), "button")[0] - self.west) / 12

    def point(self, place):
        name, right, up = (place, 0, 0) if isinstance(place, str) else place
        row = int(name[1]) - 1
        xdo("mousemove", "--window", self.window.xid,
            round(self.west + (ord(name[0]) - ord("a") + row % 2 / 2 + right) * self.width),
            round(self.south - (row * 0.866 + up) * self.width), "sleep", 0.1)

    def stroke(self, first, *rest, button=1):
        self.point(first)
        xdo("mousedown", button)
        for place in rest:
            self.point(place)
        xdo("mouseup", button, "sleep", 0.1)


class MapEditor(BoardCase):
    def until_saved(self, name, path, attribute, expected):
        """Waits for the draft's file to have these values of an attribute, in any order."""
        def probe():
            file = DATA / "workshop" / name
            found = ET.parse(file).findall(path) if file.exists() else []
            return sorted(word for each in found for word in each.get(attribute, "").split()) \
                == sorted(expected.split())
        wait(probe, f"{path} {attribute} to be {expected!r}")

    def test_a_battle_is_painted_manned_played_and_reopened(self):
        def saved(*wanted):
            self.until_saved("battle.xml", *wanted)

        with Window(size=(1024, 700)) as window:
            window.click("Workshop")
            window.click("New Battle or Map")
            board = Board(window)
            board.stroke("c7", "e7")
            window.click("River")
            board.stroke("a5", "m5")
            window.find(".*no way across.*")
            window.key("d")
            board.stroke("e1", "i9")
            window.key("w")
            board.stroke(("d7", 0.2, -0.35), "e7")
            window.key("f")
            board.stroke("a1", "c1")
            saved("map", "forest", "a1 b1 c1")
            window.key("ctrl+z")
            saved("map", "forest", "")
            board.stroke("c7", button=3)
            saved("map", "hill", "d7 e7")
            saved("map", "bridge", "g5")
            saved("map/works[@facing='south-east']", "hexes", "d7 e7")

            window.click("Troops")
            window.click("French line infantry")
            board.stroke("c2")
            board.stroke("c5")
            window.find(r".* cannot stand in c5 \(River\).*")
            window.click("French leader")
            board.stroke("c2")
            window.click("Name", "text")
            window.type("Foy")
            board.stroke("c2", "f3")
            window.find("f3: .*France: French line infantry; Foy, .*")
            window.find("There are no troops for Britain.*")
            window.click("Show Me")
            board.stroke("d7")
            board.stroke(("g9", 0, 1))
            window.key("o")
            for place in "d7", "h7":
                board.stroke(place)
            window.find("The objectives of Britain are incomplete: 2 of 3.*")
            self.assertFalse(window.is_enabled("Play…"))
            board.stroke("k7")
            window.find("Ready to play")
            self.assertEqual(window.size(), (1024, 700))
            window.click("Play…")
            window.click("Start.*")
            window.find("f3: .*Foy.*")
        state = json.loads(cli("show", next(DATA.rglob("*.bivouac")), "--json"))
        self.assertEqual([unit["hex"] or unit["section"] for side in ("france", "britain")
                          for unit in state["sides"][side]["units"]], ["f3", "f3", "d7", "centre"])

        with Window(self.new(*MUSTER)) as window:
            window.click("Use a Saved Map…")
            window.press("New Battle")
            self.assertEqual(self.until(lambda state: "saved_map" in state["battle"])
                             ["battle"]["saved_map"]["bridge"], ["g5"])
        with Window() as window:
            window.click("Workshop")
            window.click("New Battle")
            window.find("d7: Hill, field works facing south-east, objective of Britain. Britain.*")

    def test_a_skirmish_is_copied_and_edited_by_keyboard(self):
        def saved(*wanted):
            self.until_saved("skirmish.xml", *wanted)

        with Window(size=(1024, 700)) as window:
            window.click("Workshop")
            window.click("Copy of Supply Convoy")
            window.find("Ready to play")
            self.assert_named(window)
            xdo("mousemove", 1900, 1060)
            window.key("c", "Up", "Return")
            saved("map", "camp", "g6")
            window.find("Supply Convoy needs a road.*")
            window.key("g")
            window.find("Ready to play")
            window.key("ctrl+z", "d", "Down", *["Left"] * 6, *["shift+Right"] * 12)
            saved("map", "road", " ".join(f"{letter}5" for letter in "abcdefghijklm"))
            window.key("n", "q", "Left", "Return")
            saved("map/fence[@facing='east']", "hexes", "l5")

            window.key("2", "s", "n", "Return")
            window.find("In a convoy the escort has wagons.*")
            window.key("n", "n", "n", "n", "Left", "Return", "v", "Return", "Left", "Return")
            saved("army/block[@kind='wagon']", "hex", "j5")
            window.key("Right", "Right", "Delete")
            saved("army/block", "kind", "wagon")
            window.find("Ready to play")
        self.assertIn("valid", cli("check", DATA / "workshop/skirmish.xml"))
