fn mark(cells) { cells[0][0] = 1; }
