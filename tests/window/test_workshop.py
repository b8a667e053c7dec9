"""Making a campaign in the workshop, and playing it."""
import re
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from driver import Window, name_of, wait, walk
from support import DATA, WindowCase, cli, is_unnamed, run, whereabouts

ROSTER = Path(__file__).resolve().parents[1] / "rosters/peninsular-spreadsheet.csv"
# A control of each section, in order.
SIGNS = ["Description", "Troop type", "French: Rest", "Result", "Roll of 6: Effect", "Turn limit",
         "Blocks in a unit", "Supply for resting", "Copies in the deck", "Cavalry: Melee into it",
         "Nothing happens: .*", "Row 1: Number", "Sabre: MP"]


def unnamed_beside(window, sign):
    """The controls that have no name, once one has this name."""
    nodes = [(name_of(node), node) for node in walk(window.root)]
    if not any(re.fullmatch(sign, name) for name, _ in nodes):
        return None
    return [whereabouts(node) for _, node in nodes if is_unnamed(node)]


class Workshop(WindowCase):
    def setUp(self):
        super().setUp()
        self.draft = DATA / "workshop/campaign.xml"

    def until_saved(self, path, count=1):
        """Waits for the draft's file to have so many elements that match."""
        wait(lambda: self.draft.exists()
             and len(ElementTree.parse(self.draft).findall(path)) == count, f"{count} of {path}")

    def test_from_a_roster_to_the_table(self):
        pdf = self.folder / "pack.pdf"
        with Window(size=(1024, 700), BIVOUAC_SEED="7") as window:
            window.click("Workshop")
            window.click("Blank Campaign")
            window.find("North has no troops yet.*")
            window.type("Corunna")
            window.click("Show Me")
            window.click("Import Roster…")
            window.choose_file("Choose a Roster", ROSTER)
            window.focus("Import a Roster")
            window.click("Import")
            window.gone("Import a Roster")
            window.focus("^Bivouac$")
            window.find("Points of British: 116")

            window.click("Wellington, .*")
            window.gone("The roster is in.*")  # it lay over the name, and a click ends it
            window.click("Name of the chit", "text")
            window.key("ctrl+a")
            window.type("Moore")
            window.find("Moore, .*")
            window.click("Matrix", "list item")
            window.click(r"Observe against Attack\. .*British attacking.*")
            window.click("Attacker: French")

            window.key("ctrl+Return")
            window.click("Start the Campaign")
            self.game = wait(lambda: next(DATA.glob("games/*.bivouac"), None), "the first save")
            for side, card in ("French", "Observe"), ("British", "Attack"):
                window.click(f"Show the {side} Hand")
                window.click(f"Card: {card}")
                window.click(f"Play {card}")
            if self.until(lambda state: state["battle"])["pending"]["step"] != "fight":
                window.click("Finish the Muster for Us")
            window.click("Preview or Save…")
            window.focus("^Print Preview$")
            window.click("Save as PDF…")
            window.choose_file("Save as PDF", pdf)
            wait(pdf.exists, "the PDF")
            window.focus("^Print Preview$")
            window.key("Escape")
            window.gone("Print Preview")
            window.focus("^Bivouac$")
            battle = self.state()["battle"]
            window.press("Resolve Automatically")
            window.press("Back to the Campaign")
            if self.until(lambda state: state["pending"]["step"] != "fight")["turn"] == 1:
                window.press("Finish the Turn for Us")
            self.until(lambda state: state["turn"] == 2)

        for words in 'name="Moore"', 'seed="7"':
            self.assertIn(words, self.game.read_text())
        text = run("pdftotext", "-layout", pdf, "-")
        for words in "Corunna", "French attacking", "British Order of Battle", "Result Form":
            self.assertIn(words, text)
        for side in battle["sides"].values():
            for unit in side["units"]:
                self.assertRegex(text, rf"\n *{unit['number']} +\w")

    def test_from_blank_with_undo_and_reopening(self):
        with Window(size=(1024, 700)) as window:
            window.click("Workshop")
            window.click("Blank Campaign")
            window.find("North has no troops yet.*")
            window.type("<b>Elbe</b> & Oder")
            self.assertFalse(window.is_enabled("Play…"))
            window.click("Show Me")
            window.click("Add French line infantry, 1 SP")
            window.click("Add French leader")
            window.type("Davout")
            window.find("South has no troops yet.*")
            window.key("F8")
            window.click("Add British line infantry, 1 SP")
            window.find("Ready to play")
            window.click("Size: 2")
            window.find("The pool of South has too many large chits.*")

            window.click("Matrix", "list item")
            window.click(r"Attack against Defend\. .*")
            window.click("Advantage: None")
            window.find(r"Defend against Attack\. .*South attacking, no advantage")
            self.until_saved("matrix/row/cell", 2)

            # Each undo goes back to where its change was made, and a name is one step.
            window.key("ctrl+z", "ctrl+z")
            window.find("British line infantry, 1 SP")
            window.key("ctrl+z", "ctrl+z")
            window.find("French leader")
            self.until_saved("matrix", 0)
            window.key("ctrl+shift+z", "ctrl+shift+z")
            window.find("Davout, French leader")
            window.click("Play…")
            window.click("Back to the Editor")
            wait(lambda: window.is_enabled("Undo"), "the editor's buttons")
            window.click("British line infantry, 1 SP")
            window.key("plus", "plus")
            self.assertEqual(window.quit(), 0)
        self.assertIn("<b>Elbe</b> & Oder", cli("check", self.draft))

        with Window() as window:
            window.click("Workshop")
            window.click("<b>Elbe</b> & Oder")
            window.click("Edit the second side’s force pool")
            window.find("British line infantry, 1 SP × 3")
            window.key("ctrl+s")
            sent = self.folder / "elbe.xml"
            window.choose_file("Save As", sent)
            window.find("Saved as elbe.xml")
        self.assertFalse(self.draft.exists())
        self.assertIn("Davout", sent.read_text())

    def test_every_section_fits_and_names_its_controls(self):
        with Window(size=(1024, 700)) as window:
            window.click("New Campaign")
            window.click("Edit in the Workshop")
            window.find("Ready to play")
            for sign in SIGNS:
                unnamed = wait(lambda sign=sign: unnamed_beside(window, sign), sign)
                self.assertEqual((unnamed, window.size()), ([], (1024, 700)), sign)
                window.key("ctrl+Next")
        self.assertFalse(self.draft.exists(), "looking changed the campaign")
