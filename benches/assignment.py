#!/usr/bin/env python3
"""The homework as a student would write it in Python, for peers.py to time beside life."""
import datetime
import getpass
import sys

START = """
000000000000 000010101000 000101010000 000000000000 000010101000 000101010000
011111111110 000011110000 000010101000 000101010000 000010101000 000000000000
"""


def step(board: list[list[int]]) -> list[list[int]]:
    following = [[0] * 12 for _ in range(12)]
    for row in range(1, 11):
        for col in range(1, 11):
            count = sum(sum(line[col - 1 : col + 2]) for line in board[row - 1 : row + 2]) - board[row][col]
            following[row][col] = int(count == 3 or count == 2 and board[row][col] == 1)
    return following


def table(board: list[list[int]]) -> str:
    lines = [["", *range(12)], *([number, *row] for number, row in enumerate(board))]
    return "".join(" ".join(f"{entry:>2}" for entry in line) + "\n" for line in lines)


board = [[int(cell) for cell in row] for row in START.split()]
report = f"Game of Life\n---------------\nName: {getpass.getuser()}\nDate: {datetime.date.today()}\n"
report += "\nOriginal Configuration:\n\n" + table(board)
for generation in range(1, 5):
    board = step(board)
    report += f"\nGeneration {generation}:\n\n" + table(board)
with open(sys.argv[1], "w", encoding="utf-8") as file:
    file.write(report)
print(f"Wrote {sys.argv[1]}.")
