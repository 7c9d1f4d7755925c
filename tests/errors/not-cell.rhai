let g = load("glider");
if !g[0][1] { print("dead"); }
