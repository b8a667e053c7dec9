"""The limits, at and just past their values, under caps on memory and processor time."""

import os
import re
import resource
from unittest import mock

from support import (CLI, ENVIRONMENT, GAME, PENINSULAR, ROOT, CliCase, edited, peninsular_with,
                     small_campaign)

MIB = 1024 * 1024
LINE = '<chit troop="french-line"/>'
# ASan reserves terabytes of address space, so it watches the resident memory itself. It also takes
# several times as much of that, and of time.
SANITIZED = b"__asan_init" in CLI.read_bytes()
# 64 shows the worst saves at the limit itself, in a few minutes.
WORST_MIB = int(os.environ.get("BIVOUAC_WORST_MIB", "2"))


class Capped(CliCase):
    def setUp(self):
        super().setUp()
        self.cap(0)

    def cap(self, mib, seconds=1, memory=70):
        """A second and 150 MiB, and so much more for each MiB of the file."""
        self.caps = {resource.RLIMIT_CPU: (1 + seconds * mib) * (10 if SANITIZED else 1)}
        most = 150 + memory * mib
        if SANITIZED:
            options = os.environ.get("ASAN_OPTIONS", "")
            options += f":quarantine_size_mb=16:hard_rss_limit_mb={3 * most}:exitcode=99"
            self.enterContext(mock.patch.dict(ENVIRONMENT, ASAN_OPTIONS=options))
        else:
            self.caps[resource.RLIMIT_AS] = most * MIB

    def run_program(self, *command, **options):
        def apply_caps():
            for kind, most in self.caps.items():
                resource.setrlimit(kind, (most, most))
        return super().run_program(*command, preexec_fn=apply_caps, **options)

    def accepts(self, content):
        self.assertIn("is valid", self.cli("check", self.write("file", content)))

    def refuses(self, content, limit):
        self.fails(1, limit, "check", self.write("file", content))


class Limits(Capped):
    def test_a_campaign_file_of_5_mib(self):
        data = PENINSULAR.encode().ljust(5 * MIB)
        self.accepts(data)
        self.refuses(data + b" ", "5 MiB")

    def test_a_save_of_64_mib(self):
        self.new()
        data = self.game.read_bytes()
        note = b"<!--" + b" " * 1016 + b"-->\n"
        data = (data + note * ((64 * MIB - len(data)) // len(note))).ljust(64 * MIB)
        self.cap(64, memory=8)
        self.accepts(data)
        self.cap(64, seconds=0, memory=3)
        self.refuses(data + b" ", "64 MiB")

    def test_a_huge_file_is_refused_unread(self):
        with (self.folder / "huge").open("wb") as huge:
            huge.write(b"<bivouac-save>")
            huge.truncate(16 * 1024 * MIB)
        self.cap(64, seconds=0, memory=3)
        done = self.run_program("bivouac-cli", "check", "huge")
        self.assertEqual(done.returncode, 1)
        self.assertIn("64 MiB", done.stderr)

    def test_nesting_of_64(self):
        self.refuses(peninsular_with("<a>" * 63 + "</a>" * 63), "“a” does not belong")
        self.refuses(peninsular_with("<a>" * 64 + "</a>" * 64), "limit of 64")
        self.refuses("<bivouac-save>" + "<a>" * 100000, "limit of 64")

    def test_500_chits(self):
        self.accepts(small_campaign(LINE * 500, LINE))
        self.refuses(small_campaign(LINE * 501, LINE), "limit of 500")
        self.refuses(small_campaign('<chit troop="french-line" count="500"/>' + LINE, LINE),
                     "limit of 500")

    def test_500_chits_in_play(self):
        self.new(setup=small_campaign(LINE * 499 + '<chit troop="french-line" sp="2"/>', LINE))
        for action in "north split french-line:2 1 1", "umpire chit north french-line box pool":
            self.fails(1, "500 chits", "do", GAME, action)

    def test_50_areas(self):
        self.accepts(small_campaign(LINE, LINE, '<area name="Hills"/>' * 50))
        self.refuses(small_campaign(LINE, LINE, '<area name="Hills"/>' * 51), "limit of 50")

    def test_64_units_a_side(self):
        self.new(setup=small_campaign('<chit troop="french-line" sp="4" count="20"/>', LINE,
                                      '<numbers picks="20"/><area name="Plain"/>'))
        log = self.do("north play attack", "south play attack") + self.cli("auto", GAME)
        state = self.show()
        self.assertEqual(state["pending"]["kind"], "fight")
        self.assertEqual(len(state["battle"]["sides"]["north"]["units"]), 64)
        self.assertEqual(state["sides"]["north"]["pool_sp"], 80)
        self.assertRegex(log, "(?m)^(?=.*64)(?=.*pool)")

    def test_a_text_of_2000_characters(self):
        self.accepts(edited(PENINSULAR, "Soult", "é" * 2000))
        self.refuses(edited(PENINSULAR, "Soult", "é" * 2001), "2000 characters")

    def test_a_roster_of_5_mib(self):
        rows = b"Side,Nation,Type,Count\nNorth,France,Line,500\n"
        self.cap(5, seconds=0, memory=8)
        self.assertIn("500 SP", self.run_program(
            CLI, "army", self.write("army.csv", rows.ljust(5 * MIB, b"\n"))).stdout)
        self.fails(1, "5 MiB", "army", self.write("army.csv", rows.ljust(5 * MIB + 1, b"\n")))

    def test_200_attributes(self):
        def title_with(count):
            more = "".join(f' x:a{i}="\'>"' for i in range(count))
            return edited(small_campaign(LINE, LINE), "<campaign", f'<campaign xmlns:x="x:x"{more}')
        self.accepts(title_with(198))
        self.refuses(title_with(199),
                     "Line 1: An element has more attributes than the limit of 200")

    def test_quotation_marks_in_a_comment_are_no_attributes(self):
        self.accepts(peninsular_with("<!--" + ' "a"' * 300 + "-->"))


def old_save(name):
    return (ROOT / "tests/old-saves" / f"{name}.bivouac").read_text(encoding="utf-8")


class WorstFiles(Capped):
    """Time that grew with the square of the size would be many times over these caps."""

    def setUp(self):
        super().setUp()
        self.cap(WORST_MIB)

    def filled(self, unit, before="</bivouac-save>", around="{}", save="format-4/floor-throw"):
        """A save with as many of the unit as fit. They are numbered where it has a %d."""
        text = old_save(save)
        room = WORST_MIB * MIB - len(text.encode()) - len(around)
        if "%d" in unit:
            units = "".join(unit % i for i in range(room // len(unit % room)))
        else:
            units = unit * (room // len(unit))
        return edited(text, before, around.format(units) + before)

    def test_tiny_elements(self):
        self.accepts(self.filled("<a/>x"))

    def test_elements_full_of_attributes(self):
        self.accepts(self.filled("<a" + "".join(f' a{i}=""' for i in range(200)) + "/>"))

    def test_one_element_of_attributes(self):
        for unit in ' a%d=""', ' xmlns:a%d="a:a"':
            self.refuses(self.filled(unit, around="<a{}/>"), "attributes than the limit of 200")

    def test_names_that_all_differ(self):
        for unit in "<a%d/>", "<?a%d?>", '<a b%d=""/>':
            self.refuses(self.filled(unit), "names than the limit of 20000")
        self.refuses(self.filled('<a xmlns:b="b:b"/>'), "names than the limit of 200.")

    def test_long_text(self):
        self.refuses(self.filled(" 1", "</event>"), "“ready” is followed by")
        self.refuses(self.filled("&amp;", "Toy soldiers"), "2000 characters")

    def test_nothing_but_mistakes(self):
        self.refuses(self.filled("&x;"), "The XML is damaged")

    def test_a_long_history(self):
        self.accepts(self.filled("<event>round 1</event>", "</action>"))
        for save in "format-1/battle-form", "format-2/battle-order":
            action = re.findall("<action [^>]*>", old_save(save))[-1]
            self.accepts(self.filled(f"{action}<change/></action>", "</history>", save=save))

    def test_positions_to_upgrade(self):
        self.refuses(self.filled('<position><step kind="battle-form"/></position>',
                                 save="format-1/battle-form"), "do not belong together")

    def test_rosters(self):
        size = min(WORST_MIB, 5) * MIB - 100
        for unit in "North,France,Line,1\n", ",", '"', "é", "x ", "x,\n":
            with self.subTest(unit):
                rows = "Side,Nation,Type,Count\nNorth,France," + unit * (size // len(unit.encode()))
                self.fails(1, "army.csv", "army", self.write("army.csv", rows))
