"""The rulebooks on the command line, and the numbers that the program cites."""

import json
import re

from support import GAME, ROOT, CliCase

NUMBER = r"[BCFKMPSV]\d+(?:\.\d+)*"
COMMENT_OR_STRING = re.compile(r"""/\*.*?\*/|'(?:\\.|[^'\\])'|"((?:\\.|[^"\\])*)\"""", re.S)
KEYS = {"F8", "F10"}  # which look like numbers of rules


class RulesCase(CliCase):
    def rules(self, *words):
        return json.loads(self.cli("rules", *words, "--json"))

    def passages(self):
        return [passage for book in self.rules()["books"]
                for passage in self.rules(book["id"])["passages"]]


class Rules(RulesCase):
    def test_the_contents_lead_to_every_chapter(self):
        books = self.rules()["books"]
        self.assertEqual([book["id"] for book in books],
                         ["campaign", "battle", "skirmish", "miniatures", "floor",
                          "fort-or-fodder"])
        self.assertRegex(self.cli("rules"), r"\n  C5 +Raising the armies\n")
        for chapter in books[1]["chapters"]:
            self.assertEqual(self.rules(chapter["reference"])["title"], chapter["title"])

    def test_a_rule_comes_with_its_table_and_no_more(self):
        text = self.cli("rules", "c7.2")
        self.assertTrue(text.startswith("C7.2 At each capture the owner rolls 2d6"), text)
        self.assertIn("\n  second   8 or more        9 or more\n", text)
        self.assertNotIn("C7.3", text)
        rule = self.rules("C7.2")
        self.assertEqual((rule["book"], rule["reference"]), ("campaign", "C7.2"))
        self.assertEqual([passage["kind"] for passage in rule["passages"]],
                         ["item", "table", "paragraph"])
        self.assertEqual(rule["passages"][1]["rows"][1], ["first", "10 or more", "11 or more"])

    def test_a_wide_table_is_listed(self):
        text = self.cli("rules", "B2.6")
        self.assertIn("\n  Bombard\n    - Copies: 2\n", text)
        self.assertLessEqual(max(map(len, text.splitlines())), 80)

    def test_no_word_of_a_page_is_lost(self):
        for book in self.rules()["books"]:
            page = (ROOT / f"docs/{book['id']}-rules.md").read_text(encoding="utf-8")
            shown = " ".join(passage.get("text") or " ".join(sum(passage["rows"], []))
                             for passage in self.rules(book["id"])["passages"])
            self.assertEqual(re.findall("[A-Za-z]{2,}", shown),
                             re.findall("[A-Za-z]{2,}", re.sub(r"\]\(.*?\)", "", page)))

    def test_a_search(self):
        self.assertIn("V4 Valmy · Miniatures rules\n    Fédérés and", self.cli("rules", "FEDERES"))
        best = self.rules("mass", "move")["matches"][0]
        self.assertEqual((best["book"], best["reference"], best["title"]),
                         ("battle", "B3.1", "B3.1 Mass move"))
        self.fails(1, "Nothing in the rules matches “C99”.", "rules", "C99")
        self.fails(1, "Nothing in the rules matches", "rules", b"\xff%s")
        self.fails(2, "Usage:", "rules", "--all")

    def test_a_refusal_leads_to_its_rule(self):
        self.new(game="floor")
        refusal = self.fails(1, "(Rule ", "do", GAME, "french place 1 5 6 0")
        self.assertIn("2 batons", self.cli("rules", re.search(r"Rule (\S+)\)", refusal)[1]))

    def test_every_number_in_the_source_is_a_rule(self):
        numbers = {passage["number"] for passage in self.passages()} | KEYS
        cited = {}
        for path in [*ROOT.glob("src/**/*.[ch]"), *ROOT.glob("ui/*.ui"),
                     *ROOT.glob("data/**/*.xml")]:
            text = path.read_text(encoding="utf-8")
            if path.suffix in (".c", ".h"):  # a drawing's path looks like numbers too
                text = " ".join(found[0] for found in COMMENT_OR_STRING.finditer(text)
                                if not re.match(r'"\s*[A-Z]? ?-?[\d.]+[ ,]-?[\d.]', found[0]))
            for number in re.findall(rf"\b{NUMBER}\b", text):
                cited[number] = str(path.relative_to(ROOT))
        self.assertGreater(len(cited), 130)
        self.assertEqual({number: path for number, path in cited.items()
                          if number not in numbers}, {})

    def test_every_key_is_described(self):
        contents, rule = self.rules(), self.rules("C7.2")
        search = self.rules("square")
        keys = {*contents, *contents["books"][0], *rule, *rule["passages"][0],
                *rule["passages"][1], *search, *search["matches"][0]}
        page = (ROOT / "docs/command-line.md").read_text(encoding="utf-8")
        section = page[page.index("### The rules"):page.index("## Actions")]
        self.assertEqual(keys - set(re.findall("`(.*?)`", section)), set())
