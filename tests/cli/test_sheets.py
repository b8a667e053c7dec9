"""The campaign's status, cards, reference and chronicle, read back from the PDF."""

import re
from collections import Counter
from xml.sax.saxutils import quoteattr

from paper import PAPERS, PaperCase
from support import (CARDS, GAME, MUSTER, ROOT, SCENARIO, SKIRMISH, edited,
                     peninsular_with, small_campaign)

SHEETS = "status", "cards", "reference", "chronicle"
ODD = "<b>R&D</b> %s Łódź"
LONG = "Maréchal Ney, duc d’Elchingen, prince de la Moskowa, le brave des braves"

# The French lose six blocks and Ney, and take no objective.
TABLE_BATTLE = [
    "french fight table", "french casualties 1 4", "french casualties 2 2",
    "french casualties 8 1", "british casualties 13 3", "french confirm", "roll 6",
]


def crowded_campaign(name):
    """Fifty areas and two pools of 500 chits of 40 types, with this name for everything."""
    def called(suffix):
        return quoteattr(f"{name} {suffix}")

    troops = "".join(
        f'<troop id="t{i}" name={called(f"type{i}")} nation="france" arm="infantry">'
        '<blocks strength="4" range="2"/></troop>' for i in range(40))
    chits = "".join(f'<chit troop="t{i % 40}" id="c{i}" name={called(f"chit{i}")}/>'
                    for i in range(460))
    chits += "".join(f'<chit troop="french-leader" id="l{i}" name={called(f"leader{i}")}/>'
                     for i in range(40))
    areas = "".join(f'<area name={called(f"area{i}")} victories="1"/>' for i in range(50))
    setup = small_campaign(chits, chits, f'<numbers picks="20"/>{troops}{areas}')
    for old in 'title="Border War"', 'name="North"', 'name="South"':
        key, value = old.split("=")
        setup = edited(setup, old, f"{key}={called(value[1:-1])}")
    return setup


class SheetCase(PaperCase):
    def fight_on_the_table(self):
        self.muster()
        self.do(*TABLE_BATTLE)
        self.cli("set", GAME, "--dice", "program")
        while self.show()["turn"] == 1:
            self.cli("auto", GAME, "--steps", "1")

    def decline_battles(self, count):
        """South concedes so many battles, which is the quickest way through many areas."""
        for _ in range(count):
            self.do("north play flank", "south play observe")
            while "south decline" not in self.actions():
                self.do(self.actions()[0])
            self.do("south decline")


class EverySheet(SheetCase):
    def test_papers_and_fonts(self):
        self.fight_on_the_table()
        for name, count in zip(SHEETS, (1, 2, 4, 1), strict=True):
            for paper in PAPERS:
                with self.subTest(name=name, paper=paper):
                    pages = self.sheet(name, paper=paper)
                    self.assertEqual(len(pages), count)
                    self.assert_says(pages[-1], "The Peninsular War", f"page {count} of {count}")
            for font in self.tool("pdffonts", "out.pdf").splitlines()[2:]:
                self.assertRegex(font, r"OldStandard.* yes +yes +yes")

    def test_ink(self):
        """Mono has no colour, and neither kind darkens more than a tenth of a page."""
        self.new()
        self.do("french play attack", "british play attack")
        while self.show()["turn"] == 1:
            self.cli("auto", GAME, "--steps", "200")
        for name in SHEETS:
            for options in [], ["--mono"]:
                with self.subTest(name=name, options=options):
                    self.cli("print", GAME, name, "-o", "out.pdf", *options)
                    self.tool("pdftoppm", "-r", "50", "-singlefile", "out.pdf", "page")
                    pixels = (self.folder / "page.ppm").read_bytes().split(b"\n", 3)[3]
                    self.assertEqual(pixels[0::3] == pixels[1::3] == pixels[2::3],
                                     bool(options) or name == "reference")
                    self.assertGreater(sum(pixels) / len(pixels), 0.9 * 255)

    def test_a_chosen_card_stays_secret(self):
        for name in "status", "chronicle", "cards":
            pictures = []
            for card in "flank", "rest":
                self.new()
                self.do(f"french play {card}")
                self.cli("print", GAME, name, "-o", "out.pdf")
                self.tool("pdftoppm", "-r", "50", "-singlefile", "out.pdf", "page")
                pictures.append((self.folder / "page.ppm").read_bytes())
            self.assertTrue(pictures[0] == pictures[1], name)

    def test_a_battle_in_hand_shows_no_piece(self):
        self.muster("--option", "reveal=when-seen")
        self.cli("set", GAME, "--dice", "program")
        self.do("french fight screen")
        self.cli("auto", GAME, "--steps", "2")
        pictures = []
        for _ in range(2):
            self.assertNotIn("at the close", self.text("chronicle"))
            self.tool("pdftoppm", "-r", "50", "-singlefile", "out.pdf", "page")
            pictures.append((self.folder / "page.ppm").read_bytes())
            self.cli("auto", GAME, "--steps", "30")
        self.assertTrue(pictures[0] == pictures[1])

    def test_a_campaign_file_prints(self):
        for name in SHEETS:
            self.assertIn("The Peninsular War",
                          self.text(name, source=ROOT / "data/campaigns/peninsular.xml"))

    def test_old_saves_print(self):
        for name, words in (("format-1/over", "won the campaign"),
                            ("format-1/second-area-other-rules", "Area 2 of"),
                            ("format-2/campaign-battle-resolved", "at the close")):
            self.assertIn(words, self.text("chronicle",
                                           source=ROOT / f"tests/old-saves/{name}.bivouac"))

    def test_names_are_text(self):
        setup = small_campaign(
            f'<chit troop="french-line"/><chit troop="french-leader" name={quoteattr(ODD)}/>',
            '<chit troop="british-line"/>')
        self.new(setup=edited(setup, '"North"', quoteattr(ODD)))
        for name in SHEETS:
            self.assertIn(ODD, self.text(name))


class Limits(SheetCase):
    def test_the_largest_campaign_with_long_names(self):
        self.new("--option", "decline=concede", setup=crowded_campaign(LONG))
        self.decline_battles(3)
        self.cli("auto", GAME, "--steps", "2")
        self.assertEqual(len(self.sheet("status", paper="letter")), 1)
        self.assert_says(self.text("status"), "26 other types", "40 leaders.", "460 SP")
        self.assertEqual(len(self.sheet("cards")), 3)
        self.assert_says(self.text("chronicle"), "Area 4 of 50", f"{LONG} area3")

        pages = self.sheet("reference")
        for pattern, count, titles in ((r"area(\d+)", 50, "Area Victories Turns"),
                                       (r"type(\d+)", 40, "Dice from full strength down")):
            listing = [page for page in pages if re.search(pattern, page)]
            self.assertEqual(re.findall(pattern, " ".join(listing)), list(map(str, range(count))))
            for page in listing:
                self.assertIn(titles, page)

    def test_the_longest_names(self):
        name = "Elchingen " * 199
        chits = f'<chit troop="french-line"/><chit troop="french-leader" id="ney" name="{name}"/>'
        setup = small_campaign(chits, chits, f'<area name="{name}"/>' * 2)
        self.new(setup=re.sub('"(Border War|North|South)"', f'"{name}"', setup))
        self.do("north play attack", "south play attack")
        self.cli("auto", GAME, "--steps", "20")
        self.assertEqual(len(self.sheet("status", paper="letter")), 1)
        for sheet in "cards", "reference", "chronicle":
            self.assertIn("Elchingen", self.text(sheet, paper="letter"))

    def test_the_pools_of_500_chits(self):
        self.new(setup=crowded_campaign(ODD))
        pages = self.sheet("oob")
        self.assertEqual(Counter(re.findall(r"chit(\d+)", " ".join(pages))),
                         {str(i): 2 for i in range(460)})
        for page in pages[1:]:
            self.assertRegex(page, "(North|South), continued")
            self.assertIn("Chit SP each In the pool", page)

    def test_sixty_named_units_a_side(self):
        chits = "".join(f'<chit troop="french-line" id="c{i}" name="{LONG} unit{i}"/>'
                        for i in range(60))
        self.new(setup=small_campaign(chits, chits, '<numbers picks="60"/><area name="Plain"/>'))
        self.do("north play attack", "south play attack")
        pages = [page for page in self.sheet("oob", paper="letter") if "Moskowa" in page]
        self.assertEqual(Counter(re.findall(r"unit(\d+)", " ".join(pages))),
                         {str(i): 2 for i in range(60)})
        for page in pages:
            self.assert_says(page, "Order of Battle", "No. Unit Move Range")

        while self.show()["pending"]["kind"] != "fight":
            self.cli("auto", GAME, "--steps", "1")
        self.do("north fight table", *[f"north casualties {i} 4" for i in range(1, 61)],
                "north routed yes", "north pursuit counted", "north confirm")
        self.cli("auto", GAME, "--steps", "40")
        story = self.text("chronicle")
        self.assertIn("North lost 40 SP:", story)
        self.assertEqual(len(set(re.findall(r"unit(\d+)", story))), 40)


class Status(SheetCase):
    def test_it_agrees_with_the_game(self):
        self.fight_on_the_table()
        text = self.text("status")
        for side in self.show()["sides"].values():
            self.assertRegex(text, rf"Victories {side['victories']} of 3 Supply {side['supply']} "
                                   rf"Strength {side['pool_sp']} SP Points {side['points']}")
        self.assert_says(text, "Turn 2", "French and British to choose", "spent Attack",
                         "spent Observe", "French line infantry 9 5 – 19 1",
                         "3 leaders. Masséna, Soult, Junot. 1 leader dead. Ney.",
                         "1 Attack Observe Battle, French attacking Won by British 1 : 1")

    def test_picks_are_still_counted_during_a_battle(self):
        self.new("--dice", "table")
        self.do(*MUSTER)
        self.assert_says(self.text("status"), "French line infantry 10 5 – 20 –",
                         "Standard battle: French attacking, no advantage.", "Not yet settled")

    def test_a_long_campaign_shows_its_latest_turns(self):
        chit = '<chit troop="french-line"/>'
        self.new("--dice", "table",
                 setup=small_campaign(chit, chit, '<area name="Hills" turn-limit="90"/>'))
        self.do(*["north play observe", "south play rest", "roll 6",
                  "north play rest", "south play observe", "roll 6"] * 45)
        [page] = self.sheet("status", paper="letter")
        self.assert_says(page, "The latest turns", "90 Rest Observe", "turn limit of 90")
        self.assertNotIn("11 Observe Rest", page)

        pages = self.sheet("chronicle")
        self.assertEqual(re.findall(r"Turn (\d+) · A quiet turn", " ".join(pages)),
                         list(map(str, range(1, 91))))
        for page in pages[:2]:
            self.assertIn("Turn North South Encounter Outcome", page)

    def test_areas(self):
        chit = '<chit troop="french-line"/>'
        self.new("--option", "decline=concede", setup=small_campaign(chit, chit, """
            <area name="Hills" victories="1"/>
            <area name="Vale"><reinforcement side="south" troop="french-line" count="3"/></area>
            <area name="Coast"/>"""))
        self.decline_battles(1)
        self.assert_says(self.text("status"), "Areas won 1", "Areas won 0",
                         "Hills North Vale being fought for Coast")
        self.assertRegex(self.text("chronicle"),
                         "Area 1 of 3 Hills Turn 1 .*Declined by South.* North won the fight for "
                         r"Hills\. Area 2 of 3 Vale Turn 2 South received French line infantry "
                         r"\(1 SP\) × 3\.")
        self.assertIn("2 Vale 3 40 South 3 SP", self.text("reference"))


class Cards(SheetCase):
    def cards(self):
        """Each card's side, name and text."""
        return [(side, name.lower(), text) for name, text, side in re.findall(
            r"(\w+) ((?:Against the|Gain) .*?) (French|British)", self.text("cards"))]

    def test_each_side_gets_its_whole_hand(self):
        self.new("--dice", "table", setup=edited(
            peninsular_with('<numbers rest-supply="11"/>'), 'events="british">',
            'events="british"><hand attack="3" rest="2"/>'))
        self.do("french play flank", "british play attack")
        cards = self.cards()
        self.assertEqual([card[:2] for card in cards],
                         [("French", name) for name in CARDS]
                         + [("British", "attack")] * 3 + [("British", "rest")] * 2)
        self.assertEqual(cards[3][2], "Against the enemy’s card: Attack You defend, your advantage "
                                      "Rest You attack, your double advantage")
        self.assert_says(cards[-1][2], "Gain 11 supply", "Observe Skirmish table 2",
                         "Flank You defend, their double advantage")

    def test_a_changed_matrix(self):
        self.new(setup=peninsular_with(
            '<matrix><row a="probe"><cell b="rest" result="meeting"/></row></matrix>'))
        cards = {card[:2]: card[2] for card in self.cards()}
        self.assertIn("Rest Meeting engagement", cards["French", "probe"])
        self.assertIn("Probe Meeting engagement", cards["British", "rest"])
        self.assertIn("Rest Skirmish table 2", cards["British", "probe"])


class Reference(SheetCase):
    HOUSE_RULES = {
        '<numbers rest-supply="13" picks="9" attacker-picks="5" foot-batteries="4" '
        'horse-escort="7" least-length="33" replacement-cost="8"/>':
            ["gains 13 supply", "Draw 9 chits", "draws 5 more", "at most 4", "with 7 cavalry",
             "at least 33", "8 supply brings"],
        '<purchase id="river" cost="9"/>': ["A river on the map 9 no"],
        '<terrain battle="meeting" hexes="40" spread="2"/>': ["Meeting engagement 38–42"],
        '<battle hand="5" standard-first-rout="12" meeting-second-rout="4" regroup="3"/>':
            ["hand limit is 5", "Standard 12+ 8+", "Meeting 11+ 4+", "on a d6 of 3–6"],
        '<troop id="french-line" move="2"><blocks strength="6"/></troop>':
            ["French line infantry 2 6 2 6·5·4·3·2·1"],
        '<battle-card id="bombard" copies="7" orders="6"/>':
            ["Bombard 7 Up to 6 batteries", "74 in the deck"],
        '<ground id="town"><dice arm="cavalry" melee-into="-5"/></ground>': ["–2 / –5 / –1"],
        '<skirmish id="forage" cards="30" supply="4" goal="6"/>':
            ["6 objectives · 30 cards · S9", "worth 4 supply"],
        '<skirmish-numbers uphill="4" task-check="6" raiders="3" charges-a-turn="1" '
        'garrison-dice="1" assault-dice="6"/>':
            ["Uphill 4", "d6 of 6 or more", "groups of 3", "1 a turn at most", "6 dice"],
    }

    def test_house_rules_are_printed(self):
        self.new()
        standard = self.text("reference")
        self.new(setup=peninsular_with("".join(self.HOUSE_RULES)))
        text = self.text("reference")
        for phrase in (phrase for phrases in self.HOUSE_RULES.values() for phrase in phrases):
            self.assertIn(phrase, text)
            self.assertNotIn(phrase, standard)

    def test_options_are_followed(self):
        self.new()
        standard = self.text("reference")
        self.assert_says(standard, "with blocks", "hands the enemy one", "1 1–2 1–3 1–4 1–5",
                         "before the first turn", "Regroup.")
        self.new(*(f"--option={option}" for option in (
            "rules=figures", "decline=concede", "fraction=literal", "reveal=when-seen")))
        pages = self.sheet("reference", paper="letter")
        self.assertEqual(len(pages), 4)
        self.assert_says(" ".join(pages), "with figures", "it loses none", "2–6 3–6 4–6 5–6 6",
                         "until an enemy unit sees them", "A square needs a cavalry symbol")
        self.assertNotIn("Regroup.", " ".join(pages))
        self.new("--option=rules=figures", "--option=task-check=number")
        self.assertIn("A 6 always fails", self.text("reference"))

    def test_a_few_areas_need_no_page_of_their_own(self):
        self.new(setup=peninsular_with('<area name="The Coast"/>' * 12))
        pages = self.sheet("reference", paper="letter")
        self.assertEqual(len(pages), 4)
        self.assertIn("13 The Coast", pages[0])

    def test_only_the_troops_in_use(self):
        self.new()
        text = self.text("reference")
        self.assert_says(text, "Portuguese line infantry", "Spanish line", "horse artillery")
        self.assertNotIn("cuirassiers", text.split("Terrain")[1])

    def test_a_fight_in_a_campaign_gives_the_campaigns(self):
        self.muster()
        before = self.sheet("reference")
        self.do("french fight screen")
        self.assertEqual(self.sheet("reference"), before)

    def test_a_single_battle(self):
        self.new(game="battle", setup=SCENARIO)
        text = self.text("reference")
        self.assert_says(text, "The Mill", "1 for French and 2 for British", "holds 6 cards")
        for words in "The Campaign", "Meeting.", "Portuguese":
            self.assertNotIn(words, text)
        self.fails(2, "no sheet “status”", "print", GAME, "status", "-o", "status.pdf")

    def test_a_single_skirmish(self):
        self.new(game="skirmish", setup=SKIRMISH)
        [page] = self.sheet("reference")
        self.assert_says(page, "The Orchard", "Securing the Supply Line 2 cards")
        self.assertNotIn("Forage", page)


class Chronicle(SheetCase):
    def test_a_battle_on_the_table(self):
        self.fight_on_the_table()
        self.do("umpire supply british 9")
        self.assert_says(
            self.text("chronicle"), "Turn 1 · Battle, French attacking Won by British",
            "French played Attack, and British played Observe.", "British gained a victory: 1 of 3",
            "Ney was killed", "Leaders Ney – Infantry units 6 4 Cavalry units 1 1",
            "Infantry blocks lost 6 – Cavalry blocks lost – 3",
            "French lost 1 SP: French line infantry (1 SP).", "hexes of terrain",
            "The umpire changed the supply of British from 0 to 9.", "Strength, in SP")

    def test_losses_wait_until_both_sides_have_counted(self):
        self.muster()
        self.do("french fight table", "british casualties 13 3", "french confirm")
        self.assertEqual(self.show()["pending"]["step"], "loss-roll")
        self.assertNotIn("blocks lost", self.text("chronicle"))
        self.assertNotIn("0 : 0", self.text("status"))

    def test_a_whole_campaign(self):
        self.new()
        self.cli("auto", GAME)
        state = self.show()
        self.assertTrue(state["over"])
        log = self.cli("log", GAME)
        text = self.text("chronicle")
        self.assertEqual(re.findall(r"Turn (\d+)", text),
                         [str(turn + 1) for turn in range(state["turn"])])
        cards = r"French played \w+, and British played \w+\."
        self.assertEqual(re.findall(cards, text), re.findall(cards, log))
        battles = len(re.findall("for a battle of", log))
        self.assertGreater(battles, 0)
        self.assertEqual(text.count("French, at the close"), battles)
        self.assert_says(text, f"Battles {battles}", log.strip().splitlines()[-1].strip())
