"""Scenario files: those that are shipped, their schema, and the mistakes that authors make."""

import json
import re
from xml.etree import ElementTree

from support import GAME, ROOT, SCENARIO, CliCase, edited

SCHEMA = ROOT / "data/battle.rng"
SHIPPED = sorted((ROOT / "data/battles").glob("*.xml"))
CARDS = re.findall('<battle-card id="(.*?)"', (ROOT / "data/battle.xml").read_text("utf-8"))

# The text to replace, its replacement, the line to be named, and words of the message.
MISTAKES = [
    (' title="The Mill"', "", 1, "needs a title"),
    ("<terms", '<side id="dutch" name="Dutch"/><terms', 3, "two sides"),
    (' attacker="french"', "", 3, "needs an attacker"),
    ('attacker="french"', 'attacker="france"', 3, "Use one of: french, british"),
    ("<terms", '<terms kind="meeting"', 3, 'first="french"'),
    ("<terms", '<terms river="yes"', 3, "in <map>"),
    ('length="6"', 'length="1000"', 3, "0 to 999"),
    ("<map ", '<map woods="b2" ', 4, "Use one of: hill, forest"),
    ('town="g7"', 'town="g7 m4"', 4, "even rows from a to l"),
    ('river="m5"', 'river="m5" ford="m5"', 4, "both “river” and “ford”"),
    ('river="m5"', 'river="m5" road="l5 m5"', 4, "at a bridge or a ford"),
    ('hexes="c7"', 'hexes="g7"', 4, "open ground or on a hill"),
    ('facing="south-east"', 'facing="south"', 4, "south-west, south-east"),
    (' nation="france"', "", 5, "“nation” is missing"),
    ('hand="1"', 'objectives="a1 b1 c1"', 5, "attacker has no objectives"),
    ('hex="g4"', 'hex="m5"', 6, "cannot stand in m5"),
    ('hex="g4"', 'hex="g4" count="2"', 6, "its own <unit>"),
    ('hex="g4"', 'hex="off"', 6, "behind the “left”"),
    ('hex="g4"', 'count="64"', 7, "limit of 64"),
    ("french-light-cavalry", "french-hussars", 7, "french-light-cavalry"),
    ('hex="k3"', 'hex="g4"', 7, "taken already"),
    ('name="Ney"', 'strength="3"', 8, "no strength"),
    ('name="Ney"', 'id="ney"', 8, "no name"),
    ('<unit troop="french-line" hex="left"', '<chit troop="french-line" sp="3"', 9, "1, 2 or 4"),
    ("bombard", "probe-center", 10, "probe-centre"),
    ("c7 g7 k7", "c7 g7 g7", 12, "three different objectives"),
    ("c7 g7 k7", "c7 g7 a5", 12, "No objective can stand in a5"),
    ('hex="g6"', 'hex="k3"', 13, "taken already"),
    ('hex="c7" strength', 'hex="a5" strength', 14, "(Marsh)"),
    ('kind="forward"', 'kind="rally"', 15, "than the 1 in the deck"),
    ('<army side="british"', '<army side="french"', 12, "given twice"),
]


def pools(path):
    return {army.get("side"): (army.get("nation"), [chit.attrib for chit in army.iter("chit")])
            for army in ElementTree.parse(path).iter("army")}


class Shipped(CliCase):
    def test_each_is_offered(self):
        offered = re.search("(?m)^battle: (.*)", self.cli("games"))[1].split()
        self.assertEqual(offered[:2], ["standard", "meeting"])
        self.assertCountEqual(offered, [path.stem for path in SHIPPED])

    def test_each_plays_to_the_end_in_both_editions(self):
        for path in SHIPPED:
            self.assertNotIn("Note", self.cli("check", path))
            for rules in "blocks", "figures":
                with self.subTest(path.stem, rules=rules):
                    self.new("--setup", path.stem, "--option", f"rules={rules}", game="battle")
                    self.assertIn("the game is over", self.cli("auto", GAME))

    def test_neither_side_is_hopeless(self):
        for path in SHIPPED:
            with self.subTest(path.stem):
                wins = json.loads(self.cli("simulate", "battle", "--setup", path.stem, "--games",
                                           "100", "--players", "recruit,recruit", "--json"))
                if path.stem == "first-battle":  # a lesson, which the pupil is meant to win
                    self.assertGreaterEqual(wins["wins_by_side"]["british"], 80)
                else:
                    self.assertGreaterEqual(min(wins["wins_by_side"].values()), 5)

    def test_the_pools_are_the_campaigns(self):
        campaign = pools(ROOT / "data/campaigns/peninsular.xml")
        self.assertTrue(campaign["french"][1])
        for name in "standard", "meeting":
            self.assertEqual(pools(ROOT / f"data/battles/{name}.xml"), campaign, name)


class Schema(CliCase):
    def validate(self, path):
        return self.run_program("xmllint", "--noout", "--nonet", "--relaxng", SCHEMA, path)

    def test_the_committed_schema_is_current(self):
        self.assertEqual(SCHEMA.read_text(encoding="utf-8"), self.cli("schema", "battle"),
                         "Run: bivouac-cli schema battle > data/battle.rng")

    def test_good_files_validate(self):
        text = edited(edited(SCENARIO, '"k3"', '"none"'), "<terms", '<terms first="none"')
        self.write("mill.xml", edited(text, "c7 g7 k7", "c7, g7,k7"))
        self.cli("check", "mill.xml")
        for path in "mill.xml", ROOT / "data/battle.xml", *SHIPPED:
            done = self.validate(path)
            self.assertEqual(done.returncode, 0, done.stderr)

    def test_wrong_files_do_not(self):
        for old, new in [("<map ", '<map woods="b2" '), ("bombard", "barrage"),
                         ('strength="2"', 'strength="13"'), ('troop="french-line"', "")]:
            with self.subTest(new):
                done = self.validate(self.write("mill.xml", edited(SCENARIO, old, new)))
                self.assertIn("fails to validate", done.stderr)


class Mistakes(CliCase):
    def test_each_names_its_file_line_and_cause(self):
        for old, new, line, cause in MISTAKES:
            with self.subTest(new or old):
                self.write("mill.xml", edited(SCENARIO, old, new))
                message = self.fails(1, cause, "check", "mill.xml")
                self.assertRegex(message, f"^bivouac-cli: mill.xml: Line {line},.*try again.\n$")
                self.fails(1, message, "new", "battle", GAME, "--setup", "mill.xml")
                self.fails(1, message, "render", "mill.xml", "-o", "out.png")

    def test_a_missing_army(self):
        self.write("mill.xml", re.sub('(?s)<army side="british".*</army>', "", SCENARIO))
        self.fails(1, "“british” needs an <army>", "check", "mill.xml")

    def test_the_smallest_deck(self):
        def deck(copies):
            cards = "".join(f'<battle-card id="{card}" copies="{copies * (card == CARDS[0])}"/>'
                            for card in CARDS)
            return edited(re.sub("<card .*", "", SCENARIO), "<terms", f"{cards}<terms")

        self.fails(1, "needs 6 cards, and has 5", "check", self.write("mill.xml", deck(5)))
        self.new(setup=deck(6), game="battle")
        self.assertIn("the game is over", self.cli("auto", GAME))

    def test_slips_that_can_be_played_are_noted(self):
        river = 'river="b5 c5 d5 e5 f5 g5 h5 i5 j5 k5 l5 m5 a5"'
        for old, new, note in [('marsh="a5" river="m5"', river, "French cannot reach c7, g7, k7"),
                               ("<terms", '<terms south="british"', "the south to French")]:
            with self.subTest(note):
                self.new(setup=edited(SCENARIO, old, new), game="battle")
                self.assertIn(note, self.cli("check", "setup.xml"))
                self.assertIn("the game is over", self.cli("auto", GAME))
