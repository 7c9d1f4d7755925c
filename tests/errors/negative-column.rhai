let g = board(12, 12);
print(g[0][-1 % 12]);
