let g = load("glider");
Print(g);
