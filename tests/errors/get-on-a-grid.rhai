let g = board(2, 2);
g.get(0, 0)
