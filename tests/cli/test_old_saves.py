"""Every save in tests/old-saves opens, shows the same facts, can be undone, and plays on."""

import json
import shutil

from support import GAME, ROOT, CliCase

# These hold counts rather than facts by name, so a new key in one is a different fact.
COUNTS = {"pool", "picks", "dead", "casualties"}


def without_new_keys(shown, recorded):
    if isinstance(shown, dict) and isinstance(recorded, dict):
        return {key: value if key in COUNTS else without_new_keys(value, recorded[key])
                for key, value in shown.items() if key in recorded}
    if isinstance(shown, list) and isinstance(recorded, list) and len(shown) == len(recorded):
        return list(map(without_new_keys, shown, recorded))
    return shown


class OldSaves(CliCase):
    """Gets a test for each save below."""

    def check(self, save):
        recorded = json.loads(save.with_suffix(".json").read_text(encoding="utf-8"))["show"]
        shutil.copyfile(save, self.game)
        shown = self.show()
        self.assertEqual(without_new_keys(shown, recorded), recorded)
        self.assertTrue(self.cli("log", GAME))

        self.cli("undo", GAME)
        self.assertNotEqual(self.show(), shown)

        shutil.copyfile(save, self.game)
        draw = [None] if recorded["game"] != "campaign" else []
        self.assertIn(self.play_to_the_end()["winner"], [*recorded["sides"], *draw])


def add_test(save):
    setattr(OldSaves, f"test_{save.parent.name}_{save.stem}", lambda self: self.check(save))


for path in sorted((ROOT / "tests/old-saves").glob("*/*.bivouac")):
    add_test(path)
