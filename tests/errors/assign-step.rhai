let g = load("glider");
g = g.step();
print(g.population);
