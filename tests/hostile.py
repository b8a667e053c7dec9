"""Names that would do harm if they were taken for anything but text."""

import itertools
import xml.etree.ElementTree as ElementTree
from pathlib import Path

MARKUP = "=<b>&amp;'\"%s%n_\\"
SCRIPTS = "جيش الشمال Ψυχή 北軍"
LONG = "Wolfeschlegelsteinhausenbergerdorff " * 7 + "W" * 248
TEXTS = {"title", "description", "name", "short", "general", "place", "figures"}


def renamed(save, name, path):
    """Copies one of the old saves, giving everything in its rule data the name and a number."""
    tree = ElementTree.parse(Path(__file__).parent / "old-saves" / f"{save}.bivouac")
    numbers = itertools.count(1)
    rules = tree.find("rules")
    for element in rules.iter():
        if element.tag == "weapon":  # its "short" is a range
            continue
        for attribute in sorted(TEXTS & element.attrib.keys()):
            element.set(attribute, f"{name}{next(numbers)}")
    if tree.getroot().get("game") == "floor":
        for option in "bear-players", "walrus-players":
            rules.find("options").set(option, name)
    tree.write(path, encoding="utf-8")
    return path
