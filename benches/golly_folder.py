#!/usr/bin/env python3
"""Runs every pattern that Golly ships in both programs, compares the cells, and times each process.

Two jobs are timed: running a pattern, and running it and writing the result. Golly runs with its quickest algorithm.
The two programs take turns, 42 if it is close, and swap places after each.

    python3 benches/golly_folder.py [GENERATIONS [WORD...]]     only the files whose path has one of the words
"""
import math
import os
import shlex
import statistics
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
TURNS = 42


def timed(command: list[str], longest: float = LONGEST_SECONDS) -> tuple[subprocess.CompletedProcess[str], float]:
    # Both write a new file, since replacing one is more work.
    if command[1] == "convert" or "-o" in command:
        Path(command[3 if command[1] == "convert" else command.index("-o") + 1]).unlink(missing_ok=True)
    started = time.perf_counter()
    settings = {**os.environ, "LIFE_RULES": str(RULES)}
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", env=settings, timeout=longest)
    return done, time.perf_counter() - started


def best_seconds(command: list[str]) -> float:
    """Infinite if it fails."""
    done, seconds = timed(command)
    if done.returncode != 0:
        return math.inf
    return min([seconds] + [timed(command)[1] for _ in range(2) if seconds < 0.1])


def seconds_to_succeed(command: list[str]) -> float:
    done, seconds = timed(command)
    if done.returncode != 0:
        sys.exit(f"{shlex.join(command)} failed:\n{done.stderr}")
    return seconds


def in_turn(commands: list[list[str]], turn: int) -> list[list[str]]:
    """Processes tend to start on alternate cores, and one may be the slower. A fixed order would give it to one program."""
    return commands[::-1] if turn % 2 else commands


def usual_ratio(ratios: list[float]) -> float:
    """The mean of the middle ratio in each order."""
    return statistics.geometric_mean(statistics.median(half) for half in (ratios[::2], ratios[1::2]) if half)


def times_as_long(ours: list[str], theirs: list[str]) -> tuple[float, float]:
    """The ratio, and our seconds."""
    turns: list[tuple[float, float]] = []
    while len(turns) < TURNS:
        taken = {command[0]: seconds_to_succeed(command) for command in in_turn([ours, theirs], len(turns))}
        turns.append((taken[ours[0]] / taken[theirs[0]], taken[ours[0]]))
        if max(turns)[0] < (0.75 if len(turns) > 2 else 0.3):
            break
    return usual_ratio([ratio for ratio, _ in turns]), statistics.median(seconds for _, seconds in turns)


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
    candidates: list[tuple[float, list[str]]] = []
    # A macrocell file is far too large for QuickLife, and the last that runs must be able to write one.
    for algorithm in ALGORITHMS[2 if states != "2" else int(is_macrocell) :]:
        golly = ["bgolly", "-a", algorithm, "-s", f"{RULES}/", "-q", "-q", "-m", last, "-i", str(generations)]
        if (seconds := best_seconds([*golly, str(path)])) < math.inf:
            candidates.append((seconds, golly))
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
    quickest = min(candidates)[1]
    writing = [*quickest, "-o", str(folder / f"golly-{written}")]
    for job, command, theirs in [("run", running, quickest), ("run and write", converting, writing)]:
        ratio, seconds = times_as_long(command, [*theirs, str(path)])
        if ratio > 1:
            print(f"{path.name}, {job}: {seconds * 1000:.1f} ms, {ratio:.2f} times as long as Golly")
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
