let g = board(2, 2);
for r in g.rows { print(r); }
