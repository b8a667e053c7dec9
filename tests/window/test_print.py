"""The print window: what is chosen in it is what reaches the paper."""
from driver import Window, wait
from support import MUSTER, WindowCase, cli, run


class Print(WindowCase):
    def test_choosing_previewing_and_saving(self):
        pdf, expected = self.folder / "pack.pdf", self.folder / "expected.pdf"
        self.new(*MUSTER, options=("--dice", "table", "--option", "reveal=when-seen"))
        with Window(self.game, size=(1024, 700)) as window:
            window.click("Preview or Save…")
            window.focus("^Print Preview$")
            self.assert_named(window)
            window.find("Page 4 of 4")
            window.find("For British eyes only")
            window.click("Pages for: British")
            window.gone("For French eyes only")
            window.press("Turn It Up")
            window.gone("For British eyes only")

            window.click("Paper: US Letter")
            window.click("Ink: Mono")
            window.click("Table: Plain table")
            window.type("180x120")
            window.find("Each side of the table must be from 2 to 20 feet.*")
            self.assertFalse(window.is_enabled("Save as PDF…"))
            window.type("cm")
            window.click("Save as PDF…")
            window.choose_file("Save as PDF", pdf)
            wait(pdf.exists, "the PDF")
            window.focus("^Print Preview$")
            window.click("Labels and Chits", "label")
            window.find("Page 1 of 1")
            window.key("Escape")
            window.gone("Print Preview")

        cli("print", self.game, "pack", "-o", expected, "--paper", "letter", "--mono",
            "--table", "180x120cm", "--as", "british")
        self.assertRegex(run("pdftotext", "-layout", pdf, "-"), r"12 +Portuguese line infantry")
        pictures = []
        for path in pdf, expected:
            run("pdftoppm", "-r", 30, path, path.with_suffix(""))
            pictures.append([page.read_bytes()
                             for page in sorted(self.folder.glob(f"{path.stem}-*.ppm"))])
        self.assertEqual(len(pictures[0]), 3)
        self.assertTrue(pictures[0] == pictures[1], "The window and the command line differ.")

        # The choices are remembered, and a sheet that cannot be had says why.
        cli("new", "campaign", self.game, "--force")
        with Window(self.game, size=(1024, 700)) as window:
            window.key("ctrl+shift+p")
            window.focus("^Print Preview$")
            window.find("Page 1 of .*")
            window.key("Return")
            window.choose_file("Save as PDF", pools := self.folder / "pools.pdf")
            wait(pools.exists, "the PDF")
            window.focus("^Print Preview$")
            window.click("Table Pack", "label")
            window.find("There is no pack until the armies are ready to fight.")
            wait(lambda: not window.is_enabled("Print…"), "Print to be disabled")
        self.assertIn("The Force Pools", run("pdftotext", pools, "-"))
        self.assertIn("(letter)", run("pdfinfo", pools))
