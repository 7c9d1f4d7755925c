let g = load(“glider”);
