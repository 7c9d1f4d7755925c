let g = load("glider");
g.step(1, 2);
