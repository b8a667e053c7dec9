"""The hex battle on the command line: show, render, print and auto."""

import re
import shutil
import struct
from xml.etree import ElementTree

from support import GAME, ROOT, SCENARIO, CliCase, edited, peninsular_with

UNPLACED = re.sub(r'(<unit troop="french.*?") hex=".*?"', r"\1", SCENARIO)


class BattleCase(CliCase):
    def battle(self, *options, setup=SCENARIO):
        self.new("--dice", "table", *options, setup=setup, game="battle")

    def at_a_fight(self):
        self.muster()
        self.cli("set", GAME, "--dice", "program")


class Show(BattleCase):
    def test_the_text_map_has_each_piece_under_its_hex(self):
        self.battle()
        lines = self.cli("show", GAME).splitlines()
        for ground, piece in ("g4 ", "[1I]"), ("k3 ", "[2c]"), ("g6 ", "(5i)"), ("c7^_*", "(6a)"):
            row = next(index for index, line in enumerate(lines) if ground in line)
            self.assertEqual(lines[row + 1].index(piece) + 1, lines[row].index(ground))
        rows = [line for line in lines if re.match(r" +a\d", line)]
        self.assertEqual(len(re.findall(r"[a-m]\d", " ".join(rows))), 113)
        self.assertLessEqual(max(map(len, rows)), 80)

    def test_the_text_tells_what_can_be_done(self):
        self.battle()
        self.do("french play probe-centre")
        text = self.cli("show", GAME, "--as", "french")
        for line in ("Turn 1, 6 cards left", "objectives: c7, g7, k7", "[bombard]",
                     "1  g4  French line infantry, 4 of 4, can be ordered\n",
                     "2  k3  French light cavalry, 4 of 4\n", "4 of 4, behind the left\n",
                     "6  c7  British foot artillery, 2 of 3\n", "facing south-east: c7",
                     "Probe, centre. Orders left: 2."):
            self.assertIn(line, text)
        self.assertNotIn("[rally]", text)

    def test_json(self):
        self.battle()
        state = self.show("--as", "british")
        self.assertCountEqual(state, ["game", "over", "winner", "pending", "sides", "field"])
        field = state["field"]
        self.assertEqual(field.pop("sides"), state["sides"])
        self.assertEqual(field.pop("map")["works"]["south-east"], ["c7"])
        self.assertEqual(field, {
            "kind": "standard", "attacker": "french", "rules": "blocks", "cards_left": 6, "turn": 1,
            "active": "french", "card": None, "orders_left": None, "acting_unit": None})
        french, british = state["sides"].values()
        units = french.pop("units")
        self.assertEqual(french, {"baseline": "south", "objectives": [], "captured": 0,
                                  "routed": False, "hand": None, "hand_size": 2, "hand_limit": 2,
                                  "hidden": []})
        self.assertEqual((british["hand"], british["objectives"]),
                         (["forward", "rally"], ["c7", "g7", "k7"]))
        self.assertEqual(units[2], {
            "number": 3, "troop": "french-leader", "arm": "leader", "name": "Ney", "strength": 1,
            "lost": 0, "status": "board", "hex": "g4", "section": None, "square": False,
            "ordered": False, "face_down": False})
        self.assertEqual([units[3][key] for key in ("status", "hex", "section")],
                         ["reserve", None, "left"])

    def test_json_follows_a_turn_to_the_end(self):
        self.battle()
        self.do("french play probe-centre", "french move 1 g5")
        field = self.show()["field"]
        self.assertEqual([field[key] for key in ("card", "orders_left", "acting_unit")],
                         ["probe-centre", 1, 1])
        self.do("french melee 1 g6", "british stand", "roll sabre sabre sabre sabre", "french hold",
                "british concede")
        state = self.show()
        fallen = state["sides"]["british"]["units"][0]
        self.assertEqual([fallen[key] for key in ("status", "hex", "strength", "lost")],
                         ["fallen", None, 0, 4])
        self.assertEqual((state["winner"], state["sides"]["british"]["routed"],
                          state["field"]["active"]), ("french", True, None))

    def test_in_a_campaign_the_sides_stay_the_campaigns(self):
        self.at_a_fight()
        before = self.show()
        self.assertNotIn("field", before)
        self.do("french fight screen")
        state = self.show()
        self.assertEqual((state["sides"], state["battle"]), (before["sides"], before["battle"]))
        self.assertEqual([unit["number"] for unit in state["field"]["sides"]["british"]["units"]],
                         [9, 10, 11, 12, 13])


class Secrets(BattleCase):
    def sights(self, *viewer):
        return (self.cli("show", GAME, *viewer), self.show(*viewer), self.picture(*viewer),
                self.picture(), self.pages())

    def test_which_piece_was_placed_leaves_no_trace(self):
        seen = []
        for piece in 1, 2, 3:
            self.battle(setup=UNPLACED)
            self.do(f"french place {piece} c1")
            seen.append(self.sights("--as", "british"))
        self.assertTrue(seen[0] == seen[1] == seen[2])
        french = seen[0][1]["sides"]["french"]
        self.assertEqual({(unit["status"], unit["hex"]) for unit in french["units"]},
                         {("hidden", None)})
        self.assertEqual([place["hex"] or place["status"] for place in french["hidden"]],
                         ["c1", "unplaced", "unplaced", "unplaced"])
        self.assertNotRegex(seen[0][0], "(French l|Ney).*(c1|placed)")
        self.assertIn("3  c1  Ney, face down", self.cli("show", GAME, "--as", "french"))

    def test_only_its_owner_sees_a_face_down_piece_drawn(self):
        pictures = set()
        for piece in 1, 2:
            self.battle(setup=UNPLACED)
            self.do(f"french place {piece} c1")
            pictures.add(self.picture("--as", "french"))
        self.assertEqual(len(pictures), 2)

    def test_a_hand_leaves_no_trace(self):
        self.battle()
        first = self.sights("--as", "british")
        self.battle(setup=edited(SCENARIO, "bombard", "elan"))
        self.assertTrue(self.sights("--as", "british") == first)


class Render(BattleCase):
    def test_each_format(self):
        self.battle()
        png = self.picture(name="OUT.PNG")
        self.assertEqual(png[:4], b"\x89PNG")
        self.assertGreater(min(struct.unpack(">II", png[16:24])), 1500)
        svg = ElementTree.fromstring(self.picture(name="out.svg"))
        self.assertTrue(svg.tag.endswith("}svg"))
        self.assertEqual(svg.findall(".//{*}image"), [])
        words = self.words_of_picture()
        for text in "The Mill", "Turn 1, 6 cards left", "left, with reserves", "m9":
            self.assertIn(text, words)

    def test_a_side_has_its_own_baseline_at_the_foot(self):
        self.battle()
        self.assertRegex(self.words_of_picture(), "(?s)British North.*m9.*m1.*French South")
        self.assertRegex(self.words_of_picture("--as", "british"),
                         "(?s)French South.*m1.*m9.*British North")

    def test_a_scenario_is_shown_whole(self):
        hidden = edited(SCENARIO, "<terms", '<options reveal="when-seen"/><terms')
        self.write("mill.xml", edited(hidden, "The Mill", "&lt;b&gt;Mill &amp; Pond"))
        words = self.words_of_picture(source="mill.xml")
        self.assertIn("<b>Mill & Pond", words)
        self.assertIn("Light", words)
        self.assertIn("yet to be drawn",
                      self.words_of_picture(source=ROOT / "data/battles/standard.xml"))

    def test_a_campaign_shows_its_table_map_and_keeps_it(self):
        self.muster()
        self.do("french fight table")
        self.assertIn("hexes of terrain", self.words_of_picture())
        during = self.picture()
        self.do("french confirm")
        self.assertTrue(self.picture() == during)

    def test_a_campaign_shows_how_its_last_battle_ended(self):
        self.at_a_fight()
        self.do("french fight table", "french confirm", "french play flank", "british play flank")
        self.cli("auto", GAME)
        self.do("french fight screen")
        self.assertIn("Setting up", self.words_of_picture())
        while self.show()["pending"]["step"] != "play":
            self.cli("auto", GAME, "--steps", "1")
        self.do(f"{self.show()['field']['active']} concede")
        self.assertNotIn("field", self.show())
        self.assertRegex(self.words_of_picture(), r"Meeting engagement · \w+ victory: \w+ routed")

    def test_nothing_to_draw(self):
        self.new()
        self.fails(1, f"{GAME}: There is no board", "render", GAME, "-o", "out.png")
        for save in "battle-form", "skirmish-form":
            shutil.copyfile(ROOT / f"tests/old-saves/format-1/{save}.bivouac", self.game)
            self.fails(1, "no map to draw", "render", GAME, "-o", "out.png")

    def test_mistakes(self):
        self.battle()
        (self.folder / "link.png").symlink_to(GAME)
        for output in [], ["-o", "out.jpg"], ["-o", "png"]:
            self.fails(2, ".png, .svg or .pdf", "render", GAME, *output)
        self.fails(2, "overwrite the game", "render", GAME, "-o", "link.png")
        self.fails(2, "french, british", "render", GAME, "-o", "out.png", "--as", "dutch")
        self.fails(1, "Could not write no/out.png", "render", GAME, "-o", "no/out.png")
        self.fails(1, "missing.xml", "render", "missing.xml", "-o", "out.png")


class Print(BattleCase):
    def test_a_battle_that_stands_alone(self):
        self.battle()
        french, british, field = self.pages()
        self.assertRegex(french, r"3 1 2 cards .* 6 cards 2\n")
        self.assertRegex(french, r"(?m)^ ?French line infantry 2 8\b")
        self.assertIn("1: g4; 2: k3", french)
        self.assertRegex(british, r"(?m)^ ?6 British foot artillery")
        self.assertIn("Town 1 g7", field)

    def test_before_the_armies_are_drawn(self):
        self.new("--dice", "table", game="battle")
        self.assertIn("yet to be drawn", self.pages()[0])

    def test_a_campaign_adds_the_map_to_its_own_sheet(self):
        self.at_a_fight()
        self.do("french fight screen")
        french, _, field = self.pages()
        self.assertIn("Attack against Observe", french)
        self.assertRegex(field, f"Hill {len(self.show()['field']['map']['hill'])} ")


class Auto(BattleCase):
    def test_it_plays_a_battle_to_the_end(self):
        self.new(game="battle")
        told = self.cli("auto", GAME)
        self.assertIn("Battle turn 2", told)
        self.assertIn("the game is over", told)

    def test_it_leaves_a_persons_battle_to_them_once(self):
        self.new()
        self.do("french play attack", "british play defend")
        self.assertIn("“fight computer”", self.cli("auto", GAME))
        self.assertEqual((self.show()["pending"]["kind"], self.fights()), ("fight", []))
        self.cli("auto", GAME, "--steps", "1")
        self.assertEqual(self.fights(), ["computer"])

    def test_it_never_takes_a_battle_that_a_person_led_up_to(self):
        self.muster()
        self.cli("set", GAME, "--dice", "program")
        for _ in range(2):
            self.assertIn("“fight computer”", self.cli("auto", GAME))
        self.assertEqual(self.fights(), [])

    def only_battles(self):
        cards = "observe attack defend flank probe rest".split()
        cells = "".join(f'<cell b="{card}" result="meeting"/>' for card in cards)
        rows = "".join(f'<row a="{card}">{cells}</row>' for card in cards)
        war = peninsular_with(f"<matrix>{rows}</matrix>")
        self.new(setup=re.sub("<area .*?/>", '<area name="Plain" turn-limit="3"/>', war))

    def test_alone_it_plays_a_campaign_of_battles_to_the_end(self):
        self.only_battles()
        self.assertIn("the game is over", self.cli("auto", GAME, "--level", "random"))
        self.assertEqual(self.fights(), ["computer"] * 3)

    def test_only_decisions_since_the_computers_last_fight_count(self):
        for way, fights in ("computer", 3), ("screen", 1):
            with self.subTest(way):
                self.only_battles()
                self.do("french play attack")
                self.cli("auto", GAME)
                self.do(f"french fight {way}")
                self.cli("auto", GAME, "--level", "random")
                self.assertEqual(len(self.fights()), fights)

    def test_it_leaves_a_persons_skirmish_to_them(self):
        shutil.copyfile(ROOT / "tests/old-saves/format-1/skirmish-forces.bivouac", self.game)
        self.cli("undo", GAME)
        self.cli("set", GAME, "--dice", "program")
        while self.show()["pending"]["kind"] != "fight":
            self.cli("undo", GAME)
        self.assertIn("“fight computer”", self.cli("auto", GAME))
        self.assertEqual(self.fights(), [])

    def stopped_at_a_fight(self):
        self.at_a_fight()
        self.cli("undo", GAME)
        self.assertIn("Stopped at a fight", self.cli("auto", GAME))

    def test_its_level_fights_the_battle(self):
        logs = []
        for level, player in ("random", "person"), ("recruit", "random"), ("recruit", "person"):
            self.stopped_at_a_fight()
            self.cli("set", GAME, "--player", f"french={player}", "--player", f"british={player}")
            self.cli("auto", GAME, "--level", level, "--steps", "1")
            logs.append(self.cli("log", GAME))
        self.assertEqual(logs[0], logs[1])
        self.assertNotEqual(logs[0], logs[2])

    def test_a_resolved_battle_is_told_in_brief(self):
        for command in ["do", GAME, "french fight computer"], ["auto", GAME, "--steps", "1"]:
            with self.subTest(command[0]):
                self.stopped_at_a_fight()
                told = self.cli(*command)
                self.assertIn("The battle ended ", told)
                self.assertNotRegex(told, "Battle turn|moved from|placed")
                self.assertIn("moved from", self.cli("log", GAME))
                self.assertNotIn("moved from", self.cli("log", GAME, "--brief"))

    def test_a_battle_on_screen_is_told_in_full(self):
        self.at_a_fight()
        self.do("french fight screen")
        self.assertIn("placed an objective", self.cli("auto", GAME, "--steps", "3"))


class Upgrade(BattleCase):
    def test_a_format_1_save_fights_on_screen(self):
        shutil.copyfile(ROOT / "tests/old-saves/format-1/fight.bivouac", self.game)
        self.cli("set", GAME, "--dice", "program")
        self.do("french fight screen")
        self.assertIn('<bivouac-save format="4"', self.game.read_text(encoding="utf-8"))
        self.assertEqual(self.show()["field"]["sides"]["french"]["units"][0]["strength"], 2)
        self.cli("auto", GAME)
        self.assertRegex(self.cli("log", GAME),
                         "(?s)French played “.*moved from.*The battle ended ")
        self.assertGreater(self.show()["turn"], 1)
