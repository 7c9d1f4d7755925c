"""The same work as each script beside this file: python3 in_python.py NAME"""
import sys


def loops() -> int:
    total = 0
    for i in range(3000000):
        total += i % 7
    steps = 0
    for start in range(1, 10000):
        n = start
        while n != 1:
            n = n // 2 if n % 2 == 0 else 3 * n + 1
            steps += 1
    return total + steps


def fibonacci(n: int) -> int:
    if n < 2:
        return n
    return fibonacci(n - 1) + fibonacci(n - 2)


def calls() -> int:
    return fibonacci(31)


def cell_at(cells: list[list[int]], r: int, c: int) -> int:
    return cells[r][c] if 0 <= r < len(cells) and 0 <= c < len(cells[0]) else 0


def engine() -> int:
    cells = [[int((r * r + 3 * c + r * c) % 5 < 2) for c in range(100)] for r in range(100)]
    population = 0
    for r in range(100):
        for c in range(100):
            n = sum(cell_at(cells, r + down, c + across) for down in (-1, 0, 1) for across in (-1, 0, 1)) - cells[r][c]
            population += n == 3 or n == 2 and cells[r][c] == 1
    return population


def arrays() -> int:
    size, total = 32, 0
    cells = [[int((r * r + 3 * c + r * c) % 5 < 2) for c in range(size)] for r in range(size)]
    for _ in range(200):
        following = []
        for r in range(size):
            row = []
            for c in range(size):
                n = -cells[r][c]
                for down in range(-1, 2):
                    for right in range(-1, 2):
                        n += cells[(r + down + size) % size][(c + right + size) % size]
                row.append(1 if n == 3 or n == 2 and cells[r][c] == 1 else 0)
                total += row[c]
            following.append(row)
        cells = following
    return total


def maps() -> int:
    counts: dict[str, int] = {}
    for i in range(500000):
        key = f"{i % 50},{i % 37}"
        if key in counts:
            counts[key] += 1
        else:
            counts[key] = 1
    point = {"x": 0, "y": 0}
    for i in range(500000):
        point["x"] += 1
        point["y"] += point["x"] % 3
    return len(counts) + counts["0,0"] + point["y"]


def text() -> int:
    total = 0
    for turn in range(20000):
        line = ""
        for c in range(40):
            line += "O" if (c + turn) % 3 == 0 else "."
        for letter in line:
            if letter == "O":
                total += 1
        total += len(f"row {turn}: {line}".upper().split(" "))
        total += len(line[3:13])
    return total


def closures() -> int:
    numbers, total = list(range(1000)), 0
    for turn in range(300):
        total += sum(filter(lambda n: n % 3 == 0, map(lambda n: n * turn, numbers)))
    return total


print(globals()[sys.argv[1]]())
