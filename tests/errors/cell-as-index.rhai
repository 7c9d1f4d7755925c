let g = load("block");
for cell in g.cells { g[cell] = 0; }
