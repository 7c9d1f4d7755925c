let g = load("glider");
g.population = 3;
