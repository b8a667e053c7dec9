#!/usr/bin/env python3
"""Prints "N passed, N failed" from meson's log, counting TAP cases rather than test programs.

Usage: count_tests.py TESTLOG.json MESON_EXIT_STATUS
"""

import json
import re
import sys
from pathlib import Path

CASE = re.compile(r"^(ok|not ok)\b(.*)$", re.MULTILINE)
DIRECTIVE = re.compile(r"#\s*(SKIP|TODO)", re.IGNORECASE)
GOOD_RESULTS = {"OK", "SKIP", "EXPECTEDFAIL"}


def count_program(result: str, output: str) -> tuple[int, int]:
    """A program that crashes or runs out of time has a failure, even if no case reported one."""
    cases = [status for status, rest in CASE.findall(output) if not DIRECTIVE.search(rest)]
    passed, failed = cases.count("ok"), cases.count("not ok")
    if result not in GOOD_RESULTS:
        return passed, max(failed, 1)
    if result == "OK" and not cases:
        return 1, 0
    return passed, failed


def main(log: Path, status: int) -> None:
    lines = log.read_text(encoding="utf-8").splitlines() if log.exists() else []
    programs = [json.loads(line) for line in lines]
    counts = [count_program(program["result"], program["stdout"] or "") for program in programs]
    passed = sum(count[0] for count in counts)
    failed = sum(count[1] for count in counts)
    print(f"{passed} passed, {max(failed, int(status != 0))} failed")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
