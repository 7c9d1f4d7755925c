let g = load("glider");
g.step(2.5);
