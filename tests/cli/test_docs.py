"""The examples in docs/ do what they say, and the reference pages leave nothing out."""

import re

from support import GAME, ROOT, SKIRMISH, CliCase


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page(name))


class Docs(CliCase):
    def assert_replays(self, name, word):
        transcript = "".join(blocks(name, "console"))
        commands = re.findall(r"(?m)^\$ (.*)", transcript)
        replay = "".join(f"$ {command}\n" + self.tool("bash", "-o", "pipefail", "-c", command)
                         for command in commands)
        self.assertIn(word, replay)
        self.assertEqual(replay, transcript)

    def test_the_transcript(self):
        self.assert_replays("command-line.md", "confirm")

    def test_the_miniatures_transcript(self):
        self.assert_replays("miniatures-commands.md", "fired at")

    def test_the_example_miniatures_scenario(self):
        self.write("mill.xml", blocks("miniatures-scenarios.md", "xml")[0])
        self.tool("sh", "-e", "-c", blocks("miniatures-scenarios.md", "sh")[0])
        self.tool("sh", "-c", 'xmllint --noout --relaxng "$0" mill.xml 2>&1',
                  ROOT / "data/miniatures.rng")
        (self.folder / "mill.bivouac").rename(self.game)
        self.assertEqual(self.show()["sides"]["north"]["units"][0]["place"]["move_left"], 7.5)
        self.assertTrue(self.play_to_the_end()["over"])

    def test_every_word_of_the_miniatures_game_is_described(self):
        names = re.findall(r'<(?:element|attribute) name="(.*?)"', self.cli("schema", "miniatures"))
        self.assertIn("linear-drill", names)
        self.assert_describes(names, "miniatures-scenarios.md", "file-formats.md")

        self.new(game="miniatures")
        field = self.show()["field"]
        side = field["sides"]["french"]
        source = (ROOT / "src/games/miniatures/miniatures.c").read_text(encoding="utf-8")
        verbs = re.findall(r'\{"([a-z-]+)", BV_VERB_(?:MOVE|CONCESSION)', source)
        self.assertIn("charge", verbs)
        self.assert_describes([*verbs, *field, *field["hills"][0], *side, *side["generals"][0],
                               *side["units"][0], *side["units"][0]["place"]],
                              "miniatures-commands.md")

    def test_the_example_campaign(self):
        self.new(setup=blocks("file-formats.md", "xml")[0])
        self.tool("sh", "-c", 'xmllint --noout --relaxng "$0" setup.xml 2>&1',
                  ROOT / "data/campaign.rng")
        self.assertEqual(self.show()["sides"]["north"]["pool"],
                         {"musketeers:1": 8, "musketeers:2:kolberg-regiment": 1})
        self.assertTrue(self.play_to_the_end()["over"])

    def test_the_example_roster(self):
        self.write("club.csv", blocks("rosters.md", "csv")[0])
        self.assertIn("Allies: 9 SP, 1 leader, 44 points",
                      self.tool("sh", "-e", "-c", blocks("rosters.md", "sh")[0]))
        self.assertIn("Foy's Division", (self.folder / "pools.csv").read_text(encoding="utf-8"))

    def test_the_example_scenario(self):
        self.write("ford.xml", blocks("scenarios.md", "xml")[0])
        self.assertNotIn("Note", self.tool("sh", "-e", "-c", blocks("scenarios.md", "sh")[0]))
        self.tool("sh", "-c", 'xmllint --noout --relaxng "$0" ford.xml 2>&1',
                  ROOT / "data/battle.rng")
        (self.folder / "ford.bivouac").rename(self.game)
        state = self.show()
        self.assertEqual((state["pending"]["step"], state["pending"]["sides"]),
                         ("place", ["french"]))
        self.assertEqual([unit["hex"] or unit["section"]
                          for unit in state["sides"]["british"]["units"]], ["g7", "d7", "left"])
        self.assertTrue(self.play_to_the_end()["over"])

    def test_the_example_map(self):
        self.muster()
        ridge = self.write("ridge.xml", blocks("scenarios.md", "xml")[1])
        self.assertIn("6 hexes of terrain", self.cli("map", GAME, ridge))

    def test_the_example_skirmish(self):
        self.write("picket.xml", blocks("scenarios.md", "xml")[-1])
        self.tool("sh", "-e", "-c", blocks("scenarios.md", "sh")[-1])
        self.tool("sh", "-c", 'xmllint --noout --relaxng "$0" picket.xml 2>&1',
                  ROOT / "data/skirmish.rng")
        (self.folder / "picket.bivouac").rename(self.game)
        state = self.show()
        self.assertEqual((state["field"]["active"], state["field"]["cards_left"]), ("french", 19))
        self.assertEqual([block["kind"] for block in state["sides"]["british"]["blocks"]
                          if block["crew"]], ["gun", "infantry"])
        self.assertTrue(self.play_to_the_end()["over"])

    def assert_describes(self, names, *pages):
        words = re.findall("`([a-z0-9_-]+)[` ]", "".join(map(page, pages)))
        self.assertEqual(set(names) - set(words), set())

    def test_every_element_and_attribute_is_described(self):
        for game, *pages in (["campaign", "file-formats.md", "miniatures-scenarios.md"],
                             ["battle", "file-formats.md", "scenarios.md"],
                             ["skirmish", "file-formats.md", "scenarios.md"]):
            with self.subTest(game):
                names = re.findall(r'<(?:element|attribute) name="(.*?)"', self.cli("schema", game))
                self.assertIn("gunnery", names)
                self.assert_describes(names, *pages)

    def test_every_key_of_a_battle_is_described(self):
        self.new(game="battle")
        field = self.show()["field"]
        side = field["sides"]["french"]
        self.assert_describes([*field, *field["map"], *side, *side["units"][0]], "command-line.md")

    def test_every_key_of_a_skirmish_is_described(self):
        self.new("--dice", "table", setup=SKIRMISH, game="skirmish")
        self.do("draw forward", "french activate e3", "roll cavalry cavalry flag")
        field = self.show()["field"]
        side, stack = field["sides"]["french"], field["acting_stack"]
        self.assert_describes([*field, *field["map"], *side, *side["blocks"][0], *stack,
                               *stack["trades"][0]], "command-line.md")

    def test_every_verb_of_a_fight_is_described(self):
        for game in "battle", "skirmish":
            source = (ROOT / f"src/games/{game}/{game}.c").read_text(encoding="utf-8")
            verbs = re.findall(r'\{"([a-z-]+)", BV_VERB_(?:MOVE|CONCESSION)', source)
            self.assertIn("melee", verbs)
            self.assert_describes(verbs, "command-line.md")
