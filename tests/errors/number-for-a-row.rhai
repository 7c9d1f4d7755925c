let g = board(3, 1);
g[1] = 1;
