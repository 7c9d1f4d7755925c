#!/usr/bin/env python3
"""Runs every pattern that Golly ships in both programs, compares the cells, and times each process.

    python3 benches/golly_folder.py [GENERATIONS [WORD...]]     only the files whose path has one of the words
"""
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
    started = time.perf_counter()
    settings = {**os.environ, "LIFE_RULES": str(RULES)}
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", env=settings, timeout=LONGEST_SECONDS)
    return done, time.perf_counter() - started


def compare(path: Path, generations: int, out: Path) -> str:
    """Says what came of it, and prints anything but a quick agreement."""
    ours, seconds = timed([LIFE, "eval", f'let g = load("{path}"); g.step({generations}); [g.generation, g.states, g.population]'])
    if ours.returncode != 0:
        print(f"{path.name}: {' '.join(ours.stderr.split())[:220]}")
        return "refused"
    last, states = ours.stdout.strip("[").split(", ")[:2]
    times = []
    # A macrocell file is far too large for QuickLife, and the last that runs must be able to write one.
    for algorithm in ALGORITHMS[2 if states != "2" else int(".mc" in path.name and "mcl" not in path.name) :]:
        golly = ["bgolly", "-a", algorithm, "-s", f"{RULES}/", "-q", "-q", "-m", last, "-i", str(generations)]
        theirs, their_seconds = timed([*golly, str(path)])
        if theirs.returncode == 0:
            times.append(their_seconds)
            if algorithm != "QuickLife":
                timed([*golly, "-o", str(out), str(path)])
                break
    same, _ = timed([LIFE, "eval", f'load("{path}").after({generations}) == load("{out}")'])
    out.unlink(missing_ok=True)
    if same.stdout != "true\n":
        print(f"{path.name}: DIFFERS {same.stderr[:200]}")
        return "differ"
    if seconds > min(times):
        print(f"{path.name}: {seconds * 1000:.0f} ms, and Golly {min(times) * 1000:.0f}")
    return "agree, and are " + ("slower" if seconds > min(times) else "no slower")


def main(arguments: list[str]) -> None:
    generations, words = int(arguments[0]) if arguments else 100, arguments[1:]
    paths = [path for path in sorted(GOLLY_PATTERNS.rglob("*")) if path.is_file() and path.suffix not in (".lua", ".zip")]
    with tempfile.TemporaryDirectory() as folder:
        chosen = [path for path in paths if not words or any(word in str(path) for word in words)]
        outcomes = Counter(compare(path, generations, Path(folder) / "out.mc") for path in chosen)
    print("; ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common()))
    sys.exit("differ" in outcomes)


if __name__ == "__main__":
    main(sys.argv[1:])
