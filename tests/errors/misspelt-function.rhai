let g = laod("glider");
