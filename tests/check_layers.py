"""The layering of src/, as docs/architecture.md describes it."""

import os
import re
import subprocess
import unittest
from pathlib import Path

SRC = Path(__file__).resolve().parents[1] / "src"
LAYERS = """base engine kit games match store ai draw rulebook catalog workshop roster cli
            app""".split()
INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])(.+?)[>"]', re.MULTILINE)
TOOLKIT = re.compile(r"(gtk|gdk|gsk)/|adwaita")
STRING_OR_COMMENT = re.compile(
    r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|/\*.*?\*/|//[^\n]*""", re.S)
NATION = re.compile(
    r"(?<![a-z])(france|french|britain|british|england|portugal|portuguese|spain|spanish"
    r"|prussian?|austrian?|russian?)(?![a-z])", re.IGNORECASE)


def include_faults(path, text):
    """What is wrong with the includes of the file at this path below src/."""
    own = Path(path).parts
    for bracket, name in INCLUDE.findall(text):
        used = Path(name).parts
        if TOOLKIT.match(name) and own[0] != "app":
            yield f"{path} includes the toolkit: {name}"
        elif used[0] in LAYERS:
            if LAYERS.index(used[0]) > LAYERS.index(own[0]):
                yield f"{path} includes a later layer: {name}"
            elif own[0] == used[0] == "games" and own[1] != used[1]:
                yield f"{path} includes another game: {name}"
        if bracket == '"' and ".." in used:
            yield f"{path} includes by a relative path: {name}"


def nation_faults(path, text):
    code = STRING_OR_COMMENT.sub(lambda found: found[1] or " ", text)
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", code)
    return [f"{path} names a nation: {name}" for name in NATION.findall(words)]


class Layers(unittest.TestCase):
    def faults(self, find):
        paths = sorted(SRC.rglob("*.[ch]"))
        self.assertTrue(paths)
        return [fault for path in paths
                for fault in find(path.relative_to(SRC), path.read_text(encoding="utf-8"))]

    def test_every_folder_is_a_layer(self):
        self.assertLessEqual({path.name for path in SRC.iterdir() if path.is_dir()}, set(LAYERS))

    def test_includes(self):
        self.assertEqual(self.faults(include_faults), [])

    def test_no_nation_is_named_in_code(self):
        self.assertEqual(self.faults(nation_faults), [])

    def test_the_command_line_links_no_gtk(self):
        libraries = subprocess.check_output(["ldd", os.environ["BIVOUAC_CLI"]], text=True)
        self.assertIn("libglib", libraries)
        self.assertNotRegex(libraries, "libgtk|libadwaita")

    def test_the_checks_find_faults(self):
        for path, header in [("kit/a.c", '"match/log.h"'), ("kit/a.c", '"../match/log.h"'),
                             ("games/one/a.c", '"games/two/b.h"'), ("draw/a.c", "<gtk/gtk.h>")]:
            self.assertEqual(len(list(include_faults(path, f"#include {header}"))), 1, header)
        code = '/* French */ int is_french, BvBritishLine; puts("/* Spain */");'
        self.assertEqual(len(nation_faults("a.c", code)), 3)
