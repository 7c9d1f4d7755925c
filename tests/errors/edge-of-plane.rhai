let g = load("glider");
g.edge = "wrap";
