let cells = [[1]];
for r in cells { print(cells[r]); }
