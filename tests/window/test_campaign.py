"""The first evening: a whole campaign beside a real table."""
from driver import Window, wait
from support import DATA, WindowCase, run


class Evening(WindowCase):
    def play_card(self, window, side, card):
        window.click(f"Show the {side} Hand")
        window.click(f"Card: {card}")
        window.click(f"Play {card}")

    def play_cards(self, window, french, british):
        self.play_card(window, "French", french)
        self.play_card(window, "British", british)

    def hand_over_until(self, window, step, button):
        """The dice decide whether there is anything to hand over."""
        if self.state()["pending"]["step"] != step:
            window.click(button)
        return self.until_step(step)

    def muster(self, window):
        self.until(lambda state: state["battle"] is not None)
        self.hand_over_until(window, "fight", "Finish the Muster for Us")
        window.click("Fight on My Table")
        window.click("Page: Result")
        return self.until_step("battle-form")

    def record(self, window):
        window.click("Record the Result")
        state = self.until(lambda state: state["pending"]["kind"] != "report")
        if not state["over"] and state["pending"]["step"] != "orders":
            window.click("Finish the Turn for Us")
        return self.until(lambda state: state["pending"]["step"] in ("orders", "over"))

    def test_from_the_first_card_to_the_third_victory(self):
        with Window(self.new(options=())) as window:
            self.play_cards(window, "Attack", "Observe")
            self.muster(window)
            window.find("Losses of unit 1")
            window.type("33")
            window.click("Objectives taken by French: one more")
            window.find("A draw: the attacker took ground.*")
            self.assertEqual(window.quit(), 0)

        with Window() as window:
            window.find("Turn 1 · victories: French 0, British 0")
            window.click("Continue the Last Game")
            window.find("6 blocks of infantry: .*")
            window.click("Who routed: British")
            window.find("French victory: British routed.")
            french = self.record(window)["sides"]["french"]
            self.assertEqual((french["victories"], french["spent"]), (1, ["attack"]))
            self.assertGreater(french["dead_sp"], 0)

            self.play_cards(window, "Rest", "Rest")
            window.click("Fight on My Table")
            self.until_step("skirmish-form")
            self.assertEqual(self.record(window)["sides"]["french"]["spent"], [])

            self.play_cards(window, "Flank", "Flank")
            state = self.muster(window)
            window.click("Rules used: Other rules")
            window.find("Name the winner, or a draw.")
            window.click("Who won: French")
            unit = state["battle"]["sides"]["british"]["units"][0]["number"]
            window.click(f"Unit {unit}: Destroyed")
            self.assertEqual(self.record(window)["sides"]["french"]["victories"], 2)
            self.play_card(window, "French", "Defend")
            self.assertEqual(window.quit(), 0)

        with Window(self.game) as window:
            self.play_card(window, "British", "Attack")
            self.muster(window)
            window.click("Losses of unit 1: one more")
            window.find("French victory: every objective was held.")
            self.assertEqual(self.record(window)["winner"], "french")
            window.find("French Victory")
            window.click("Read the Chronicle")
            window.find("Strength, in SP; French from 26 to .*")
            window.find(".*French won the campaign.")
            window.key("ctrl+shift+p")
            window.focus("^Print Preview$")
            window.find("Page 1 of .*")
            window.key("Return")
            window.choose_file("Save as PDF", pdf := self.folder / "chronicle.pdf")
            wait(pdf.exists, "the PDF")
            self.assertIn("The Chronicle", run("pdftotext", pdf, "-"))

    def test_a_printed_order_of_battle_within_twelve_clicks(self):
        output = self.folder / "output.pdf"
        with Window(cwd=self.folder, BIVOUAC_SEED="7") as window:
            window.click("New Campaign")
            window.click("Start the Campaign")
            self.game = wait(lambda: next(DATA.glob("games/*.bivouac"), None), "the first save")
            self.play_cards(window, "Attack", "Defend")
            self.until(lambda state: state["battle"] is not None)
            state = self.hand_over_until(window, "fight", "Finish the Muster for Us")
            window.click("Print the Pack…")
            window.focus("^Print$")
            window.click("Print to File", "label")
            window.find("Output format.*")
            window.click("Print", "label")
            wait(lambda: output.exists() and output.read_bytes().rstrip().endswith(b"%%EOF"), "PDF")
            self.assertLessEqual(window.clicks, 12)
        text = run("pdftotext", "-layout", output, "-")
        self.assertIn("French Order of Battle", text)
        last = state["battle"]["sides"]["british"]["units"][-1]
        self.assertRegex(text, rf"\n *{last['number']} +{last['name'] or 'British'}")
