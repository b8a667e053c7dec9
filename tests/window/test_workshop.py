"""Making a campaign in the workshop, and playing it."""
import xml.etree.ElementTree as ElementTree

from driver import Window, name_of, wait, walk
from support import DATA, WindowCase, cli

# A control of each section, in order.
SIGNS = ["Description", "Troop type", "French: Rest", "Result", "Roll of 6: Effect", "Turn limit",
         "Blocks in a unit", "Supply for resting", "Copies in the deck", "Cavalry: Melee into it",
         "Nothing happens: .*", "Row 1: Number", "Sabre: MP"]
CONTROLS = ("push button", "toggle button", "check box", "spin button", "combo box", "text")


class Workshop(WindowCase):
    def setUp(self):
        super().setUp()
        self.draft = DATA / "workshop/campaign.xml"

    def until_saved(self, path, count=1):
        """Waits for the draft's file to have so many elements that match."""
        wait(lambda: self.draft.exists()
             and len(ElementTree.parse(self.draft).findall(path)) == count, f"{count} of {path}")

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
                window.find(sign)
                unnamed = wait(lambda: [node.getRoleName() for node in walk(window.root)
                                        if node.getRoleName() in CONTROLS
                                        and name_of(node) in ("", "GtkButton")], "names")
                self.assertEqual((unnamed, window.size()), ([], (1024, 700)), sign)
                window.key("ctrl+Next")
        self.assertFalse(self.draft.exists(), "looking changed the campaign")
