"""`army` and `export`: rosters as people save them, bad ones, the limits, and the way back."""

import csv
import json
import re
from xml.sax.saxutils import quoteattr

from support import CLI, GAME, ROOT, CliCase, edited, small_campaign

SAMPLES = ROOT / "tests/rosters"
CLEAN = (SAMPLES / "peninsular.csv").read_text(encoding="utf-8")
ROWS = list(csv.reader(CLEAN.splitlines()))
HEADINGS = "Side,Nation,Type,SP,Count,Name\n"
TOTALS = {"french": {"sp": 26, "leaders": 4, "points": 110},
          "british": {"sp": 26, "leaders": 4, "points": 116}}
MIB = 1024 * 1024


def joined(rows, separator, form="{}"):
    return "".join(separator.join(map(form.format, row)) + "\n" for row in rows)


class RosterCase(CliCase):
    def army(self, content, *options):
        """The sides' totals. What was passed over is kept in `notes`."""
        done = self.run_program(CLI, "army", self.write("roster.csv", content), "--json", *options)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.notes = done.stderr
        self.printed = done.stdout
        return json.loads(done.stdout)["sides"]

    def campaign(self, content, *options):
        self.army(content, "-o", "war.xml", *options)
        return (self.folder / "war.xml").read_text(encoding="utf-8")

    def refuses(self, content, cause):
        return self.fails(1, cause, "army", self.write("roster.csv", content), "-o", "war.xml")

    def export(self, source):
        self.assertEqual(self.cli("export", source, "-o", "out.csv"), "")
        return (self.folder / "out.csv").read_bytes()


class Reading(RosterCase):
    def test_the_samples(self):
        self.assertEqual(self.cli("army", SAMPLES / "peninsular.csv"),
                         "French: 26 SP, 4 leaders, 110 points\n"
                         "British: 26 SP, 4 leaders, 116 points\n")
        clean = self.campaign(CLEAN)
        spreadsheet = (SAMPLES / "peninsular-spreadsheet.csv").read_bytes()
        self.assertEqual(self.campaign(spreadsheet),
                         edited(clean, '"roster"', '"Club campaign – winter season"'))
        self.assertRegex(self.notes, "^Note: Line 1: “Club campaign .* above the headings.*\n$")
        self.new("--setup", "war.xml")
        for name, side in self.show()["sides"].items():
            self.assertEqual([side[key] for key in ("pool_sp", "leaders", "points")],
                             list(TOTALS[name].values()))

    def test_the_same_campaign_however_it_was_saved(self):
        expected = self.campaign(CLEAN)
        semicolons = joined(ROWS, ";")
        for name, content in {
            **{code: CLEAN.encode(code)
               for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")},
            "Unicode text": joined(ROWS, "\t").replace("\n", "\r\n").encode("utf-16"),
            "CR": CLEAN.replace("\n", "\r"),
            "no last line end": CLEAN.rstrip(),
            "sep=": "sep=;\n" + semicolons,
            "quoted and spaced": joined(ROWS, ", ", '"{}"'),
            "no-break spaces": joined(ROWS, ";", "\xa0{} ").replace("Line inf", "Line\xa0inf"),
            "columns reversed": joined((row[::-1] for row in ROWS), ";"),
            "margins": ";;\n" + joined((["", *row, "", ""] for row in ROWS), ";") + ";;;\n \n",
            "decimal commas": semicolons.replace(";2;", ";2,00;").replace(";10;", ";10,0;"),
            "other numbers": semicolons.replace(";2;", ";2 SP;").replace(";10;", ";1E+01;")
                                       .replace(";4;", ";x４;").replace("Leader;;", "Leader;-;"),
            "letter case": CLEAN.replace("Line infantry", "LINE INFANTRY").replace("Type", "tYPE"),
            "one slip in a side": edited(CLEAN, "British,", "british.,"),
            "other headings": edited(CLEAN, HEADINGS, "Army,Country,Unit,Size (SP),No.,Name\n"),
        }.items():
            with self.subTest(name):
                self.assertEqual(self.campaign(content), expected)

    def test_equal_rosters_print_alike(self):
        self.assertEqual(self.army(CLEAN), TOTALS)
        printed = self.printed
        self.army(joined([ROWS[0], *ROWS[:0:-1]], ";").upper())
        self.assertEqual(self.printed, printed)

    def test_everyday_names(self):
        for nation, words, troop in [
                ("UK", "Lt. Inf.", "british-light"), ("England", "Riflemen", "british-rifles"),
                ("British", "Foot Guards", "british-guard-grenadiers"),
                ("France", "Cavalry (heavy)", "french-heavy-cavalry"),
                ("French", "Hussar", "french-light-cavalry"),
                ("FR", "Vieille Garde", "french-old-guard"),
                ("Portuguese", "Caçadores", "portuguese-light"),
                ("", "Spanish line", "spanish-line"), ("", "lancers", "french-lancers")]:
            with self.subTest(words):
                text = self.campaign(f"{HEADINGS}French,{nation},{words}\nOther,Spain,Line\n")
                self.assertEqual(re.search('troop="(.*?)"', text)[1], troop)

    def test_columns_that_may_be_missing(self):
        self.assertEqual(self.army("Type\nFrench line\nFrench line\nBritish leader\n"),
                         {"france": {"sp": 2, "leaders": 0, "points": 8},
                          "britain": {"sp": 0, "leaders": 1, "points": 3}})
        self.assertIn("each nation is a side", self.notes)

    def test_what_is_passed_over_is_named(self):
        for row, note in [("Total,,,52,60,", "a total"), ("# to do", "a comment"),
                          (HEADINGS, "repeated"), ("French,France,Line,1,0,", "count is 0")]:
            with self.subTest(row):
                self.assertEqual(self.army(CLEAN + row), TOTALS)
                self.assertRegex(self.notes, f"Line 19: .*{note}")
        self.assertEqual(self.army(CLEAN + ",Portugal,Line,1,1,")["british"]["sp"], 27)
        self.assertRegex(self.notes, "Line 19: .*no side.*“British”")
        self.assertEqual(self.army(joined(([*row, "Painter"] for row in ROWS), ";")), TOTALS)
        self.assertIn("“Painter” is not read", self.notes)
        self.army(CLEAN + "French,France,Lancers,4,1,")
        self.assertIn("C1.3", self.notes)

    def test_a_campaign_as_the_base(self):
        self.assertEqual(self.army(CLEAN, "--setup", "peninsular")["british"]["points"], 112)
        self.campaign(HEADINGS + "Redcoats,Britain,Rifles,1,3,", "--setup", "peninsular")
        self.new("--setup", "war.xml")
        self.assertEqual([(name, side["pool_sp"]) for name, side in self.show()["sides"].items()],
                         [("french", 26), ("redcoats", 3)])

    def test_any_name_will_do_for_a_side(self):
        for first, second in ("Umpire", "1815"), ("Русские", "Side A"), ("Side B", "法国"):
            with self.subTest(first):
                self.campaign(f"{HEADINGS}{first},France,Line\n{second},Britain,Line\n")
                self.assertEqual(list(self.army(self.export("war.xml"))),
                                 sorted([first.lower(), second.lower()]))


class Refusing(RosterCase):
    def test_every_bad_row_is_named_with_its_line(self):
        rows = {
            "French,France,Dragons,1,1,": "no troop type “Dragons”. Use one of: French line",
            "French,Narnia,Line,1,1,": "no nation “Narnia”. Use one of: France",
            "French,France,British rifles,1,1,": "France has no troop type",
            "French,France,Guard,1,1,": "no troop type “Guard”",
            "French,France,,1,1,Ney": "no troop type",
            "French,France,Guns,1,1,": "Artillery is never in a pool",
            "French,France,Line,3,1,": "1, 2 or 4 SP, not “3”",
            'French,France,Line,"1,5",1,': "not “1,5”",
            "French,France,Leader,2,1,": "A leader has no SP",
            "French,France,Line,1,-2,": "count “-2”",
            "French,France,Line,1,1.000,": "count “1.000”",
            "French,France,Line,1,n/a,": "count “n/a”",
            "French,France,Line,1,2-3,": "count “2-3”",
            "Spanish,Spain,Line,1,1,": "third side",
            ",Spain,Line,1,1,": "no side",
            "French,France,Line,1,1,Foy, the elder": "7 cells",
            "French,France,Line,1,1," + "n" * 2001: "2000 characters",
        }
        # Lines are the file's own: empty ones count, and so does a break inside a cell.
        text = CLEAN + '\nFrench,France,Leader,,1,"Victor\nPerrin"\n' + "\n".join(rows)
        lines = self.refuses(text.replace("\n", "\r\n"), "roster.csv").splitlines()[:-1]
        self.assertEqual(len(lines), len(rows))
        for number, (line, cause) in enumerate(zip(lines, rows.values()), 22):
            self.assertRegex(line, f"Line {number}: .*{re.escape(cause)}")

    def test_a_quotation_mark_cannot_swallow_rows(self):
        self.refuses(edited(CLEAN, "Soult", '"Soult'), "Line 7: A quotation mark")
        self.refuses(edited(CLEAN, "Name", '"Name'), "Line 1: A quotation mark")
        self.refuses(edited(CLEAN, "Craufurd", '"Crau'), "Line 18: A quotation mark")
        self.assertIn("Ney &quot;the Brave&quot;",
                      self.campaign(edited(CLEAN, "Ney", 'Ney "the Brave"')))

    def test_headings_that_would_mislead(self):
        self.refuses(edited(CLEAN, "Count", "Bases"), "“Bases” holds numbers")
        self.refuses(edited(CLEAN, "Name", "Qty"), "“Count” and “Qty” both")
        self.refuses(edited(CLEAN, "Type", "What"), "No column gives the troop type")
        self.refuses(edited(CLEAN, HEADINGS, ""), "Line 1: No column")

    def test_files_that_are_no_rosters(self):
        for content, cause in [("", "empty"), (",,\n\n", "empty"), (HEADINGS, "no troops"),
                               (b"PK\3\4\0\0", "as CSV"), ("<campaign/>", "XML"),
                               (HEADINGS + "French,France,Line", "two sides")]:
            with self.subTest(content):
                self.refuses(content, cause)
        self.fails(1, "gone.csv: No such file", "army", "gone.csv")
        self.fails(1, "Is a directory", "army", ".")

    def test_the_limits(self):
        self.assertEqual(self.army(CLEAN.encode().ljust(5 * MIB, b"\n")), TOTALS)
        self.refuses(CLEAN.encode().ljust(5 * MIB + 1, b"\n"), "5 MiB")
        row = "French,France,Line,1,1,\n"
        self.assertEqual(self.army(HEADINGS + row * 500)["french"]["sp"], 500)
        self.assertRegex(self.refuses(HEADINGS + row * 200000, "500 chits"), "^.*Line 502: .*\n$")
        self.refuses(HEADINGS + "French,France,Line,1," + "9" * 30, "500 chits")
        self.refuses(CLEAN + "# a comment\n" * 5000 + row, "5000 rows")

    def test_usage(self):
        self.new()
        self.write("roster.csv", CLEAN)
        self.fails(2, "missing", "army")
        self.fails(2, "overwrite", "army", "roster.csv", "-o", "./roster.csv")
        self.fails(2, "-o", "export", GAME)
        self.fails(2, "overwrite", "export", GAME, "-o", GAME)
        self.fails(1, "Could not write", "export", GAME, "-o", "no/out.csv")
        self.fails(1, "only a campaign", "export", ROOT / "data/battles/rolica.xml", "-o", "o.csv")


class Exporting(RosterCase):
    def test_the_picks_are_in_and_the_dead_are_out(self):
        self.muster()
        self.assertEqual(self.army(self.export(GAME)), TOTALS)
        self.do("umpire chit french french-leader:soult pool dead")
        self.assertEqual(self.army(self.export(GAME))["french"]["leaders"], 3)

    def test_names_stay_text_and_read_back(self):
        names = ["=1+1", "+44th", "-Foy", "@home", "'=quoted", "'tis", '=HYPERLINK("a","b")',
                 "a;b", '"Fighting" 5th', "<b>&", "Кутузов", "Total", "#1", "1er\xa0Léger"]
        chits = "".join(f'<chit troop="french-line" name={quoteattr(name)}/>' for name in names)
        source = edited(small_campaign(chits, '<chit troop="british-line"/>'), "North", "=North")
        exported = self.export(self.write("source.xml", source))
        rows = list(csv.reader(exported.decode("utf-8-sig").splitlines()))
        self.assertEqual([cell for row in rows for cell in row if re.match("[-=+@]", cell)], [])
        self.assertEqual([row[5] for row in rows[1:-1]],
                         ["'" + name for name in names[:5]] + ["'tis", "'" + names[6], *names[7:]])
        self.assertEqual(list(self.army(exported)), ["=north", "south"])
        self.assertIn('name="=1+1"', self.campaign(exported))
        self.assertEqual(self.export("war.xml"), exported)

    def test_every_built_in_campaign_reads_back(self):
        for setup in re.search("campaign: (.*)", self.cli("games"))[1].split():
            with self.subTest(setup):
                self.new("--setup", setup)
                exported = self.export(GAME)
                totals = self.army(exported, "--setup", setup)
                self.assertEqual(totals, {
                    name: {"sp": side["pool_sp"], "leaders": side["leaders"],
                           "points": side["points"]}
                    for name, side in self.show()["sides"].items()})
                self.campaign(exported)
                self.assertEqual(self.export("war.xml"), exported)

    def test_types_of_ones_own_need_their_campaign(self):
        twins = "".join(f'<troop id="{name}" name="Grenzer" nation="austria" arm="infantry" '
                        f'cost="{cost}"/>' for name, cost in [("grenzer", 2), ("veterans", 5)])
        self.write("own.xml", small_campaign(
            '<chit troop="grenzer"/><chit troop="veterans"/>', '<chit troop="british-line"/>',
            f'<nation id="austria" name="Austria"/>{twins}<area name="Alps"/>'))
        exported = self.export("own.xml")
        self.assertIn("--setup", self.refuses(exported, "no nation “Austria”"))
        self.assertEqual(self.army(exported, "--setup", "own.xml")["north"]["points"], 7)
