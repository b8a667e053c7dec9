"""The floor game from the command line, on paper and in its page of the manual."""

import json
import re

from paper import PaperCase
from support import GAME, ROOT

PAGE = (ROOT / "docs/floor-game.md").read_text(encoding="utf-8")


def block(language):
    return re.search(rf"(?ms)^```{language}\n(.*?)^```", PAGE)[1]


class Floor(PaperCase):
    def test_the_computer_plays_it_out(self):
        self.new(game="floor")
        self.assertIsNotNone(self.play_to_the_end()["ending"])
        self.assertIn("A hit!", self.cli("log", GAME))
        self.assertIn("Polar Bears and Walruses", self.words_of_picture())
        results = json.loads(self.cli("simulate", "floor", "--games", "2", "--players",
                                      "marshal,random", "--swap", "--json"))
        self.assertEqual(results["games"], 2)

    def test_what_it_lacks_is_refused(self):
        for play in "screen", "floor":
            self.new("--option", f"play={play}", game="floor")
            self.fails(1, "hint only", "hint", GAME)
            self.fails(1, "forecast", "forecast", GAME)
            self.fails(2, "There is no sheet", "print", GAME, "pack", "-o", "out.pdf")
            self.fails(1, "no unit", "do", GAME, "french give 9 1")
            self.fails(1, "not a number of batons", "do", GAME, "french place 1 -1 1 0")
        self.assertIn("cannot see", self.cli("auto", GAME))
        self.fails(1, "simulate", "balance", "floor")
        self.fails(2, "Use one of: 1, 2, 3, 4", "new", "floor", "x", "--option", "infantry=0")

    def test_a_name_cannot_spoil_the_save(self):
        for name in "A\udcff", "A\x01", "A\uffff":
            self.fails(2, "UTF-8", "new", "floor", GAME, "--option", f"bear-players={name}")
        self.fails(1, "at most 8 players, but the Walruses have 9", "new", "floor", GAME,
                   "--option", "walrus-players=a,b,c,d,e,f,g,h,,i")
        self.new("--option", 'bear-players=<&"%s Zoë', game="floor")
        self.assertEqual(self.show()["sides"]["french"]["units"][0]["player"], '<&"%s Zoë')

    def test_the_examples(self):
        self.tool("sh", "-e", "-c", block("sh"))
        (self.folder / "toys.bivouac").rename(self.game)
        self.assertEqual(self.show()["sides"]["british"]["units"][0]["troops"], 17)
        self.assert_says(self.text("oob"), "Led by Ben", "3 balls · 5 dice")
        self.assert_says(self.text("score"), "Polar Bears 1, Walruses 0", "5 points a star")

        self.new(setup=block("xml"), game="floor")
        self.tool("sh", "-c", 'xmllint --noout --relaxng "$0" setup.xml 2>&1',
                  ROOT / "data/floor.rng")
        self.assertEqual(self.show()["sides"]["british"]["troops"], 24)
        self.assert_says(self.text("baton"), "300 mm")
        self.tool("sh", "-c", 'xmllint --noout --relaxng "$0" "$1" 2>&1', ROOT / "data/floor.rng",
                  ROOT / "data/floor.xml")
        self.assertEqual(self.cli("schema", "floor"), (ROOT / "data/floor.rng").read_text())

    def test_the_baton_is_true_to_length(self):
        self.new(game="floor")
        for paper in "a4", "letter":
            self.cli("print", GAME, "baton", "-o", "baton.pdf", "--paper", paper)
            self.tool("pdftoppm", "-r", "127", "-gray", "-singlefile", "baton.pdf", "baton")
            _, size, _, pixels = (self.folder / "baton.pgm").read_bytes().split(b"\n", 3)
            width = int(size.split()[0])
            longest = max(len(run) for x in range(width)
                          for run in re.findall(rb"[\x00-\xc0]*", pixels[x::width]))
            self.assertAlmostEqual(longest / 5, 200, delta=0.6)

    def test_every_word_is_described(self):
        self.new(game="floor")
        state = self.show()
        side = state["sides"]["french"]
        source = (ROOT / "src/games/floor/floor.c").read_text(encoding="utf-8")
        verbs = re.findall(r'\{"([a-z-]+)", BV_VERB_(?:MOVE|CONCESSION|CORRECTION)', source)
        self.assertIn("topple", verbs)
        own = set(state) - {"game", "over", "winner", "pending", "sides"}
        self.assertEqual({*verbs, *own, *side, *side["units"][0]}
                         - set(re.findall("`([a-z_-]+)[` ]", PAGE)), set())
