let g = board(2, 2);
print(g.columns);
