"""Fort or Fodder from the command line, and on paper."""

import json
import re

from support import GAME, ROOT, CliCase

FORT = "fort-or-fodder"
PAGE = (ROOT / "docs/fort-or-fodder.md").read_text(encoding="utf-8")


def block(language):
    return re.search(rf"(?ms)^```{language}\n(.*?)^```", PAGE)[1]


def deck(cards):
    return f'<fort-or-fodder format="1">\n<deck>\n{cards}</deck></fort-or-fodder>'


class Fort(CliCase):
    def sheet(self, name, *options, source=GAME):
        self.cli("print", source, name, "-o", "out.pdf", *options)
        return self.tool("pdftotext", "out.pdf", "-").split("\f")[:-1]

    def simulate(self, *options):
        return json.loads(self.cli("simulate", FORT, "--json", "--games", "24", *options))

    def test_two_to_four_play_to_the_end(self):
        for players in 2, 3, 4:
            self.new("--option", f"players={players}", game=FORT)
            state = self.play_to_the_end()
            self.assertEqual(list(state["sides"]), ["red", "blue", "green", "yellow"][:players])
            self.assertRegex(self.cli("log", GAME).splitlines()[-1], "win!|draw")
            self.cli("undo", GAME)
            self.assertFalse(self.show()["over"])

    def test_hands_are_secret(self):
        self.new("--dice", "table", game=FORT)
        told = self.do(*["draw 9"] * 4, "draw wall", *["draw 3"] * 4, "draw wall")
        self.assertNotIn("9", told)
        sides = self.show("--as", "blue")["sides"]
        self.assertEqual((sides["red"]["hand"], sides["red"]["hand_size"]), (None, 5))
        self.assertEqual(sides["blue"]["hand"], ["wall", "3", "3", "3", "3"])
        for side, seen in ("red", True), ("blue", False):
            for command in "show", "log":
                self.assertEqual("9" in self.cli(command, GAME, "--as", side), seen)
            self.assertEqual("Gunner" in self.words_of_picture("--as", side), seen)
        self.assertNotRegex(self.words_of_picture(), "Gunner|Bugler")

    def test_commands_that_do_not_apply(self):
        self.new(game=FORT)
        self.fails(1, "only for a battle", "forecast", GAME)
        self.fails(1, "simulate", "balance", FORT)
        self.fails(1, "hint only", "hint", GAME)
        self.fails(1, "campaign", "export", GAME, "-o", "out.csv")
        self.fails(1, "saved map", "map", GAME, "rolica")
        self.fails(1, "no action “hits”", "do", GAME, "umpire hits 1 1")
        self.fails(2, "cards, faces, reference", "print", GAME, "oob", "-o", "out.pdf")

    def test_simulate_seats_up_to_four(self):
        results = self.simulate("--players", "recruit,random,random,random", "--swap")
        self.assertEqual(len(results["wins_by_side"]), 4)
        self.assertEqual(sum(results["wins_by_player"]) + results["draws"], 24)
        self.assertEqual(sum(results["wins_by_side"].values()), sum(results["wins_by_player"]))
        self.assertEqual({record["games"] for player in results["records"]
                          for record in player.values()}, {6})
        self.assertGreater(results["wins_by_player"][0], max(results["wins_by_player"][1:]))
        results = self.simulate("--players", "recruit,random", "--option", "players=3")
        self.assertEqual([record["games"] for record in results["records"][0].values()],
                         [24, 0, 24])
        for game, *options in [FORT, "--option", "players=2"], ["battle"]:
            self.fails(2, "has 2 sides", "simulate", game, "--games", "1", "--players",
                       "random,random,random", *options)

    def test_unplayable_decks(self):
        self.write("few.xml", deck('<card id="wall" count="2"/>'))
        self.cli("check", "few.xml")
        self.fails(1, "3 players need a wall each", "new", FORT, GAME, "--setup", "few.xml",
                   "--option", "players=3")
        self.write("bad.xml", deck('<card id="wall" count="1"/>'))
        self.assertRegex(self.fails(1, "2 players need a wall each", "check", "bad.xml"),
                         r"bad.xml\D+3")
        self.fails(2, "2, 3, 4", "new", FORT, GAME, "--option", "players=5")

    def test_paper(self):
        self.new(game=FORT)
        for paper in "a4", "letter":
            pages = self.sheet("cards", "--paper", paper)
            self.assertEqual([page.split()[0] for page in pages], ["Cards", "Backs"] * 6)
            faces = "".join(pages)
            self.assertEqual((faces.count("Wall"), faces.count("General")), (12, 4))
            self.assertEqual(len(self.sheet("reference", "--paper", paper, "--mono")), 1)
        faces = "".join(self.sheet("faces", source=self.write("own.xml", block("xml"))))
        self.assertEqual([faces.count(word) for word in ("Wall", "Goose", "General", "Backs")],
                         [16, 6, 0, 0])

    def test_the_schema(self):
        schema = ROOT / "data/fort-or-fodder.rng"
        self.assertEqual(schema.read_text(encoding="utf-8"), self.cli("schema", FORT))
        for path in self.write("own.xml", block("xml")), *ROOT.glob(f"data/{FORT}*.xml"), \
                ROOT / "data" / FORT / "standard.xml":
            self.tool("sh", "-c", 'xmllint --noout --relaxng "$0" "$1" 2>&1', schema, path)

    def test_the_page(self):
        commands = re.findall(r"(?m)^\$ (.*)", block("console"))
        self.assertEqual("".join(f"$ {command}\n" + self.tool("bash", "-c", command)
                                 for command in commands), block("console"))
        state = json.loads(self.cli("show", "cards.bivouac", "--json"))
        red = state["sides"]["red"]
        self.assertEqual({*state, *red, *red["piles"][0]} - set(re.findall("`(.*?)`", PAGE)),
                         {"game", "over", "winner", "pending", "sides"})
