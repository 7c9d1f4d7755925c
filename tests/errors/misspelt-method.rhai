let g = load("glider");
g.stpe();
