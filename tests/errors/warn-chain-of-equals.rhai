let cells = [0, 0, 0];
print(cells[0] == cells[1] == cells[2]);
