#!/usr/bin/env python3
"""Runs every pattern that Golly ships in both programs, compares the cells, and times each process.

Two jobs are timed, each the best of five, or of one if it is slow: running a pattern, and running it and writing the result.

    python3 benches/golly_folder.py [GENERATIONS [WORD...]]     only the files whose path has one of the words
"""
import math
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from peers import GOLLY_PATTERNS, LIFE

RULES = GOLLY_PATTERNS.parent / "Rules"
ALGORITHMS = ["QuickLife", "HashLife", "Generations", "RuleLoader"]
LONGEST_SECONDS = 60


def timed(command: list[str]) -> tuple[subprocess.CompletedProcess[str], float]:
    # `life convert` would first read an earlier result, to see whether it may be replaced.
    if command[1] == "convert":
        Path(command[3]).unlink(missing_ok=True)
    started = time.perf_counter()
    settings = {**os.environ, "LIFE_RULES": str(RULES)}
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", env=settings, timeout=LONGEST_SECONDS)
    return done, time.perf_counter() - started


def best_seconds(command: list[str]) -> float:
    """Infinite if it fails."""
    done, seconds = timed(command)
    if done.returncode != 0:
        return math.inf
    return min([seconds] + [timed(command)[1] for _ in range(4) if seconds < 1])


def compare(path: Path, generations: int, folder: Path) -> list[str]:
    """Says what came of it, and prints anything but a quick agreement."""
    running = [LIFE, "eval", f'let g = load("{path}"); g.step({generations}); [g.generation, g.states, g.population]']
    ours, _ = timed(running)
    if ours.returncode != 0:
        print(f"{path.name}: {' '.join(ours.stderr.split())[:220]}")
        return ["refused"]
    last, states = ours.stdout.strip("[").split(", ")[:2]
    is_macrocell = ".mc" in path.name and "mcl" not in path.name
    tree, written = folder / "golly.mc", "out.mc" if is_macrocell else "out.rle"
    theirs = {"run": math.inf, "run and write": math.inf}
    # A macrocell file is far too large for QuickLife, and the last that runs must be able to write one.
    for algorithm in ALGORITHMS[2 if states != "2" else int(is_macrocell) :]:
        golly = ["bgolly", "-a", algorithm, "-s", f"{RULES}/", "-q", "-q", "-m", last, "-i", str(generations)]
        if (seconds := best_seconds([*golly, str(path)])) < math.inf:
            writing = best_seconds([*golly, "-o", str(folder / f"golly-{written}"), str(path)])
            theirs = {"run": min(theirs["run"], seconds), "run and write": min(theirs["run and write"], writing)}
            if algorithm != "QuickLife":
                timed([*golly, "-o", str(tree), str(path)])
                break
    same, _ = timed([LIFE, "eval", f'load("{path}").after({generations}) == load("{tree}")'])
    tree.unlink(missing_ok=True)
    if same.stdout != "true\n":
        print(f"{path.name}: DIFFERS {same.stderr[:200]}")
        return ["differ"]
    converting = [LIFE, "convert", str(path), str(folder / written), "--after", str(generations)]
    outcomes = ["agree"]
    for job, command in [("run", running), ("run and write", converting)]:
        seconds = best_seconds(command)
        if seconds > theirs[job]:
            print(f"{path.name}, {job}: {seconds * 1000:.1f} ms, and Golly {theirs[job] * 1000:.1f}")
            outcomes.append(f"slower to {job}")
    return outcomes


def main(arguments: list[str]) -> None:
    generations, words = int(arguments[0]) if arguments else 100, arguments[1:]
    paths = [path for path in sorted(GOLLY_PATTERNS.rglob("*")) if path.is_file() and path.suffix not in (".lua", ".zip")]
    with tempfile.TemporaryDirectory() as folder:
        chosen = [path for path in paths if not words or any(word in str(path) for word in words)]
        outcomes = Counter(outcome for path in chosen for outcome in compare(path, generations, Path(folder)))
    print("; ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common()))
    sys.exit("differ" in outcomes)


if __name__ == "__main__":
    main(sys.argv[1:])
