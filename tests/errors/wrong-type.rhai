let g = load("glider");
g.step("ten");
