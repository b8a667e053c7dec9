"""The skirmish on the command line: show, render, print, auto, and its scenario files."""

import json
import re
import shutil
from xml.etree import ElementTree

from support import GAME, ROOT, SKIRMISH, CliCase, edited

SCHEMA = ROOT / "data/skirmish.rng"
SETUPS = ["forage", "patrols", "supply-line", "convoy", "bridge", "farm"]
IN_HAND = ["draw attack-left", "french enter a5 infantry infantry", "french activate e5",
           "roll infantry artillery sabre flag"]
VOLLEY = ["french move f5", "french fire h5", "roll infantry flag", "british retreat i5"]

# The text to replace, its replacement, the line to be named, and words of the message.
MISTAKES = [
    (' title="The Orchard"', "", 1, "needs a title"),
    ("<terms", '<side id="dutch" name="Dutch"/><terms', 3, "two sides"),
    ('scenario="supply-line"', 'scenario="ambush"', 3, "forage, patrols"),
    ('scenario="supply-line"', 'scenario="bridge"', 3, "needs an attacker"),
    ('scenario="supply-line"', 'scenario="bridge" attacker="french"', 3, "one bridge to blow"),
    ('scenario="supply-line"', 'scenario="patrols"', 3, "needs a road"),
    ('first="french"', 'attacker="french"', 3, 'first="french"'),
    ('first="french"', 'difficulty="4"', 3, "0 to 3"),
    ("f5 k7", "f5 a9", 3, "No objective can stand in a9"),
    (' objectives="f5 k7"', "", 3, "a bridge or a ford"),
    ('cards="2"', 'cards="0"', 4, "1 to 200"),
    ("<map ", '<map marsh="b2" ', 5, "Use one of: hill"),
    ('rugged="a9"', 'rugged="k7"', 5, "both"),
    ('facing="west"', 'facing="north"', 5, "north-east"),
    (' nation="france"', "", 6, "“nation” is missing"),
    ('count="2" elite', 'count="4" elite', 7, "overstacked"),
    ('elite="yes"', 'elite="very"', 7, "yes"),
    ('kind="leader"', 'kind="leader" elite="yes"', 8, "Only infantry and cavalry"),
    ("heavy-cavalry", "cuirassiers", 9, "heavy-cavalry"),
    ('hex="e3"', 'hex="a9"', 9, "impassable"),
    ('hex="e3"', 'hex="m4"', 9, "even rows from a to l"),
    ('"infantry" count="2"', '"infantry" count="48"', 10, "limit of 48"),
    ('hex="g3"', 'hex="e3"', 14, "Both sides"),
    ('hex="h7" ', "", 15, "Give it a hex"),
    (' manned="no"', "", 15, "no crew"),
]


class SkirmishCase(CliCase):
    def skirmish(self, *actions):
        self.new("--dice", "table", setup=SKIRMISH, game="skirmish")
        if actions:
            self.do(*actions)

    def at_a_convoy(self):
        """An old campaign, at the choice of how to fight, with the program's dice."""
        shutil.copyfile(ROOT / "tests/old-saves/format-1/skirmish-forces.bivouac", self.game)
        while self.show()["pending"]["kind"] != "fight":
            self.cli("undo", GAME)
        self.cli("set", GAME, "--dice", "program")


class Show(SkirmishCase):
    def test_the_board_has_each_stack_under_its_hex(self):
        self.skirmish()
        text = self.cli("show", GAME)
        lines = text.splitlines()
        for ground, stack in ("e5 ", "[iiL]"), ("e3 ", "[hh]"), ("h5| ", "(iii)"), ("j5 ", "(ig)"):
            row = next(index for index, line in enumerate(lines) if ground in line)
            self.assertEqual(lines[row + 1].index(stack) + 1, lines[row].index(ground))
        self.assertEqual(re.findall(r"[a-m]\d\S*[|!*]", text),
                         ["h7!", "k7#*", "f5*", "g5|", "h5|"])
        self.assertIn("h7  An unmanned British gun.", text)
        self.assertIn("Off the board: 2 infantry\n", text)

    def test_the_stack_in_hand(self):
        self.skirmish(*IN_HAND, "french move f5")
        text = self.cli("show", GAME)
        self.assertIn("Attack, left. Left to activate: 1 stack.", text)
        self.assertIn("in f5. Order dice: infantry, artillery, flag, sabre.", text)
        self.assertIn("They give 2 MP and 1 FP; or 1 MP and 2 FP. Spent: 1 MP.", text)
        field = self.show()["field"]
        trades = field["acting_stack"].pop("trades")
        self.assertEqual(field["acting_stack"], {
            "hex": "f5", "blocks": [1, 2, 3], "dice": ["infantry", "artillery", "flag", "sabre"],
            "mp_spent": 1})
        self.assertIn({"mp": 1, "road_mp": 2, "fp": 2}, trades)
        self.assertEqual(min(trade["mp"] for trade in trades), 1)
        self.assertEqual((field["active"], field["card"], field["activations_left"]),
                         ("french", "attack-left", 1))

    def test_losses_the_count_and_the_end(self):
        self.skirmish(*IN_HAND, *VOLLEY, "french done")
        text = self.cli("show", GAME)
        self.assertIn("French: West edge · 7 blocks · 1 objective\n", text)
        self.assertIn("Objectives held: f5\n", text)
        self.assertIn("Lost: 1 infantry\n", text)
        self.assertIsNone(self.show()["sides"]["french"]["result"])
        self.do("draw scout-left", "british done")
        state = self.show()
        self.assertEqual((state["over"], state["winner"], state["field"]["active"]),
                         (True, "french", None))
        self.assertEqual(state["sides"], state["field"]["sides"])
        self.assertEqual(state["sides"]["french"]["result"],
                         {"supply": 6, "plunder": 0, "keeps_card": True})

    def test_prizes_are_never_objectives(self):
        self.new("--setup", "patrols", game="skirmish")
        placed = []
        while self.show()["pending"]["step"] == "objective":
            action = self.actions()[0]
            placed.append(action.split()[-1])
            self.do(action)
            field = self.show()["field"]
            self.assertEqual(field["objectives"], [])
            self.assertLessEqual(set(placed), set(field["prizes"]))
        self.assertEqual(len(field["prizes"]), 3)
        self.assertEqual(self.cli("show", GAME).count("1 prize lies here"), 3)

    def test_inside_a_campaign(self):
        self.at_a_convoy()
        self.do("french fight screen")
        state = self.show()
        self.assertEqual((state["game"], state["field"]["kind"], state["field"]["scenario"]),
                         ("campaign", "skirmish", "convoy"))
        self.assertIn("supply", state["sides"]["french"])
        self.assertEqual({side["role"]: side["edge"] for side in state["field"]["sides"].values()},
                         {"escort": "west", "raider": None})
        text = self.cli("show", GAME)
        self.assertEqual(text.count("The Peninsular War"), 1)
        self.assertIn("\nSupply Convoy · Setting up\n", text)


class Pictures(SkirmishCase):
    def test_each_format(self):
        self.skirmish()
        before = self.picture()
        self.assertTrue(before.startswith(b"\x89PNG"))
        self.assertTrue(ElementTree.fromstring(self.picture(name="out.svg")).tag.endswith("svg"))
        self.assertRegex(self.words_of_picture(), r"(?s)West edge · 7 blocks.*× ?2.*East edge")
        self.assertTrue(self.picture(source="setup.xml") == before)
        self.assertTrue(self.picture("--as", "british") == before)
        self.do(*IN_HAND)
        self.assertRegex(self.words_of_picture(), "Turn 1, 1 card left · French: Attack, left")

    def test_the_sheet(self):
        self.skirmish(*IN_HAND, *VOLLEY)
        forces, field = self.pages()
        for line in ["2 infantry (elite) f5", "3 infantry i5 × 2, j5", "lasts 2 section cards",
                     "French has the west (left) edge"]:
            self.assertIn(line, forces)
        for line in "Woods 1 c7", "Fence to the west 1 h5", "Objectives f5, k7", "guns h7":
            self.assertIn(line, field)

    def test_the_sheet_before_the_forces_are_rolled(self):
        self.new("--dice", "table", game="skirmish")
        self.assertIn("not all rolled yet", self.pages()[0])

    def test_inside_a_campaign_and_after_it(self):
        self.at_a_convoy()
        self.do("french fight screen")
        self.assertIn("Supply Convoy · Setting up", self.words_of_picture())
        forces, field = self.pages()
        self.assertRegex(forces, "(?s)The Peninsular War.*2 wagons")
        self.assertIn("Road 13 a5", field)
        self.cli("undo", GAME)
        self.do("french fight computer")
        self.assertRegex(self.words_of_picture(), "Supply Convoy · .*skirmish")


class Auto(SkirmishCase):
    def test_it_plays_a_new_campaign_to_the_end(self):
        self.new()
        told = self.cli("auto", GAME)
        self.assertIn("the game is over", told)
        self.assertEqual(set(self.fights()), {"computer"})
        self.assertIn("turned up", told)
        self.assertTrue(self.show()["over"])

    def test_a_resolved_skirmish_is_told_briefly_and_undone_at_once(self):
        self.at_a_convoy()
        before = self.show()
        for told in self.do("french fight computer"), self.cli("log", GAME, "--brief"):
            self.assertIn("Supply Convoy ended", told)
            self.assertNotRegex(told, "activated|moved")
        self.assertIn("activated", self.cli("log", GAME))
        self.cli("undo", GAME)
        self.assertEqual(self.show(), before)


class BadActions(SkirmishCase):
    def refuses(self, cases):
        for action, cause in cases:
            with self.subTest(action):
                self.fails(1, cause, "do", GAME, action)

    def test_each_names_its_cause_and_changes_nothing(self):
        self.skirmish()
        self.refuses([("draw bombard", "only the section cards"), ("french done", "turn up")])
        self.do(IN_HAND[0])
        self.refuses([
            ("french activate h5", "no stack in h5"),
            ("french activate z9", "z9"),
            ("french enter c5 infantry", "enter by"),
            ("french enter a5 infantry infantry infantry", "not waiting"),
            ("french enter a5 dragoon", "Use one of: infantry"),
            ("french enter a5 wagon:elite", "cannot be marked"),
            ("french move f5", "cannot be done now"),
            ("umpire control a1 french", "no objective"),
        ])
        self.fails(1, "4 dice, not 1", "do", GAME, *IN_HAND[1:3], "roll flag")
        self.do(*IN_HAND[1:])
        self.refuses([
            ("british hold", "cannot be done now"),
            ("french move m5", "2 MP"),
            ("french fire j5", "reaches 2 hexes"),
            ("french melee h5", "adjacent"),
            ("french trade 9 9", "trades that are open"),
            ("french exit", "cannot leave"),
            ("french man", "no unmanned gun"),
            ("umpire cards 3", "between activations"),
        ])


class Scenarios(SkirmishCase):
    def validate(self, path):
        return self.run_program("xmllint", "--noout", "--nonet", "--relaxng", SCHEMA, path)

    def test_each_is_offered_and_valid(self):
        self.assertEqual(re.search("(?m)^skirmish: (.*)", self.cli("games"))[1].split(), SETUPS)
        shipped = list((ROOT / "data/skirmishes").glob("*.xml"))
        self.assertCountEqual([path.stem for path in shipped], SETUPS)
        for path in self.write("orchard.xml", SKIRMISH), *shipped:
            self.assertIn("the set-up", self.cli("check", path))
            self.assertIn("validates", self.validate(path).stderr)
        wrong = self.write("orchard.xml", edited(SKIRMISH, "heavy-cavalry", "cuirassiers"))
        self.assertIn("fails to validate", self.validate(wrong).stderr)

    def test_the_committed_schema_is_current(self):
        self.assertEqual(SCHEMA.read_text(encoding="utf-8"), self.cli("schema", "skirmish"),
                         "Run: bivouac-cli schema skirmish > data/skirmish.rng")

    def test_each_plays_to_the_end_and_can_be_seen(self):
        for setup in SETUPS:
            with self.subTest(setup):
                self.new("--setup", setup, game="skirmish")
                self.assertIn("Order of Battle", self.pages()[0])
                self.assertIn("the game is over", self.cli("auto", GAME))
                self.assertRegex(self.cli("show", GAME), "Keeps its card|card stays spent")
                self.assertRegex(self.words_of_picture(), "won the skirmish|is drawn")

    def test_the_farm_is_about_even(self):
        results = json.loads(self.cli("simulate", "skirmish", "--setup", "farm", "--games", "200",
                                      "--players", "recruit,recruit", "--json"))
        self.assertGreaterEqual(min(results["wins_by_side"].values()), 70)

    def test_each_mistake_names_its_file_line_and_cause(self):
        for old, new, line, cause in MISTAKES:
            with self.subTest(new or old):
                self.write("orchard.xml", edited(SKIRMISH, old, new))
                message = self.fails(1, cause, "check", "orchard.xml")
                self.assertRegex(message, f"^bivouac-cli: orchard.xml: Line {line},.*again.\n$")
                self.fails(1, message, "new", "skirmish", GAME, "--setup", "orchard.xml")

    def test_a_battles_file_is_not_a_skirmishs(self):
        self.fails(1, "skirmish", "new", "skirmish", GAME, "--setup",
                   ROOT / "data/battles/rolica.xml")
