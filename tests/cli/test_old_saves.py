"""Every save in tests/old-saves opens, shows the same facts and can be undone.
tests/unit/old-saves.c plays each to its end."""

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
        log = self.cli("log", GAME)
        self.assertTrue(log)

        self.cli("undo", GAME)
        self.assertTrue(self.cli("log", GAME) != log or self.show() != shown)


def add_test(save):
    setattr(OldSaves, f"test_{save.parent.name}_{save.stem}", lambda self: self.check(save))


for path in sorted((ROOT / "tests/old-saves").glob("*/*.bivouac")):
    add_test(path)
