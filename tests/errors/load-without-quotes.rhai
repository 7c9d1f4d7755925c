let g = load(glider);
