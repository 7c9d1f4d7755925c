const g = load("glider");
g.step();
