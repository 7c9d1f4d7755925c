let g = board(5, 5);
g.place(load("glider"), 3, 3);
