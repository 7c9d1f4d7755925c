#!/usr/bin/env python3
"""Times Golly's patterns for B/S rules in this build and an older one, and lists the runs that have slowed.

A change to the choice of engine that helps one pattern can cost another several times over, so run this after any.

    python3 benches/older_build.py OLDER_LIFE [WORD...]     only the files whose path has one of the words
"""
import statistics
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from golly_folder import in_turn, timed, usual_ratio
from peers import GOLLY_PATTERNS, LIFE

FOLDERS = ["HashLife", "Life", "Life-Like"]
GENERATIONS = [10**3, 10**4, 10**5, 10**6]
# After a run this long, a pattern is not run for ten times as many generations.
LONG_SECONDS = 0.6
# A pattern is dropped once the older build takes longer than this.
LONGEST_SECONDS = 4
SLOWER = 1.15
TURNS = 16


def ratios(older: str, path: Path) -> Iterator[float]:
    limits = {older: LONGEST_SECONDS, LIFE: 10 * LONGEST_SECONDS}
    for generations in GENERATIONS:
        arguments = ["eval", f'load("{path}").after({generations}).population']
        turns: list[tuple[float, float]] = []
        while len(turns) < TURNS:
            commands = in_turn([[older, *arguments], [LIFE, *arguments]], len(turns))
            try:
                runs = {command[0]: timed(command, limits[command[0]]) for command in commands}
            except subprocess.TimeoutExpired as timeout:
                if timeout.cmd[0] != older:
                    raise
                return
            (before, old_seconds), (now, seconds) = runs[older], runs[LIFE]
            if before.returncode != 0:
                return
            if now.stdout != before.stdout:
                sys.exit(f"{path.name} after {generations}: {now.stdout}{now.stderr} was {before.stdout}")
            turns.append((seconds / old_seconds, seconds))
            ratio = usual_ratio([ratio for ratio, _ in turns])
            if len(turns) >= 4 and ratio < SLOWER:
                break
        seconds = statistics.median(seconds for _, seconds in turns)
        if ratio >= SLOWER:
            print(f"{path.name} to {generations:,}: {seconds * 1000:.1f} ms, {ratio:.2f} times as long", flush=True)
        yield ratio
        if seconds > LONG_SECONDS:
            return


def main(arguments: list[str]) -> None:
    if not arguments:
        sys.exit(__doc__)
    older, *words = arguments
    paths = sorted(path for folder in FOLDERS for path in (GOLLY_PATTERNS / folder).rglob("*") if path.is_file())
    chosen = [path for path in paths if not words or any(word in str(path) for word in words)]
    found = [ratio for path in chosen for ratio in ratios(older, path)]
    if not found:
        sys.exit("No pattern ran in the older build. Check its path, and the words.")
    mean, slowed = statistics.geometric_mean(found), sum(ratio >= SLOWER for ratio in found)
    print(f"{len(found)} runs take {mean:.2f} times as long in the geometric mean, and {slowed} have slowed")


if __name__ == "__main__":
    main(sys.argv[1:])
