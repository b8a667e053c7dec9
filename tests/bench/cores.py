"""Times `simulate` on one core and on two, and finds its peak memory for few games and for many.

Usage: cores.py BIVOUAC-CLI [speed|memory]
The times mean something only on a machine with two idle cores.
"""

import json
import os
import subprocess
import sys

LEAST_GAIN = 1.8
MOST_MB = 50.0
MOST_GROWTH_MB = 1.0
ROUNDS = 5
# The game, the level, and enough games for about two seconds on one core.
CASES = [("battle", "random", 15_000), ("battle", "recruit", 1_500),
         ("skirmish", "recruit", 400), ("campaign", "recruit", 120)]


def simulate(cli: str, game: str, level: str, games: int, jobs: int) -> tuple[float, float]:
    """The seconds of play, and the peak resident memory in MB."""
    command = [cli, "simulate", game, "--players", f"{level},{level}", "--games", str(games),
               "--jobs", str(jobs), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        results = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    return results["seconds"], usage.ru_maxrss / 1024


def gains_enough(cli: str, game: str, level: str, games: int) -> bool:
    # Other work on the machine only ever slows a run, so the best of each is the truest.
    rounds = [[simulate(cli, game, level, games, jobs)[0] for jobs in (1, 2)]
              for _ in range(ROUNDS)]
    one, two = map(min, zip(*rounds))
    print(f"{game:9}{level:8}{games:7,} games: {one:.2f} s on one core, {two:.2f} s on two: "
          f"{one / two:.2f} times as fast, against {LEAST_GAIN}", flush=True)
    return one / two >= LEAST_GAIN


def memory_is_flat(cli: str, game: str, level: str, games: int) -> bool:
    few, many = (simulate(cli, game, level, count, 2)[1] for count in (games // 10, games * 2))
    print(f"{game:9}{level:8} peak memory: {few:.1f} MB for {games // 10:,} games, "
          f"{many:.1f} MB for {games * 2:,}, against {MOST_MB:.0f}", flush=True)
    return many < MOST_MB and many - few < MOST_GROWTH_MB


def main(cli: str, part: str = "") -> int:
    held = []
    if part != "speed":
        held += [memory_is_flat(cli, *case) for case in CASES]
    if len(os.sched_getaffinity(0)) < 2:
        print("There is only one core, so nothing is timed")
    elif part != "memory":
        held += [gains_enough(cli, *case) for case in CASES]
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
