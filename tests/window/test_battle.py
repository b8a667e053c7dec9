"""The second evening: battles on screen."""
from pathlib import Path

from driver import Window, extents, wait, xdo
from support import DATA, MUSTER, PREFERENCES, BoardCase, at, cli, set_speed

# French: 1 line with 6 Ney, 2 line, 3 cavalry, 4 guns, 5 line in reserve. British: 7-9 line.
FIELD = """<battle title="Test Field">
  <side id="french" name="French"/><side id="british" name="British"/>
  <terms attacker="french" length="6" south="french"/>
  <map forest="h5" rugged="f4"/>
  <army side="french" nation="france">
    <unit troop="french-line" hex="g4"/><unit troop="french-line" hex="g3"/>
    <unit troop="french-light-cavalry" hex="c3"/><unit troop="french-foot-artillery" hex="j5"/>
    <unit troop="french-line" hex="right"/><unit troop="french-leader" name="Ney" hex="g4"/>
    <card kind="forward"/><card kind="probe-left"/><card kind="bombard"/>
  </army>
  <army side="british" nation="britain" objectives="c7 g8 k6">
    <unit troop="british-line" hex="h5"/><unit troop="british-line" hex="c6"/>
    <unit troop="british-line" hex="g8"/>
    <card kind="first-strike"/><card kind="attack-centre"/>
  </army>
</battle>"""


class BattleCase(BoardCase):
    def field(self, *actions, options=("--player", "british=recruit"), dice="program"):
        scenario = self.folder / "field.xml"
        scenario.write_text(FIELD)
        cli("new", "battle", self.game, "--setup", scenario, "--seed", 7, "--dice", dice, *options)
        if actions:
            cli("do", self.game, *actions)
        return self.game


class FirstBattle(BattleCase):
    def test_the_coach_leads_and_follows(self):
        with Window(size=(1024, 700), BIVOUAC_SEED="7") as window:
            window.click("Learn to Play")
            window.find(".*Click the card “Attack, centre” to pick it up.")
            window.click("Card: Attack, centre")
            window.click("Play Attack")
            self.assert_lit(window, "Suggested", "h3")
            window.click(at("f3"))  # not the unit that it asked for
            self.assert_lit(window, "Suggested", "f4")
            window.click(at("f4"))
            window.find(".*can fire with 2 dice.*")
            self.assert_lit(window, "Suggested", "g6")
            window.click("Dismiss the Coach")
            self.assert_lit(window, "Suggested", "")
            window.click("Coach")
            self.assert_lit(window, "Suggested", "g6")

            window.key("ctrl+w")
            window.click("Continue the Last Game")
            self.assert_lit(window, "Suggested", "g6")
            self.assertEqual(window.names("✓ .*", "label"), ["✓ Cards", "✓ Orders"])


class InACampaign(BattleCase):
    def mustered(self):
        self.new(*MUSTER)
        cli("set", self.game, "--dice", "program", "--player", "british=recruit")
        return self.game

    def test_from_deployment_to_aftermath(self):
        with Window(self.mustered()) as window:
            window.click("Fight on Screen")
            window.find("Set Up for Me")
            while self.state()["pending"]["step"] != "place":
                self.take_hint(window)
            window.click(r"Place French light cavalry \(7\)")
            site = wait(lambda: min(self.lit(window, "Can be chosen"), default=None), "a site")
            window.click(at(site))
            window.find(rf"{site}: .*French light cavalry \(7\), 4 blocks")
            window.click("Set Up for Me")
            window.find("French to play a card")

            while "field" in (state := self.until(
                    lambda state: "field" not in state or state["pending"]["sides"] == ["french"])):
                self.take_hint(window)
            window.find(r"French, Hits expected: \d+\.\d")
            self.assertIn("French played", self.log())
            window.click("Back to the Campaign")
            if state["pending"]["step"] != "orders":
                window.click("Finish the Turn for Us")
            state = self.until(lambda state: state["turn"] == 2)
            won = [side for side in ("French", "British")
                   if f"{side} holding the field" in self.log()]
            self.assertEqual([side for side in ("French", "British")
                              if state["sides"][side.lower()]["victories"]], won)

            window.click("Chronicle", "")
            window.click("Replay")
            window.find("20 cards left")
            for _ in range(3):
                window.click("Next Turn")
            window.find("Turn 4")
            window.click("Close the Replay")
            window.find("Strength, in SP.*")

    def test_resolving_can_be_watched_and_taken_back(self):
        with Window(self.mustered()) as window:
            window.click("Resolve Automatically")
            window.find(r"British, Hits rolled: \d+")
            self.assertNotIn("field", self.state())
            window.click("Watch the Battle")
            window.find(r"Turn ([3-9]|1\d)")
            window.click("Undo")
            window.answer("Take Back")
            window.find("Fight on My Table")
            self.until_step("fight")


class Orders(BattleCase):
    def test_a_card_lights_its_units_and_a_unit_its_ground(self):
        with Window(self.field()) as window:
            self.assertEqual(len(window.names(r"[a-m]\d: .*", "button")), 113)
            window.find(r"g4: Open ground. French line infantry \(1\), 4 blocks. Ney \(6\).*")
            window.click("Card: Probe, left")
            self.assert_lit(window, "Can be picked", "c3")
            window.click("Card: Forward")
            self.assert_lit(window, "Can be picked", "c3 g3 g4 j5")
            window.click("Play Forward")
            window.find("French may give 6 orders: left 2, centre 2, right 2")

            window.click(at("g4"))
            self.assert_lit(window, "Can be attacked", "h5")
            self.assert_lit(window, "Can move here and still battle", "g5 h4 h3")
            window.point(at("f4"))
            window.find(r"Rugged hill: nothing can enter it. \(Rule B5.3\)")
            # Three dice, less the forest, hit on a half each, and one flag becomes a hit.
            window.point(at("h5"))
            window.find("Melee: 3 dice")
            window.find("The chance of each loss; 0: 4%; .*")
            window.find("It answers with up to 4 dice.*")

            window.click(at("h5"))
            window.click(at("j5"))
            window.find("Melee: 5 dice")
            window.click("Melee With the Guns")
            self.until_logged("French foot artillery (4) joined in")

    def test_a_tactic_card_says_what_it_makes_of_a_unit(self):
        with Window(self.field("french play bombard")) as window:
            window.click(at("j5"))
            window.find(r"Bombard: Battles, or moves 3 · \+2 dice")
            window.key("m")
            window.find("Fire: 4 dice")

    def test_special_orders_and_reserves(self):
        with Window(self.field("french play forward")) as window:
            window.click(at("g4"))
            window.click("Mass Move…")
            window.click(at("g3"))
            window.click("Move These Two")
            window.click(at("g5"))
            window.click(at("g4"))
            self.until_logged("French line infantry (2) moved from g3 to g4")
            window.find("French may give 5 orders: left 2, centre 1, right 2")
            window.key("p")
            self.assert_lit(window, "Can be chosen", "i1 j1 k1 l1 m1")
            window.click(at("k1"))
            self.until_logged("came onto the board in k1")
            window.click("Undo")
            window.find("k1: Open ground")

    def test_by_keyboard_alone(self):
        with Window(self.field()) as window:
            window.find("French to play a card")
            window.key("1", "Return")
            window.find("French may give 2 orders")
            window.key("n", "Up", "Up", "Return")
            self.until_logged("French light cavalry (3) moved from c3 to c5")
            window.find("French: .* may battle")
            window.key("m")
            window.find("Melee: 4 dice")
            window.key("Return")
            self.until_logged("French light cavalry (3) attacked British line infantry (8)")

    def test_the_view_and_the_umpire(self):
        with Window(self.field()) as window:
            def span():
                return extents(window.find(at("h5")))[0] - extents(window.find(at("f5")))[0]
            whole = wait(lambda: span() > 0 and span(), "the board")
            window.click("Zoom In")
            wait(lambda: span() > 1.3 * whole, "the zoom")
            window.click("Whole Board")
            window.click("Turn the Board")
            wait(lambda: abs(span() + whole) < 3, "the board to turn")
            window.click("Hex Names")
            wait(lambda: "hex-names=yes" in PREFERENCES.read_text(), "the choice to be kept")

            window.key("ctrl+u")
            window.focus("Umpire")
            self.assert_named(window)
            window.click("Strength", "spin")
            window.key("ctrl+a", "2")
            window.click("Apply")
            window.find(r"g4: .*\(1\), 2 blocks.*")
            self.assertIn("The umpire set the strength", self.log())

    def test_the_computers_turn_is_shown_and_can_be_skipped(self):
        set_speed("slow")
        with Window(self.field("french play probe-left")) as window:
            window.click("End the Turn")
            window.find("British played .*")
            window.click("Skip")
            window.gone("Skip")
            window.find("French to .*")

    def test_the_computer_against_itself_can_be_paused(self):
        set_speed("slow")
        players = ("--player", "french=recruit", "--player", "british=recruit")
        with Window(self.field(options=players)) as window:
            window.find("French played .*")
            window.click("Pause")
            window.key("Escape")
            window.find("Go On")
            turn = self.state()["field"]["turn"]
            self.assertLess(turn, 4)
            window.click("Go On")
            self.until(lambda state: state["field"]["turn"] > turn)

    def test_impatient_clicks_with_animations_on(self):
        settings = Path.home() / ".config/gtk-4.0/settings.ini"
        self.addCleanup(settings.write_text, settings.read_text())
        settings.write_text(settings.read_text().replace("animations=false", "animations=true"))
        set_speed("normal")
        with Window(self.field("french play forward")) as window:
            window.click(at("g3"))
            window.point(at("a9"))
            xdo("click", "--repeat", 6, "--delay", 40, 1)
            window.find("That is too far.*")
            window.point("Roll and Draw at the Table")
            xdo("click", "--repeat", 6, "--delay", 60, 1)
            window.find("The program rolls and draws from now on")
            window.click(at("g3"))
            window.click(at("g2"))
            window.find(r"g2: .*French line infantry \(2\).*")


class TwoAtOneScreen(BattleCase):
    def test_hands_and_face_down_pieces_stay_hidden(self):
        with Window(self.field(options=("--option", "reveal=when-seen"))) as window:
            window.find("For French eyes only")
            self.assertEqual(window.names("Card: .*") or [], [])
            window.click("Show the French Hand")
            self.assertEqual(sorted(window.names("Card: .*")),
                             ["Card: Bombard", "Card: Forward", "Card: Probe, left"])
            window.click("Card: Probe, left")
            window.click("Play Probe")
            window.click("End the Turn")
            window.click("Show the British Hand")
            window.find("Card: First Strike")
            self.assertNotIn("Card: Bombard", window.names("Card: .*"))
            self.assertNotRegex(" ".join(window.names()), r"French line infantry \(5\)")

    def test_a_reaction_with_real_dice(self):
        game = self.field("french play probe-left", "french move 3 c5", "french melee 3 c6",
                          options=(), dice="table")
        with Window(game) as window:
            window.find("British to answer the attack on .*")
            window.find("Form square: 67% to pass")
            window.click("Form square")
            for prompt, keys in (("British to roll the task check.*", "4"),
                                 ("British to roll against.*", "f")):
                window.find(prompt)
                window.click(at("m9"))
                window.type(keys)
                window.key("Return")
            self.until_logged("The square bounced French light cavalry (3) back to")
            window.find("c6: .*in square")


class FromTheStart(BattleCase):
    def test_a_single_battle_can_be_handed_to_the_computer(self):
        with Window(BIVOUAC_SEED="7") as window:
            window.click("Single Battle")
            window.click("Set-up: Meeting engagement")
            window.click("Start the Battle")
            self.game = wait(lambda: next(DATA.glob("games/*.bivouac"), None), "the first save")
            window.click("For Me")
            window.press("Finish the Battle for Me…")
            window.answer("Finish It")
            window.find("Another Battle")
            state = self.state()
            self.assertEqual((state["over"], state["field"]["kind"]), (True, "meeting"))
            xdo("windowsize", "--sync", window.xid, 1024, 700)
            self.assertEqual(window.size(), (1024, 700))
