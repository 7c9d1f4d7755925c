let g = load("glider");
print(g.cells.filter(|cell| g.neighbors(cell.row, cell.col) == 2));
