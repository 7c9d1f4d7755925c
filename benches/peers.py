#!/usr/bin/env python3
"""Times life beside Golly's bgolly, and python-lifelib where it is installed.

    python3 benches/peers.py [WORD...]      only the work whose name has one of the words

Every figure is the best of three or more whole processes, loading included. Golly runs with the better
of its two algorithms. The populations must agree.
"""
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from dataclasses import dataclass
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
LIFE = os.environ.get("LIFE", str(PROJECT / "target" / "release" / "life"))
GOLLY_PATTERNS = Path(os.environ.get("GOLLY_PATTERNS", "/usr/share/golly/Patterns"))
SECONDS_OF_REPEATS = 6.0


@dataclass
class Work:
    name: str
    generations: int
    target: float
    # Rhai that makes the grid, or else the name of one of Golly's own files.
    source: str
    is_board: bool = False
    # Golly's only algorithm for it, if it has many states.
    algorithm: str = ""


@dataclass
class Timing:
    seconds: float
    megabytes: float
    population: int


WORK = [
    Work("torus 1024", 1000, 50, 'soup(1024, 1024, 0.5, 1).with_edge("wrap")', True),
    Work("torus 4096", 100, 10, 'soup(4096, 4096, 0.5, 1).with_edge("wrap")', True),
    Work("plane soup 1024", 10_000, 6, "soup(1024, 1024, 0.5, 1).on_plane()"),
    Work("Lidka", 30_000, 4, 'load("Lidka")'),
    Work("acorn", 10**6, 3, 'load("acorn")'),
    Work("Gosper gun", 2**40, 1, 'load("Gosper gun")'),
    Work("catacryst", 10**6, 2.5, "catacryst.mc"),
    Work("constructor-memory-tape", 10**6, 2.5, "constructor-memory-tape.rle"),
    Work("gotts-dots", 10**12, 2.5, "gotts-dots.mc"),
    Work("metacatacryst", 10**9, 2.5, "metacatacryst.mc"),
    Work("other: breeder", 10**9, 2.5, "breeder.lif"),
    Work("other: jagged", 10**7, 2.5, "jagged.mc"),
    Work("other: mosquito5", 10**7, 2.5, "mosquito5.mc"),
    Work("other: Turing machine", 10**6, 2.5, "Turing-Machine-3-state.rle"),
    Work("other: metapixel galaxy", 10**5, 2.5, "metapixel-galaxy.mc.gz"),
    Work("rules: isotropic torus 512", 10_000, 20, 'soup(512, 512, 0.5, 1).with_edge("wrap").with_rule("B2-a/S12")', True),
    Work("rules: Generations torus 256", 1000, 50, 'soup(256, 256, 0.5, 1).with_edge("wrap").with_rule("345/2/4")', True, "Generations"),
    Work("rules: Wireworld primes", 10**6, 1.5, "primes.mc", False, "RuleLoader"),
]


def run_once(command: list[str], timeout: float) -> Timing | None:
    """None if it takes too long. The last number that the command prints is its population."""
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        # GNU time measures the memory; a child of this process would be charged for Python's own.
        measured = ["/usr/bin/time", "-f", "%M", "timeout", str(timeout), *command]
        done = subprocess.run(measured, stdout=output, stderr=subprocess.PIPE, text=True, check=False)
        seconds = time.perf_counter() - started - OVERHEAD
        output.seek(0)
        numbers = re.findall(rb"\d[\d,]*", output.read())
    if done.returncode == 124:
        return None
    if done.returncode != 0:
        sys.exit(f"{' '.join(command)} failed:\n{done.stderr}")
    return Timing(seconds, int(done.stderr.split()[-1]) / 1024, int(numbers[-1].replace(b",", b"")))


def race(commands: list[list[str]], timeout: float = 600) -> list[Timing | None]:
    """The best time of each. They take turns, so that a busy spell on the machine slows all alike."""
    fastest = [run_once(command, timeout) for command in commands]
    round_seconds = sum(timing.seconds for timing in fastest if timing)
    for _ in range(min(100, max(2, int(SECONDS_OF_REPEATS / max(round_seconds, 1e-3))))):
        for index, command in enumerate(commands):
            earlier = fastest[index]
            if earlier and (timing := run_once(command, timeout)) and timing.seconds < earlier.seconds:
                fastest[index] = timing
    return fastest


def life_command(path: Path, work: Work, engine: str) -> list[str]:
    return [LIFE, "eval", f'load("{path}").with_engine("{engine}").after({work.generations}).population']


def golly_commands(path: Path, work: Work) -> list[list[str]]:
    """The likelier to be faster comes first. Only HashLife reads macrocell."""
    algorithms = ["HashLife", "QuickLife"] if work.generations >= 10**5 else ["QuickLife", "HashLife"]
    usable = algorithms[: 1 if path.name.endswith((".mc", ".mc.gz")) else 2]
    if work.algorithm:
        step = [] if work.is_board else ["-i", str(work.generations)]
        rules = f"{GOLLY_PATTERNS.parent}/Rules/"
        return [["bgolly", "-a", work.algorithm, "-s", rules, "-M", "2000", "-m", str(work.generations), *step, str(path)]]
    return [["bgolly", "-a", algorithm, "-M", "2000", "-m", str(work.generations), str(path)] for algorithm in usable]


def quiet(golly_command: list[str]) -> list[str]:
    """So that Golly is not charged for counting the cells after every step."""
    return [golly_command[0], "-q", "-q", *golly_command[1:]]


def contenders(commands: list[list[str]], seconds: float) -> list[list[str]]:
    """Those that are not far slower than `seconds`; the rest might take hours."""
    return [command for command in commands if run_once(command, 2 * seconds + 0.1)]


def quickest(timings: list[Timing | None]) -> Timing:
    return min(filter(None, timings), key=lambda timing: timing.seconds)


def lifelib_seconds(path: Path, work: Work, population: int) -> float | None:
    """Inside this process, because it compiles itself on first use. It has no tori."""
    try:
        import lifelib  # type: ignore[import-not-found]
    except ImportError:
        return None
    if work.is_board or work.algorithm or path.suffix == ".gz":
        return None
    tree = lifelib.load_rules("b3s23").lifetree(memory=2000)
    started = time.perf_counter()
    counted = tree.load(str(path))[work.generations].population
    seconds = time.perf_counter() - started
    if counted != population:
        sys.exit(f"{work.name}: lifelib has {counted} cells, not {population}")
    return seconds


def prepare(work: Work, folder: Path) -> Path | None:
    if "(" not in work.source:
        return next(GOLLY_PATTERNS.rglob(work.source), None)
    path = folder / f"{work.name}.rle"
    subprocess.run([LIFE, "eval", f'{work.source}.save("{path}")'], check=True)
    return path


def compare(work: Work, path: Path) -> None:
    automatic, (likelier, *other) = life_command(path, work, "auto"), golly_commands(path, work)
    our_count, their_count = run_once(automatic, 600), run_once(likelier, 600)
    assert our_count and their_count
    if our_count.population != their_count.population:
        sys.exit(f"{work.name}: life has {our_count.population} cells and Golly {their_count.population}")
    engines = [] if work.is_board or work.algorithm else ["tiles", "hashlife"]
    forced = contenders([life_command(path, work, engine) for engine in engines], our_count.seconds)
    golly = [quiet(likelier), *contenders([quiet(command) for command in other], their_count.seconds)]
    timings = race([automatic, *forced, *golly])
    ours, theirs = quickest(timings[:1]), quickest(timings[-len(golly) :])
    choice = ours.seconds / quickest(timings[: -len(golly)]).seconds
    peer = lifelib_seconds(path, work, ours.population)
    ratio = theirs.seconds / ours.seconds
    print(
        f"| {work.name} | {work.generations:,} | {ours.seconds * 1000:,.1f} | {theirs.seconds * 1000:,.1f} "
        f"| {ratio:.1f} | {work.target} | {choice:.2f} | {ours.megabytes:.0f} | {theirs.megabytes:.0f} "
        f"| {f'{peer * 1000:,.1f}' if peer else '-'} |",
        flush=True,
    )


def marking_command(folder: Path, students: int) -> list[str]:
    """A download from Canvas with its gradebook. Most of the reports are wrong, and need a diagnosis."""
    samples = sorted((PROJECT / "tests" / "data" / "homework" / "submissions").iterdir())
    folder.mkdir()
    rows = ["Student,ID,SIS User ID,SIS Login ID,Section,Life (1)"]
    with zipfile.ZipFile(folder / "download.zip", "w", zipfile.ZIP_DEFLATED) as download:
        for number in range(students):
            name = "".join(chr(ord("a") + int(digit)) for digit in f"{number:05}")
            rows.append(f'"{name}, Student",{number},,,A,')
            download.write(samples[number % len(samples)], f"{name}student_{number}_1_report.txt")
    (folder / "gradebook.csv").write_text("\n".join(rows))
    check = "check download.zip --roster gradebook.csv --marks marks.csv --feedback feedback"
    return ["sh", "-c", f'cd "{folder}"; rm -rf marks* feedback; "{LIFE}" {check}; test $? = 1']


def scripts(folder: Path) -> None:
    jobs = {
        "100,000 calls of step()": 'let g = load("glider"); for n in 0..100000 { g.step(); } g.population',
        "10,000 soups settled and counted in a loop": "let n = plane().census(); for seed in 0..10000 "
        "{ try { n += soup(16, 16, 0.5, seed).on_plane().settled().census(); } catch {} } n.total",
        "10,000 soups by soup_census": "soup_census(10000).total",
        "1,000 generations of a forest fire at 256x256": "let fire = make_rule(3, |cell, around| if cell == 2 { 0 } "
        "else if cell == 0 { around.chance(0.01) } else if around.count(2) > 0 || around.chance(0.00001) { 2 } else { 1 }); "
        "board(256, 256).with_rule(fire).after(1000).population",
        "classify rabbits": 'load("rabbits").classify().lifespan',
        "classify the puffer train": 'load("puffer train").classify().kind.len()',
        "the hard level's slowest move": 'duel(#{ rows: 24, cols: 24 }).computer_move("hard").kill.row',
    }
    commands = {name: [LIFE, "eval", code] for name, code in jobs.items()}
    assignment = [LIFE, "run", str(PROJECT / "scripts" / "assignment.rhai"), "--set", f"out={folder}/report-1.txt"]
    commands["the assignment"] = assignment
    commands["the assignment in plain Python"] = [sys.executable, str(PROJECT / "benches" / "assignment.py"), f"{folder}/report-1.txt"]
    for students in (1000, 10000):
        commands[f"marking {students:,} reports from a zip"] = marking_command(folder / str(students), students)
    print("\n| Script | ms | MB |\n|---|---|---|")
    for name, timing in zip(commands, race(list(commands.values()))):
        assert timing is not None
        print(f"| {name} | {timing.seconds * 1000:,.1f} | {timing.megabytes:.1f} |", flush=True)


def language() -> None:
    folder, ratios = PROJECT / "benches" / "language", []
    print("\n| Code | life, ms | Python, ms | Times as long |\n|---|---|---|---|")
    for name in ["loops", "calls", "arrays", "maps", "text", "closures", "engine"]:
        ours, theirs = race([[LIFE, "run", str(folder / f"{name}.rhai")], [sys.executable, str(folder / "in_python.py"), name]])
        assert ours and theirs
        if ours.population != theirs.population:
            sys.exit(f"{name}: life gives {ours.population} and Python {theirs.population}")
        ratios.append(ours.seconds / theirs.seconds)
        print(f"| {name} | {ours.seconds * 1000:,.0f} | {theirs.seconds * 1000:,.0f} | {ratios[-1]:.2f} |", flush=True)
    print(f"| geometric mean of the first five | | | {statistics.geometric_mean(ratios[:5]):.2f} |")


def main(words: list[str]) -> None:
    global OVERHEAD
    if "LIFE" not in os.environ:
        subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=PROJECT, check=True)
    wrapped, bare = quickest(race([["echo", "0"]])), []
    for _ in range(100):
        started = time.perf_counter()
        subprocess.run(["echo", "0"], stdout=subprocess.DEVNULL, check=True)
        bare.append(time.perf_counter() - started)
    OVERHEAD = max(0.0, wrapped.seconds - min(bare))
    print("| Work | Generations | life, ms | Golly, ms | Times faster | Target | Auto / best engine | life, MB | Golly, MB | lifelib, ms |")
    print("|---" * 10 + "|")
    with tempfile.TemporaryDirectory() as name:
        for work in WORK:
            if (not words or any(word in work.name for word in words)) and (path := prepare(work, Path(name))):
                compare(work, path)
        if not words or "scripts" in words:
            scripts(Path(name))
        if not words or "language" in words:
            language()


# What `time` and `timeout` add to each run; main measures it.
OVERHEAD = 0.0

if __name__ == "__main__":
    main(sys.argv[1:])
