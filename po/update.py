#!/usr/bin/env python3
"""Brings the catalogues up to date with the sources, and lists what is left to translate."""

import argparse
import os
import re
import subprocess
import sys
from pathlib import Path

PO = Path(__file__).resolve().parent


def run(*command: str | Path, given: str | None = None) -> str:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True, cwd=PO.parent,
                          encoding="utf-8", env={**os.environ, "GETTEXTDATADIRS": str(PO)}).stdout


def programs_template() -> str:
    options = (PO / "xgettext-options").read_text().split()
    template = run("xgettext", *options, "--files-from", PO / "POTFILES", "--output=-")
    # The date would change every catalogue at every update.
    return re.sub(r'^"(POT-Creation-Date|Report-Msgid-Bugs-To):.*\n', "", template, flags=re.M)


def merged(catalogue: Path, template: str) -> str:
    """A changed message keeps its old translation, marked as fuzzy."""
    whole = run("msgmerge", "--quiet", "--previous", catalogue, "-", given=template)
    return run("msgattrib", "--no-obsolete", "--force-po", given=whole)


def unfinished(catalogue: str) -> list[str]:
    return [entry for kind in ("--untranslated", "--only-fuzzy")
            for entry in run("msgattrib", kind, given=catalogue).strip().split("\n\n")[1:]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("extract_rules", type=Path, help="the program src/rulebook/extract-rules")
    parser.add_argument("--check", metavar="CODE",
                        help="change no file, and fail if this language is not complete")
    arguments = parser.parse_args()
    templates = {PO: programs_template(), PO / "rules": run(arguments.extract_rules.resolve())}
    left = 0
    for folder, template in templates.items():
        for path in sorted(folder.glob(f"{arguments.check or '*'}.po")):
            catalogue = merged(path, template)
            if not arguments.check:
                path.write_text(catalogue, encoding="utf-8")
            entries = unfinished(catalogue)
            left += len(entries)
            print(*entries, f"{path.relative_to(PO.parent)}: {len(entries)} to translate",
                  sep="\n\n")
    return 1 if arguments.check and left > 0 else 0


if __name__ == "__main__":
    sys.exit(main())
