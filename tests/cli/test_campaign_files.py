"""Campaign files: the schema, laying them over the standard data, and how editors save them."""

import re

from support import (GAME, MUSTER, PENINSULAR, ROOT, SCENARIO, SKIRMISH, CliCase, edited,
                     peninsular_with)

SCHEMA = ROOT / "data/campaign.rng"


class Schema(CliCase):
    def validate(self, path):
        return self.run_program("xmllint", "--noout", "--nonet", "--relaxng", SCHEMA, path)

    def test_the_committed_schema_is_current(self):
        self.assertEqual(SCHEMA.read_text(encoding="utf-8"), self.cli("schema", "campaign"),
                         "Run: bivouac-cli schema campaign > data/campaign.rng")

    def test_unknown_game(self):
        self.fails(2, "no game “chess”", "schema", "chess")

    def test_the_data_files_validate(self):
        paths = [path for path in (ROOT / "data").rglob("*.xml")
                 if re.search("<campaign|<bivouac-data", path.read_text(encoding="utf-8"))
                 and path.name != "fort-or-fodder.xml"]
        self.assertGreaterEqual(len(paths), 4)
        for path in set(paths) - {ROOT / "data/floor.xml"}:
            with self.subTest(path.name):
                done = self.validate(path)
                self.assertEqual(done.returncode, 0, done.stderr)

    def test_wrong_files_do_not(self):
        for old, new in [('count="10"', 'count="501"'), ('count="10"', 'cuont="10"'),
                         ('<chit troop="french-line"', "<chit"), ("<area ", "<region "),
                         ("<hand", '<options rules="dice"/><hand')]:
            with self.subTest(new):
                done = self.validate(self.write("war.xml", edited(PENINSULAR, old, new)))
                self.assertIn("fails to validate", done.stderr)


class Overlay(CliCase):
    def test_a_troop_type_is_amended(self):
        self.new("--dice", "table", setup=peninsular_with(
            '<troop id="french-line" cost="5"><blocks strength="2"/></troop>'))
        self.do(*MUSTER)
        state = self.show()
        self.assertEqual(state["sides"]["french"]["points"], 130)
        self.assertEqual(state["battle"]["sides"]["french"]["units"][0]["strength"], 2)

    def test_one_number_and_one_cell_are_replaced(self):
        self.new("--dice", "table", setup=peninsular_with(
            '<numbers rest-supply="2"/>'
            '<matrix><row a="rest"><cell b="attack" result="meeting"/></row></matrix>'))
        self.do("french play rest", "british play attack")
        state = self.show()
        self.assertEqual(state["sides"]["french"]["supply"], 2)
        self.assertEqual(state["encounter"],
                         {"kind": "meeting", "attacker": None, "advantage": None, "level": 0})

    def test_a_save_needs_no_campaign_file(self):
        self.new(setup=peninsular_with('<numbers rest-supply="2"/>'))
        (self.folder / "setup.xml").unlink()
        self.do("french play rest", "british play attack")
        self.assertEqual(self.show()["sides"]["french"]["supply"], 2)


class Editors(CliCase):
    def test_the_same_campaign_however_it_was_saved(self):
        self.new(setup=PENINSULAR)
        expected = self.game.read_bytes()
        for name, content in {
            "byte-order mark": PENINSULAR.encode("utf-8-sig"),
            "UTF-16": PENINSULAR.encode("utf-16"),
            "UTF-16, big-endian": PENINSULAR.encode("utf-16-be"),
            "Windows-1252": PENINSULAR.encode("cp1252"),
            "CRLF": PENINSULAR.replace("\n", "\r\n"),
            "blank lines first": "\n\n" + PENINSULAR,
            "no declaration": PENINSULAR.split("\n", 1)[1],
            "capitals": edited(PENINSULAR, 'chit troop="french-line', 'Chit Troop="French-Line'),
            "CR": PENINSULAR.replace("\n", "\r"),
            "no-break spaces": edited(PENINSULAR, '  <chit troop="', '\xa0 <chit troop="\xa0'),
            "padding": edited(PENINSULAR, 'count="10"', 'count=" 10 "'),
        }.items():
            with self.subTest(name):
                self.new(setup=content)
                self.assertEqual(self.game.read_bytes(), expected)

    def test_a_declared_encoding_is_respected(self):
        for encoding, name in ("ISO-8859-2", "Dąbrowski"), ("windows-1251", "Кутузов"):
            with self.subTest(encoding):
                text = edited(edited(PENINSULAR, "UTF-8", encoding), "Masséna", name)
                self.new(setup=text.encode(encoding))
                self.assertIn(name, self.cli("show", GAME))

    def test_scenarios_get_the_same_tolerance(self):
        for game, text in ("battle", SCENARIO), ("skirmish", SKIRMISH):
            with self.subTest(game):
                self.new(setup=text, game=game)
                expected = self.game.read_bytes()
                loud = re.sub(r'\b(?!name|title)(\w+)="(.*?)"',
                              lambda found: f'{found[1]} = " {found[2]} "'.upper(), text)
                self.new(setup=loud.replace("\n", "\r\n").encode("utf-16"), game=game)
                self.assertEqual(self.game.read_bytes(), expected)

    def test_a_slip_is_named_with_its_line_and_what_would_do(self):
        event = '<events id="french"><event roll="1" effect="units"/></events>'
        cell = '<matrix><row a="rest"><cell b="rest" result="standard"/></row></matrix>'
        bands = '<skirmish-table id="1"><first-die up-to="3"/></skirmish-table>'
        for old, new, cause in [
            ('sp="2"', 'sp="3"', "1, 2 or 4 SP"),
            ('count="5"', 'count="five"', "from 1 to 500"),
            ('count="5"', 'count="495"', "limit of 500"),
            ('count="5"', 'count="5" Count="6"', "given twice"),
            ('count="5"', "count=“5”", "straight quotation marks"),
            ('"british-line"', '"british-foot-artillery"', "never in a pool"),
            ('"british-line"', '"redcoats"', "Use one of: french-line"),
            ('name="Ney"', 'name="Ney & Co"', "&amp;"),
            ('name="Ney"', 'name="Ney" id="soult"', "Two different names"),
            ("</army>", "</Army>", "same letter case"),
            ('rest="1"', 'rest="0"', "needs a Rest"),
            ("<area", event + "<area", "needs a troop type"),
            ("<area", cell + "<area", "names an attacker"),
            ("<area", bands + "<area", "end with 6"),
        ]:
            line = PENINSULAR.count("\n", 0, PENINSULAR.index(old)) + 1
            for ending in "\n", "\r":
                with self.subTest(new, ending=ending):
                    self.write("war.xml", edited(PENINSULAR, old, new).replace("\n", ending))
                    self.assertRegex(self.fails(1, cause, "check", "war.xml"), rf"Line {line}\b")
