"""Every script in tests/old-scripts still works."""

from support import ROOT, CliCase


class OldScripts(CliCase):
    """Gets a test for each script below."""


def add_test(script):
    def test(self):
        done = self.run_program("sh", "-x", script)
        self.assertEqual((done.returncode, done.stdout), (0, "done\n"), done.stderr[-1500:])

    setattr(OldScripts, f"test_{script.parent.name}_{script.stem}", test)


for path in sorted((ROOT / "tests/old-scripts").glob("*/*.sh")):
    add_test(path)
