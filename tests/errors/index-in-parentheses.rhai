let g = board(3, 3);
g(0)(1)
