let g = load("glider");
g.step().step();
