let g = load("glider");
if g.cells > 0 { print("alive"); }
