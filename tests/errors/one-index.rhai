let g = board(3, 3);
g[1] = 1;
