#!/usr/bin/env python3
"""Turns meson's compile commands into ones that clang-tidy runs in a third of the time.

Usage: tidy_commands.py BUILD_DIR      It writes them to BUILD_DIR/tidy.
"""

import json
import shlex
import subprocess
import sys
from pathlib import Path

APP = Path(__file__).resolve().parents[1] / "src/app"
CLANG = ["clang-22", "-Wno-unknown-warning-option", "-fno-caret-diagnostics"]


def flags_of(command: str) -> list[str]:
    """Unless the libraries' headers are marked as the system's, they are checked too."""
    return [f"-isystem{word[2:]}" if word.startswith("-I/") else word
            for word in shlex.split(command)
            if word.startswith(("-I", "-D", "-W", "-O", "-std", "-pthread"))]


def main(build: Path) -> None:
    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    # A file that is built into several programs is checked once.
    flags = {(build / entry["file"]).resolve(): flags_of(entry["command"]) for entry in entries}

    toolkit = build / "tidy/toolkit.pch"
    toolkit.parent.mkdir(exist_ok=True)
    window = flags[APP / "main.c"]
    subprocess.run([*CLANG, *window, "-xc-header", APP / "pch/toolkit.h", "-o", toolkit],
                   cwd=build, check=True)
    for file in flags:
        if file.is_relative_to(APP):
            flags[file] = [*window, "-include-pch", str(toolkit)]

    commands = [{"directory": str(build), "file": str(file), "arguments": [*CLANG, *own, str(file)]}
                for file, own in flags.items()]
    (build / "tidy/compile_commands.json").write_text(json.dumps(commands), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
