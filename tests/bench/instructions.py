"""Counts the instructions of a battle's turn with callgrind, for each computer level.

Usage: instructions.py BIVOUAC-CLI BUILD-TYPE
The budgets hold for a release build, and only there does a miss fail.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

SKIPPED = 77
# The budget for a turn, and the games of the short run and the long one.
LEVELS = {"random": (30_000, 100, 600), "recruit": (600_000, 20, 120)}


def measure(command: list[str], games: int) -> tuple[int, int]:
    """The instructions and the turns of one run."""
    with tempfile.TemporaryDirectory() as folder:
        profile = Path(folder) / "profile"
        output = subprocess.check_output(
            ["valgrind", "-q", "--tool=callgrind", f"--callgrind-out-file={profile}", *command,
             "--games", str(games), "--jobs", "1", "--json"])
        total = re.findall(r"(?m)^(?:summary|totals): (\d+)", profile.read_text())[0]
    return int(total), json.loads(output)["turns"]


def main(cli: str, build_type: str) -> int:
    if shutil.which("valgrind") is None:
        print("valgrind is not installed")
        return SKIPPED
    missed = False
    print(f"Instructions for a turn, in a {build_type} build")
    for level, setup, edition in product(LEVELS, ["standard", "meeting"], ["blocks", "figures"]):
        budget, few, many = LEVELS[level]
        command = [cli, "simulate", "battle", "--players", f"{level},{level}", "--setup", setup,
                   "--option", f"rules={edition}"]
        short, long = measure(command, few), measure(command, many)
        each = (long[0] - short[0]) // (long[1] - short[1])
        missed |= each > budget
        print(f"{level:8} {setup:8} {edition:8} {each:9,} of {budget:,}", flush=True)
    return int(missed and build_type == "release")


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
