let g = load("glider");
print(g.populaton);
