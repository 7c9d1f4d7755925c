let g = board(3, 3);
print(g[1] + 1);
