let g = load("block");
if g[0][0] > false { print("alive"); }
