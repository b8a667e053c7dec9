"""Counts the instructions of a battle's turn and a skirmish's with callgrind, for each level.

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
SKIRMISHES = ["forage", "patrols", "supply-line", "convoy", "bridge"]


def measure(command: list[str], games: int) -> tuple[int, int]:
    """The instructions and the turns of one run."""
    with tempfile.TemporaryDirectory() as folder:
        profile = Path(folder) / "profile"
        output = subprocess.check_output(
            ["valgrind", "-q", "--tool=callgrind", f"--callgrind-out-file={profile}", *command,
             "--games", str(games), "--jobs", "1", "--json"])
        total = re.findall(r"(?m)^(?:summary|totals): (\d+)", profile.read_text())[0]
    return int(total), json.loads(output)["turns"]


def cost_of_turn(cli: str, game: str, level: str, *setup: str) -> int:
    _, few, many = LEVELS[level]
    command = [cli, "simulate", game, "--players", f"{level},{level}", "--setup", *setup]
    short, long = measure(command, few), measure(command, many)
    return (long[0] - short[0]) // (long[1] - short[1])


def main(cli: str, build_type: str) -> int:
    if shutil.which("valgrind") is None:
        print("valgrind is not installed")
        return SKIPPED
    missed = False
    print(f"Instructions for a turn, in a {build_type} build")
    for level, setup, edition in product(LEVELS, ["standard", "meeting"], ["blocks", "figures"]):
        budget = LEVELS[level][0]
        each = cost_of_turn(cli, "battle", level, setup, "--option", f"rules={edition}")
        missed |= each > budget
        print(f"{level:8} {setup:8} {edition:8} {each:9,} of {budget:,}", flush=True)
    for level, setup in product(LEVELS, SKIRMISHES):
        each = cost_of_turn(cli, "skirmish", level, setup)
        # In a skirmish only recruit has a budget.
        missed |= level == "recruit" and each > LEVELS[level][0]
        print(f"{level:8} {setup:17} {each:9,}", flush=True)
    return int(missed and build_type == "release")


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
