let g = board(12, 12);
print(g[12][0]);
