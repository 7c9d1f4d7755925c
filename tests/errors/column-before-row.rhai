let g = board(2, 5);
print(g[3][1]);
