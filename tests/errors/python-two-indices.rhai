let g = board(5, 5);
g[1, 2] = 1;
