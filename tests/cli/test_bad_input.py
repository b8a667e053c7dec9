"""Bad actions and bad files get a message that names the cause, and change nothing."""

import re

from support import GAME, MUSTER, PENINSULAR, ROOT, CliCase, edited


class Actions(CliCase):
    def refuses(self, *cases):
        for action, cause in cases:
            with self.subTest(action):
                self.fails(1, cause, "do", GAME, action)

    def test_words(self):
        self.new()
        self.refuses(
            ("", "cannot begin"),
            ("swiss play attack", "“swiss”"),
            ("french dance", "no action “dance”"),
            ("french play", "card"),
            ("french play ambush", "no card “ambush”"),
            ("french buy dragons", "no troop type “dragons”"),
            ("french split french-line:3 2 1", "C1.2"),
            ("umpire supply french 99999999999", "whole number"),
            (b"french play \xff", "no card"),
        )

    def test_rules(self):
        self.new()
        self.do("umpire card french probe spent")
        self.refuses(
            ("french play probe", "Probe"),
            ("french buy french-line", "dead pool"),
            ("french merge french-line:1 french-line:1", "C1.3"),
            ("umpire supply french -1", "out of range"),
            ("roll 3 4", "maneuver cards"),
            ("french fight table", "maneuver cards"),
        )

    def test_dice_and_draws(self):
        self.new("--dice", "table")
        self.do(*MUSTER[:2])
        self.refuses(("roll 7 1", "7"), ("roll 0 1", "0"), ("roll 3", "2 dice"),
                     ("roll 1 2 3", "2 dice"), ("roll flag sabre", "1"))
        self.do("roll 1 1")
        self.refuses(("draw british-line:1", "force pool"), ("draw french-line:4", "force pool"))

    def test_battle_results(self):
        self.muster()
        self.do("french fight table")
        self.refuses(
            ("french casualties 1 5", "cannot lose 5"),
            ("french casualties 9 1", "belongs to British"),
            ("french casualties 99 1", "no unit 99"),
            ("british captured 1", "only the attacker"),
            ("french captured 4", "three objectives"),
            ("french won", "other rules"),
        )
        self.do("french captured 3", "french routed yes")
        self.refuses(("french confirm", "first rout"))

    def test_skirmish_results(self):
        self.new("--dice", "table")
        self.do("french play observe", "british play observe", "roll 1", "roll 1",
                "french fight table", "roll 1 1 1", "roll 1 1 1", "french held 6", "british held 4")
        self.refuses(("french confirm", "9 objectives"), ("french charges 1", "“held”"))


class Saves(CliCase):
    def setUp(self):
        super().setUp()
        self.muster()
        self.do("french fight table")
        self.text = self.game.read_text(encoding="utf-8")

    def refuses(self, content, cause):
        message = self.fails(1, cause, "do", self.write(GAME, content), "french routed yes")
        self.assertRegex(message, rf"\Abivouac-cli: {GAME}: [^\n]+\n\Z")
        return message

    def test_every_command_refuses_a_damaged_save(self):
        self.write(GAME, self.text[:20000])
        for command, *rest in (["show"], ["actions"], ["log"], ["check"], ["undo"], ["auto"],
                               ["set", "--dice", "program"], ["print", "oob", "-o", "out.pdf"]):
            with self.subTest(command):
                self.fails(1, "damaged or cut short", command, GAME, *rest)

    def test_cut_short_anywhere(self):
        data = self.text.encode()
        for length in range(60, len(data) - 2, 2999):
            with self.subTest(length):
                self.assertRegex(self.refuses(data[:length], "cut short"), r"Line \d+")

    def test_empty(self):
        self.refuses("", "The file is empty")

    def test_foreign(self):
        for content in ("side,troop\nfrench,line\n", '{"game": 1}', b"\x89PNG\r\n\x1a\n\0\0",
                        bytes(4096), bytes(range(255, -1, -1))):
            with self.subTest(content[:8]):
                self.refuses(content, "not a Bivouac file")
        self.refuses("<svg/>", "not a saved game")

    def test_a_campaign_file_is_not_a_save(self):
        self.refuses(PENINSULAR, "This is a set-up, not a saved game")

    def test_a_save_is_not_a_campaign_file(self):
        self.fails(1, "This is a saved game, not a set-up",
                   "new", "campaign", "other", "--setup", GAME)

    def test_missing(self):
        self.fails(1, "gone: No such file", "show", "gone")

    def test_a_directory(self):
        self.fails(1, "Is a directory", "show", ".")
        self.fails(1, "Is a directory", "new", "campaign", "other", "--setup", ".")

    def test_newer_format(self):
        message = self.refuses(edited(self.text, 'format="4"', 'format="99"'), "newer Bivouac")
        self.assertIn("Update Bivouac", message)

    def test_doctype(self):
        self.refuses(edited(self.text, "?>", '?><!DOCTYPE bivouac-save [<!ENTITY a "b">]>'),
                     "DOCTYPE")

    def test_a_damaged_byte(self):
        self.refuses(edited(self.text.encode(), "é".encode(), b"\xe9"), "damaged")

    def test_wrong_values_are_named_with_their_line(self):
        for old, new, cause in [
            ('supply="0"', 'supply="-1"', "out of range"),
            ('supply="0"', 'supply="lots"', "whole number"),
            (' supply="0"', "", "“supply” is missing"),
            ('supply="0"', 'supply="0" morale="3"', "“morale” does not belong"),
            ('kind="outcome"', 'kind="parade"', "“parade”"),
            ('chit id="french-line:1"', 'chit id="dragons:1"', "“dragons”"),
            ('game="campaign"', 'game="chess"', "no game “chess”"),
            ('seed="7"', 'seed="x"', "seed"),
            ('format="4"', 'format="0"', "format number"),
            ('do="roll 1 1"', 'do="roll 1 9"', "9"),
        ]:
            with self.subTest(new):
                line = self.text.count("\n", 0, self.text.index(old)) + 1
                message = self.refuses(edited(self.text, old, new), cause)
                self.assertRegex(message, rf"Line {line}\b")

    def test_an_impossible_position(self):
        self.refuses(edited(self.text, '<hand observe="1"', '<hand observe="2"'), "do not add up")

    def test_the_second_side_picking_first(self):
        self.new("--dice", "table")
        self.do("french play attack", "british play observe")
        self.refuses(edited(self.game.read_text(), 'kind="picks-roll" side="french"',
                            'kind="picks-roll" side="british"'), "does not fit the step")

    def test_steps_that_play_cannot_reach(self):
        for save, old, new, cause in [
            ("format-4/miniatures-close-combats", 'round="0"', 'round="6"', "at this step"),
            ("format-4/umpired-round", 'round="1"', 'round="0"', "at this step"),
            ("format-3/skirmish-activate", 'arm="any" count="2"', 'arm="any" count="1"',
             "steps do not follow"),
        ]:
            with self.subTest(save=save, new=new):
                text = (ROOT / f"tests/old-saves/{save}.bivouac").read_text(encoding="utf-8")
                self.refuses(edited(text, old, new), cause)

    def test_a_missing_part(self):
        for name in "position", "rules", "history":
            with self.subTest(name):
                self.refuses(re.sub(rf"(?s)<{name}\b.*?</{name}>", "", self.text),
                             f"<{name}> is missing")


class CampaignFiles(CliCase):
    def refuses(self, content, cause):
        self.write("war.xml", content)
        self.assertIn("war.xml: ", self.fails(1, cause, "check", "war.xml"))
        self.fails(1, cause, "new", "campaign", GAME, "--setup", "war.xml")

    def test_an_army_out_of_shape_is_noted(self):
        self.assertNotIn("Note", self.cli("check", self.write("sound.xml", PENINSULAR)))
        lopsided = edited(PENINSULAR, 'sp="2" count="5"', 'sp="2" count="6"')
        self.assertIn("Note: The pool of French has too many large chits of French line infantry",
                      self.cli("check", self.write("lopsided.xml", lopsided)))

    def test_mistakes(self):
        for old, new, cause in [
            ('sp="2"', 'sp="3"', "C1.2"),
            ('count="10"', 'count="0"', "out of range"),
            ('count="10"', 'cuont="10"', "“cuont” does not belong"),
            ('"french-line"', '"french-lime"', "no troop type “french-lime”"),
            ('"french-line"', '"french-foot-artillery"', "never in a pool"),
            ('rest="1"', 'rest="0"', "needs a Rest"),
            ('<army side="british"', '<army side="french"', "given twice"),
            ('<area name="The Peninsula" victories="3"/>', "", "at least one <area>"),
            (' title="The Peninsular War"', "", "needs a title"),
            ('format="1"', 'format="2"', "newer Bivouac"),
            ("</army>", "", "damaged"),
            ("<hand", '<side id="swiss" name="Swiss"/><hand', "two sides"),
        ]:
            with self.subTest(new):
                self.refuses(edited(PENINSULAR, old, new), cause)
