let g = board(5, 5);
g.edge = "warp";
